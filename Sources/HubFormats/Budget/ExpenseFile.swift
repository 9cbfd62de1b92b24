import HubCore

/// The expenses in a table. Where a question is open, the rows are read by its likelier answer.
package struct ExpenseFile {
    package let layout: TableLayout
    package private(set) var expenses: [ImportedExpense] = []
    /// Payments that did not happen. An earlier file may have brought them as pending.
    package private(set) var cancelled: [ImportedExpense] = []
    package private(set) var skipped: [SkippedRow] = []
    package private(set) var questions: [ImportQuestion] = []
    package private(set) var spending = ImportOptions.Spending.positive
    private let marks: ExpenseMarks
    private var lines: [ExpenseLine] = []

    /// `usual` is the currency of amounts that name none, unless the options give another.
    package init(_ layout: TableLayout, usual: Currency) throws {
        let isOpen =
            layout.options.columns != nil || !layout.options.changedColumns.isEmpty || !layout.questions.isEmpty
        guard layout.roles.contains(where: \.isCost) || isOpen else { throw Refusal(.noExpensesInFile) }
        self.layout = layout
        marks = ExpenseMarks(layout)
        skipped = layout.table.above.map { SkippedRow(row: $0, reason: .aboveHeader) }
        var reader = ExpenseRowReader(layout: layout, marks: marks, usual: usual)
        for row in layout.table.body {
            do { lines.append(try reader.read(row)) } catch { skipped.append(error) }
        }
        // Each step's questions depend on the answers to those before.
        let steps = [layout.questions, marks.questions, settleSigns(), findSums()]
        let isTableOpen = layout.questions.contains { $0.field != "columns" }
        questions = Array((steps.first { !$0.isEmpty } ?? []).prefix(12)) + (isTableOpen ? [] : reader.questions)
        collect()
    }

    package var commonestCurrency: Currency? {
        expenses.reduce(into: [:]) { $0[($1.charged ?? $1.amount).currency, default: 0] += 1 }.max {
            ($0.value, $1.key) < ($1.value, $0.key)
        }?.key
    }

    private var isOfCosts: Bool {
        Headings.areOfCosts(
            amount: layout.columns(.amount).first?.heading,
            hasColumnsForWays: layout[.moneyOut] != nil || layout[.moneyIn] != nil)
    }

    /// Afterwards, money that went out is positive.
    private mutating func settleSigns() -> [ImportQuestion] {
        let counted = lines.filter { $0.exclusion != .cancelled && $0.expense.amount.minorUnits != 0 }
        let isUnsigned = { (direction: Meaning) in
            let marked = counted.filter { $0.direction == direction }
            return marked.count { !$0.expense.amount.isNegative } * 2 > marked.count
        }
        // Signs are believed over marks beside them, unless both directions are written without one.
        let hasSigns =
            layout[.amount] != nil && counted.contains(where: \.expense.amount.isNegative)
            && !(isUnsigned(.moneyOut) && isUnsigned(.moneyIn))
        let hasDirections = counted.contains { $0.direction != nil }
        let found = hasSigns ? signOfSpending(in: counted) : hasDirections ? nil : layout.known?.spending
        spending = layout.options.notation.spending ?? found ?? (hasSigns ? .negative : .positive)
        let hasPlain = lines.contains { !$0.hasPlus }
        for index in lines.indices {
            let line = lines[index]
            let isPlus = line.direction == nil && line.hasPlus && hasPlain && spending == .positive
            let isBack = !hasSigns && layout[.amount] != nil && (line.direction == .moneyIn || isPlus)
            if isBack != (spending == .negative) { lines[index].expense.amount = line.expense.amount.negated }
        }
        return hasSigns && found == nil && layout.options.notation.spending == nil ? [.spending] : []
    }

    private func signOfSpending(in lines: [ExpenseLine]) -> ImportOptions.Spending? {
        if let known = layout.known?.spending { return known }
        let votes = lines.compactMap { line in
            line.direction.map { ($0 == .moneyOut) == line.expense.amount.isNegative }
        }
        if votes.count(where: { $0 }) * 4 > votes.count * 3 { return .negative }
        if votes.count(where: { !$0 }) * 4 > votes.count * 3 || layout[.id] != nil { return .positive }
        if let earlier = layout.options.earlier?.spending { return earlier }
        let negatives = lines.filter(\.expense.amount.isNegative)
        if negatives.allSatisfy({ ExpenseWords.isRefund($0.expense.title.text) }) { return .positive }
        let isBanks = layout.table.columns.contains { ExpenseWords.isBanks($0.heading) }
        if marks.spendsByPositives { return .positive }
        if negatives.count * 2 > lines.count - (isBanks ? 1 : 0) { return .negative }
        // A statement may be mostly money in, but a list of costs is not.
        let isList = isOfCosts || (layout[.day] == nil && !isBanks)
        return isList && negatives.count * 3 <= lines.count ? .positive : nil
    }

    /// A row that adds up the others is skipped if its words agree, and is otherwise asked about.
    private mutating func findSums() -> [ImportQuestion] {
        guard layout[.id] == nil, layout.known == nil, Set(lines.map(\.expense.amount.currency)).count == 1 else {
            return []
        }
        let titles = layout[.title].map { layout.table.columns[$0] }
        let titleOf = { [lines] (index: Int) in lines[index].row[titles?.index] }
        let answer = { [lines, layout] (index: Int) in
            layout.options.lineMarks[lines[index].row.line]?.first
                ?? titles.flatMap { layout.stated(titleOf(index), in: $0) }
        }
        // A bank may or may not count what is pending, and what the person has left out.
        let booked = lines.indices.filter { lines[$0].exclusion != .cancelled }
        let unmarked = booked.filter { lines[$0].exclusion != .marked || answer($0) != nil }
        let variants = Set([booked, unmarked].flatMap { [$0, $0.filter { lines[$0].expense.status == .paid }] })
        var found: Set<Int> = []
        for variant in variants {
            let sums = SumRows(
                amounts: variant.map { lines[$0].expense.amount.minorUnits },
                fees: variant.map { lines[$0].fee?.minorUnits ?? 0 },
                isStatement: layout[.day] != nil && !isOfCosts)
            let named = Dictionary(grouping: variant.indices) { titleOf(variant[$0]).filter { !$0.isNumber } }.values
            found.formUnion(sums.indices.union(named.filter(sums.isBalance).joined()).map { variant[$0] })
        }
        let borneOut = marks.borneOutLines
        found = found.filter { !borneOut.contains(lines[$0].row.line) }
        let otherTitles = Set(lines.indices.filter { !found.contains($0) }.map(titleOf))
        var questions: [String: ImportQuestion] = [:]
        var order: [String] = []
        for index in found.sorted() where answer(index) == nil && lines[index].exclusion == nil {
            let row = lines[index].row
            if row.cells.contains(where: ExpenseWords.mentionsSum) {
                lines[index].exclusion = .total
            } else if layout.options.pick.reasonToSkip(row, on: lines[index].expense.day) == nil {
                let hasOwnTitle = !titleOf(index).isEmpty && !otherTitles.contains(titleOf(index))
                let mark =
                    titles.flatMap { hasOwnTitle ? "\($0.index + 1):\(titleOf(index))" : nil } ?? "line:\(row.line)"
                if questions.updateValue(.row(row, doubt: .sum, mark: mark), forKey: mark) == nil { order.append(mark) }
            }
        }
        return order.compactMap { questions[$0] }
    }

    /// Keys come from what was read, so the same file saved in another way has the same ones.
    private mutating func collect() {
        var seen: [String: Int] = [:]
        let numbered = { (content: String) in
            let place = seen[content, default: 0]
            seen[content] = place + 1
            return place == 0 ? content : "\(content)\n\(place)"
        }
        let isPlan = layout[.paid] != nil || layout[.estimate] != nil
        for line in lines {
            var expense = line.finished(isFeeSenders: layout.known?.isFeeSenders == true)
            if line.exclusion == .cancelled {
                expense.key = line.content
                cancelled.append(expense)
            }
            if let reason = line.exclusion {
                skipped.append(SkippedRow(row: line.row, reason: reason))
                continue
            }
            expense.key = numbered(isPlan ? "\(expense.title.key)/\(expense.vendor?.key ?? "")" : line.content)
            if let reason = layout.options.pick.reasonToSkip(line.row, on: expense.day) {
                skipped.append(SkippedRow(row: line.row, reason: reason))
            } else {
                expenses += isPlan ? line.parts(of: expense, hasPaidColumn: layout[.paid] != nil) : [expense]
            }
        }
        skipped.sort { $0.row.line < $1.row.line }
        lines = []
    }
}

extension ExpenseLine {
    /// What it is known by. Its fee is no part of that, as earlier releases read none.
    fileprivate var content: String {
        expense.sourceID?.text
            ?? "\(expense.day?.number ?? 0) \(expense.amount.minorUnits) \(expense.amount.currency.code) \(expense.title.text)"
    }

    /// With its fee, and named after the right one of its two parties.
    fileprivate func finished(isFeeSenders: Bool) -> ImportedExpense {
        var expense = expense
        let isBack = expense.amount.isNegative
        if isBack, let payer {
            if expense.title == expense.vendor || expense.title == .untitled { expense.title = payer }
            expense.vendor = payer
        }
        expense.charged = expense.charged.map { isBack ? $0.magnitude.negated : $0.magnitude }
        if let fee, !(isBack && isFeeSenders) {
            expense.fee = fee
            expense.unitPrice = nil
            expense.charged = expense.charged.map { $0 + fee }
            if fee.currency == expense.amount.currency { expense.amount += fee }
        }
        return expense
    }

    /// What is paid and what is still to pay. A part that is nothing now takes away what an earlier sheet brought.
    fileprivate func parts(of whole: ImportedExpense, hasPaidColumn: Bool) -> [ImportedExpense] {
        let nothing = Money(0, whole.amount.currency)
        let paid = hasPaidColumn ? paid ?? nothing : isEstimate || whole.status != .paid ? nothing : whole.amount
        let rest = paid.magnitude.minorUnits >= whole.amount.magnitude.minorUnits ? nothing : whole.amount - paid
        let toCome: ExpenseStatus = isEstimate || whole.status == .planned ? .planned : .pending
        return [(paid, ExpenseStatus.paid, "paid"), (rest, toCome, "rest")].map { amount, status, name in
            var part = whole
            part.amount = amount
            part.status = status
            part.revises = "\(name)/\(whole.key)"
            part.key =
                "\(name)/\(whole.key)\(ImportedExpense.revisionMark)\(amount.text) \(status.rawValue) \(paid.text)"
            if amount != whole.amount { (part.quantity, part.unitPrice) = (nil, nil) }
            return part
        }
    }
}
