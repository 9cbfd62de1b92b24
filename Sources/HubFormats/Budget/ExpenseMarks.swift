import HubCore

/// What the marks in a table of expenses mean. Each is explained by a person, a word, the balance or the signs, or is asked.
struct ExpenseMarks {
    private(set) var questions: [ImportQuestion] = []
    /// Whether a column of its own, or the balance, has to say which way the money went.
    private let isUnsigned: Bool
    private let layout: TableLayout
    /// By column, and then by value.
    private var meanings: [(column: Int, byValue: [String: Meaning])] = []
    /// By line, from the running balance.
    private var directions: [Int: Meaning] = [:]
    private let balance: RunningBalance?

    init(_ layout: TableLayout) {
        self.layout = layout
        let amount = layout.columns(.amount).first
        let hasSuffixes = amount?.isMostly { WrittenAmount($0).direction != nil } == true
        isUnsigned = amount?.hasMinus == false && !hasSuffixes
        let proof = RunningBalance.best(
            balances: layout.columns(.balance),
            amounts: [.amount, .charged, .moneyOut, .moneyIn].flatMap(layout.columns),
            fees: layout.columns(.fee))
        balance = proof?.isExact == true && layout.known == nil ? proof : nil
        meanings = layout.table.columns.map { column in
            (column.index, worded(in: column).merging(layout.statedMarks(in: column)) { $1 })
        }.filter { !$0.1.isEmpty }
        followBalance()
        for column in layout.columns(.direction) + layout.columns(.status) { explain(column) }
        askAboutTransfers()
        askAboutRows()
    }

    /// What is said of its own line comes first.
    func meanings(of row: CSV.Row) -> [Meaning] {
        (layout.options.lineMarks[row.line] ?? []) + meanings.compactMap { $0.byValue[row[$0.column]] }
            + [directions[row.line]].compactMap { $0 }
    }

    /// Whether positive amounts make a balance fall, so that they are what was spent.
    var spendsByPositives: Bool {
        guard let balance, let amount = layout.columns(.amount).first else { return false }
        return balance.mostlyFalls && balance.falls.allSatisfy { (amount.numbers[$0.key] ?? 0 > 0) == $0.value }
    }

    /// The lines that moved the balance by their amounts, so that they are no totals.
    var borneOutLines: Set<Int> { Set(balance?.falls.keys.map { entries[$0].line } ?? []) }

    private var entries: [CSV.Row] { layout.table.entries }

    private func worded(in column: ColumnProfile) -> [String: Meaning] {
        var found: [String: Meaning] = [:]
        for value in column.values {
            switch layout.roles[column.index] {
            case .direction: found[value] = Meaning(direction: value) ?? Self.spelledOut(value, by: column)
            case .status where column.isTransferFlag:
                found[value] = [.yes: .transfer, .no: .counts][Meaning(status: value, in: .guests) ?? .maybe]
            case .status where column.content != .figures || Headings.isKnown(column.heading):
                found[value] = Meaning(status: value, in: .expenses)
            case .category where value == "Payment" && isSharedOut: found[value] = .transfer
            default: break
            }
        }
        // Under "Paid", an empty cell among ticks is one that is not.
        let asksIfPaid = Headings.claims(of: column.heading, in: .expenses).contains { $0.role == .paid }
        if layout.roles[column.index] == .status && asksIfPaid && !found.isEmpty { found[""] = .pending }
        return found
    }

    /// In a table of shared costs, the people's columns cancel out in each row, and a payment is between two of them.
    private var isSharedOut: Bool {
        let shares = layout.columns(.ignored).filter { $0.content == .figures && $0.looksLikeMoney }
        return shares.count > 1 && ExpenseColumns.cancelOut(shares)
    }

    /// "H" under "Soll/Haben" is the word that it starts. Where the heading has two and one is taken, it is the other.
    private static func spelledOut(_ value: String, by column: ColumnProfile) -> Meaning? {
        let words = SearchWord.indexText(column.heading).split(separator: " ").compactMap { word in
            Meaning(direction: String(word)).map { (word: word, meaning: $0) }
        }
        guard Set(words.map(\.meaning)).count == 2, value.count <= 2, column.values.count <= 2 else { return nil }
        let started = { (mark: String) in
            mark.contains(where: \.isLetter)
                ? words.first { $0.word.hasPrefix(SearchWord.indexText(mark)) }?.meaning : nil
        }
        let other = column.values.first { $0 != value }.flatMap(started)
        return started(value) ?? other.map { $0 == .moneyOut ? .moneyIn : .moneyOut }
    }

    /// A balance tells two directions apart. Which is spending is known from one row, or from its falling in most.
    private mutating func followBalance() {
        guard isUnsigned, let balance, Set(balance.falls.values).count == 2 || balance.mostlyFalls else { return }
        let example = balance.falls.sorted { $0.key < $1.key }.lazy.compactMap { [self] index, falls in
            meanings(of: entries[index]).first(where: \.isDirection).map { ($0 == .moneyOut) == falls }
        }.first
        guard let fallsWithSpending = example ?? (balance.mostlyFalls ? true : nil) else { return }
        for (index, falls) in balance.falls {
            directions[entries[index].line] = falls == fallsWithSpending ? .moneyOut : .moneyIn
        }
    }

    private mutating func explain(_ column: ColumnProfile) {
        let claims = Headings.claims(of: column.heading, in: .expenses).map(\.role)
        let isNamed = claims.contains(.status)
        let isDirection = layout.roles[column.index] == .direction && isUnsigned
        // Beside signs, a type is only a kind of payment.
        let isType = claims.contains(.direction) || column.values.contains { Meaning(direction: $0) != nil }
        guard isUnsigned || !isType, isNamed || !followsDirections(column) else { return }
        let known = meanings.first { $0.column == column.index }?.byValue ?? [:]
        let rows = Dictionary(grouping: entries.indices) { entries[$0][column.index] }
        let ways = rows.mapValues { Set($0.compactMap { directions[entries[$0].line] }) }
        let separatesWays = ways.values.allSatisfy { $0.count <= 1 }
        // Where some rows say that they are paid, those that say nothing may not be.
        let costs = layout.table.columns.filter { layout.roles[$0.index].isCost }
        let hasSilent =
            isNamed && layout.known == nil && known.values.contains(.counts)
            && rows[""]?.contains { index in costs.contains { $0.isFilled[index] } } == true
        for value in column.values + (hasSilent ? [""] : []) where known[value] == nil {
            let own = rows[value] ?? []
            let isExcluded = own.allSatisfy {
                meanings(of: entries[$0]).contains { [.leaveOut, .cancelled, .transfer].contains($0) }
            }
            let isBooked =
                own.contains { balance?.falls[$0] != nil } && !own.contains { balance?.idle.contains($0) == true }
            if isDirection, separatesWays, isBooked, let way = ways[value]?.first {
                for index in own { directions[entries[index].line] = directions[entries[index].line] ?? way }
            } else if !isExcluded && !(isBooked && (!isDirection || !directions.isEmpty)) {
                let choices: [Meaning] =
                    isDirection
                    ? [.moneyOut, .moneyIn, .counts] : [.counts] + (isNamed || !isUnsigned ? [] : [.moneyIn])
                let question = layout.question(
                    about: value, in: column, choices: choices + [.pending, .planned, .leaveOut])
                questions += [question].compactMap { $0 }
            }
        }
    }

    /// Whether its two short codes say just what the signs, or the marks of another column, say.
    private func followsDirections(_ column: ColumnProfile) -> Bool {
        guard column.longest <= 3, let amount = layout.columns(.amount).first ?? layout.columns(.moneyIn).first,
            !amount.numbers.isEmpty
        else { return false }
        let others = meanings.filter { $0.column != column.index }
        let sides = Dictionary(grouping: entries.indices) { index in
            isUnsigned
                ? others.contains { $0.byValue[entries[index][$0.column]] == .moneyIn } : amount.numbers[index] ?? 0 > 0
        }
        let marks = sides.values.map { Set($0.map { entries[$0][column.index] }) }
        return marks.count == 2 && marks.allSatisfy { $0.count == 1 } && marks[0] != marks[1]
    }

    private mutating func askAboutTransfers() {
        for column in layout.columns(.category) where layout[.id] == nil {
            let values = Set(entries.map { $0[column.index] }).filter(ExpenseWords.isTransfer)
            questions += values.sorted().filter { layout.stated($0, in: column) == nil }.compactMap { value in
                let isKnown = entries.allSatisfy { $0[column.index] != value || meanings(of: $0).contains(.transfer) }
                return isKnown ? nil : layout.question(about: value, in: column, choices: [.leaveOut, .counts])
            }
        }
    }

    /// Rows that the balance says nothing of, where it shows that money goes both ways, and rows that did not move it.
    private mutating func askAboutRows() {
        guard let balance, questions.isEmpty else { return }
        let isSettled = { [self] (row: CSV.Row) in
            layout.options.lineMarks[row.line] != nil || meanings(of: row).contains { !$0.isDirection && $0 != .counts }
        }
        questions += balance.idle.sorted().map { entries[$0] }.filter { !isSettled($0) }.map {
            .row($0, doubt: .balanceUnmoved, mark: "line:\($0.line)")
        }
        guard isUnsigned, Set(balance.falls.values).count == 2, let amount = layout.columns(.amount).first else {
            return
        }
        let sizes = amount.sizes
        let open = entries.indices.filter { index in
            sizes[index] != 0 && !balance.idle.contains(index)
                && !meanings(of: entries[index]).contains { $0 != .counts && $0 != .pending }
        }
        let asked = directions.isEmpty ? Array(open.filter { balance.falls[$0] != nil }.prefix(1)) : open
        questions += asked.map { .row(entries[$0], doubt: .direction, mark: "line:\(entries[$0].line)") }
    }
}
