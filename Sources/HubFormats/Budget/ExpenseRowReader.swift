import Foundation
import HubCore

/// A row as it was read. Its amounts still have the signs that were written.
struct ExpenseLine {
    let row: CSV.Row
    var expense: ImportedExpense
    var direction: Meaning?
    var hasPlus = false
    var fee: Money?
    var payer: Title?
    /// In a planner's sheet: how much of the amount is paid, and whether the amount is only an estimate.
    var paid: Money?
    var isEstimate = false
    /// Why it is not imported. It still counts among the rows that a total adds up.
    var exclusion: SkippedRow.Reason?
}

/// Reads one row after another. The order of dates and the decimal mark are settled first, from all of them.
struct ExpenseRowReader {
    private(set) var questions: [ImportQuestion] = []
    private let layout: TableLayout
    private let marks: ExpenseMarks
    private let usual: Currency
    private var dateOrder: DateOrder?
    private var decimalMark: Character?
    /// The columns that write money out, money in or fees as negative numbers.
    private let negated: Set<Int>
    private var dates: [String: WrittenDate?] = [:]
    private var headedCurrencies: [Int: Currency] = [:]
    /// The sum of the rows so far, and of those since the last total.
    private var sums = (all: 0, part: 0)

    init(layout: TableLayout, marks: ExpenseMarks, usual: Currency) {
        let options = layout.options
        let rows = layout.table.body
        let money = layout.roles.indices.filter { layout.roles[$0].isMoney }
        self.layout = layout
        self.marks = marks
        self.usual = options.currency ?? usual
        negated = Set(
            [.moneyOut, .moneyIn, .fee].flatMap(layout.columns).filter { column in
                column.numbers.count { $0 ?? 0 < 0 } > column.numbers.count { $0 ?? 0 > 0 }
            }.map(\.index))
        let written = Set(
            rows.lazy.flatMap { row in money.compactMap { WrittenAmount(row[$0]).mark?.provenDecimalMark } })
        let character = { (mark: ImportOptions.DecimalMark) -> Character in mark == .point ? "." : "," }
        decimalMark =
            options.notation.decimalMark.map(character) ?? (written.count == 1 ? written.first : nil)
            ?? (written.isEmpty ? options.earlier?.decimalMark.map(character) : nil)
        dateOrder = layout.dateOrder(among: rows.compactMap { date(in: $0[layout[.day]]) })
    }

    mutating func read(_ row: CSV.Row) throws(SkippedRow) -> ExpenseLine {
        let cell = { [layout] (role: ColumnRole) in row[layout[role]] }
        let skip = { SkippedRow(row: row, reason: $0) }
        // A separator that was not quoted has shifted the cells, so none can be trusted.
        guard row.cells.dropFirst(layout.roles.count).allSatisfy(\.isEmpty) else { throw skip(.tooManyCells) }
        let date = date(in: cell(.day))
        let meanings = marks.meanings(of: row)
        let isKept = !cell(.id).isEmpty || layout.options.lineMarks[row.line]?.contains(.counts) == true
        let couldBeTotal = date == nil && !isKept
        if !isKept && layout.table.summaryLines.contains(row.line) {
            sums.part = 0
            throw skip(.total)
        }
        var line = try amounts(in: row)
        let units = line.expense.amount.minorUnits
        let isNamedTotal =
            couldBeTotal && (cell(.title).isEmpty || row.cells.contains { ExpenseWords.hasTotal($0) })
        let isSum = (units == sums.all || units == sums.part) && (layout[.title] != nil || row.filledCount > 1)
        if isNamedTotal && (isSum || (row.filledCount == 1 && layout[.day] != nil)) {
            sums.part = 0
            throw skip(.total)
        }
        sums = (sums.all &+ units, sums.part &+ units)

        line.direction = line.direction ?? meanings.first(where: \.isDirection)
        line.exclusion =
            meanings.lazy.compactMap { [.cancelled: .cancelled, .transfer: .transfer, .leaveOut: .marked][$0] }.first
        line.expense.status = meanings.lazy.compactMap { [.pending: .pending, .planned: .planned][$0] }.first ?? .paid
        var remarks = layout.columns(.notes).map { row[$0.index] }
        if let date {
            if dateOrder == nil && date.isAmbiguous { ask(.dateOrder(line: row.line, value: cell(.day))) }
            line.expense.day = date.day(in: dateOrder ?? date.provenOrder ?? .dayFirst)
        }
        if line.expense.day == nil && !cell(.day).isEmpty {
            // A day without a year cannot be placed, but its expense is kept, with the words in its notes.
            guard !cell(.day).contains(where: \.isNumber) || WrittenDate(cell(.day) + " 2000") != nil else {
                throw skip(.badDate(cell(.day)))
            }
            if Meaning(status: cell(.day), in: .expenses) == .pending {
                line.expense.status = .pending
            } else {
                remarks.append(cell(.day))
            }
        }
        describe(&line, remarks: remarks)
        return line
    }

    private func describe(_ line: inout ExpenseLine, remarks: [String]) {
        let row = line.row
        let title = { (role: ColumnRole) in
            let text = row[layout[role]]
            return text.isEmpty ? nil : (try? Title(text)) ?? Title(shortening: text)
        }
        line.payer = title(.payer)
        line.expense.category = title(.category)
        line.expense.vendor = title(.vendor)
        line.expense.title = title(.title) ?? line.expense.vendor ?? line.expense.category ?? line.expense.title
        let whole = row[layout[.title]]
        let rest = whole.utf8.count > Limit.titleCharacters ? String(whole.dropFirst(Limit.titleCharacters)) : ""
        line.expense.notes = String(
            ([rest] + remarks).filter { !$0.isEmpty }.joined(separator: "\n").prefix(Limit.textBytes / 4))
        line.expense.rate = number(in: row, .rate)
        line.expense.sourceID = layout[.id].flatMap { try? Expense.ID(row[$0]) }
    }

    /// With the file's decimal mark, as its amounts are.
    private func number<Value: FieldValue>(in row: CSV.Row, _ role: ColumnRole) -> Value? {
        let notation = AmountInput.Notation.file(decimalMark: decimalMark ?? layout.table.impliedMark ?? ".")
        return layout[role].flatMap { try? Value(json: notation.plain(.string(row[$0]), for: Value.self)) }
    }

    private mutating func amounts(in row: CSV.Row) throws(SkippedRow) -> ExpenseLine {
        let quantity: Quantity? = number(in: row, .quantity)
        var amount = try money(in: row, at: layout[.amount])
        // Beside an amount, a price or an estimate that cannot be read does not lose the row.
        let price =
            amount == nil ? try money(in: row, at: layout[.unitPrice]) : try? money(in: row, at: layout[.unitPrice])
        let estimate =
            amount == nil ? try money(in: row, at: layout[.estimate]) : try? money(in: row, at: layout[.estimate])
        let product = try? price?.times(quantity ?? .one)
        amount = amount ?? product
        if layout[.amount] == nil {
            let out = try money(in: row, at: layout[.moneyOut])
            let back = try money(in: row, at: layout[.moneyIn])
            amount = try sum(of: [out, back?.negated], in: row) ?? amount
        }
        let paid = try money(in: row, at: layout[.paid])
        let charged = try money(in: row, at: layout[.charged])
        var fees: [Money?] = []
        for column in layout.columns(.fee) { fees.append(try money(in: row, at: column.index)) }
        let fee = try sum(of: fees, in: row).flatMap { $0.minorUnits == 0 ? nil : $0 }
        let isEstimate = estimate != nil && amount?.minorUnits ?? 0 == 0
        let cost = isEstimate ? estimate : amount ?? paid ?? charged ?? fee.map { Money(0, $0.currency) }
        guard let cost else { throw SkippedRow(row: row, reason: .noAmount) }
        _ = try sum(of: [charged ?? cost, fee, paid], in: row)

        var line = ExpenseLine(row: row, expense: ImportedExpense(line: row.line, title: .untitled, amount: cost))
        line.expense.quantity = quantity
        line.expense.unitPrice = product?.magnitude == cost.magnitude ? price?.magnitude : nil
        line.expense.charged = charged?.minorUnits == 0 ? nil : charged
        line.fee = fee
        line.paid = paid
        line.isEstimate = isEstimate
        let written = WrittenAmount(row[layout[.amount]])
        line.direction = written.direction
        line.hasPlus = written.hasPlus
        return line
    }

    /// Amounts in two currencies have no sum.
    private func sum(of amounts: [Money?], in row: CSV.Row) throws(SkippedRow) -> Money? {
        let all = amounts.compactMap { $0 }
        guard let first = all.first else { return nil }
        if let other = all.first(where: { $0.currency != first.currency && $0.minorUnits != 0 }) {
            throw SkippedRow(
                row: row, reason: .badAmount("\(other.text) \(other.currency.code)", Refusal(.notAnAmount)))
        }
        return all.dropFirst().filter { $0.minorUnits != 0 }.reduce(first, +)
    }

    private mutating func money(in row: CSV.Row, at column: Int?) throws(SkippedRow) -> Money? {
        let written = WrittenAmount(row[column])
        guard let column, !written.text.isEmpty else { return nil }
        let currency = try currency(of: column, in: row)
        let impliedMark = layout.table.impliedMark
        do {
            var money = try written.money(
                usuallyIn: currency,
                decimalMark: decimalMark ?? written.mark?.provenDecimalMark ?? (written.mark?.sign == "," ? "." : ","))
            if decimalMark == nil, let (sign, proven) = written.mark, proven == nil, money.currency.decimals > 0 {
                if money.currency.decimals > 2 && sign == impliedMark {
                    money = try written.money(usuallyIn: currency, decimalMark: sign)
                } else if (impliedMark ?? sign) == sign {
                    ask(.decimalMark(line: row.line, value: written.text))
                }
            }
            return negated.contains(column) ? money.negated : money
        } catch {
            throw SkippedRow(row: row, reason: .badAmount(row[column], error as? Refusal ?? Refusal(.notAnAmount)))
        }
    }

    /// From the row's own cell, else from the column's heading, as in "Betrag (€)". A fee is in the currency that was charged.
    private mutating func currency(of column: Int, in row: CSV.Row) throws(SkippedRow) -> Currency {
        let isHomes = layout.roles[column] == .charged || (layout.roles[column] == .fee && layout[.charged] != nil)
        let cell = row[layout[isHomes ? .chargedCurrency : .currency]]
        let code =
            cell.utf8.count <= 3
            ? cell : cell.precomposedStringWithCompatibilityMapping.replacing(/^([A-Za-z]{3})\.$/) { $0.1 }
        let headed = headedCurrencies[column] ?? named(in: column) ?? (isHomes ? nil : firstNamed) ?? usual
        headedCurrencies[column] = headed
        guard let currency = code.isEmpty ? headed : Currency.marked(by: code, usually: headed) else {
            throw SkippedRow(row: row, reason: .badAmount(code, Refusal(.unknownCurrency)))
        }
        return currency
    }

    private var firstNamed: Currency? {
        layout.roles.indices.lazy.filter { layout.roles[$0].isCost }.compactMap(named).first
    }

    private func named(in column: Int) -> Currency? { layout.table.columns[column].headedCurrency(usually: usual) }

    private mutating func date(in cell: String) -> WrittenDate? {
        if let known = dates[cell] { return known }
        let date = WrittenDate(cell) ?? WrittenDate(serial: cell)
        dates[cell] = .some(date)
        return date
    }

    private mutating func ask(_ question: ImportQuestion) {
        if !questions.contains(where: { $0.field == question.field }) { questions.append(question) }
    }
}
