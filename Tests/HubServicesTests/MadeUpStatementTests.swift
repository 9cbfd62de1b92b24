import HubCore
import HubFormats
import TestSupport
import Testing

/// A statement with a known sum, in a layout and a language that no code names.
private struct MadeUpStatement {
    enum Style: CaseIterable {
        case negative, positive, marked, twoColumns
    }

    struct Row {
        var cells: [String: String]
        /// Nil for a balance or a turnover.
        var direction: Meaning?
        var state = Meaning.counts
    }

    private(set) var columns: [String] = ["day", "title"]
    private(set) var rows: [Row] = []
    private(set) var paid = 0
    private(set) var pending = 0
    private(set) var text = ""
    private var marks: [String: Meaning] = [:]
    private var random: Seeded
    private let style: Style
    private let decimalMark: String
    private var firstLine = 1

    init(seed: Int) {
        random = Seeded(seed)
        style = random.pick(Style.allCases)
        decimalMark = random.pick([".", ","])
        columns += style == .twoColumns ? ["out", "in"] : style == .marked ? ["amount", "direction"] : ["amount"]
        for extra in ["fee", "balance", "status", "reference", "currency", "foreign"] where random.number(0...2) == 0 {
            columns.append(extra)
        }
        columns.shuffle(using: &random)
        addRows()
        if random.number(0...2) == 0 { rows.reverse() }
        let separator = decimalMark == "," ? random.pick([";", "\t"]) : random.pick([",", ";", "\t"])
        let header = random.number(0...5) == 0 ? [] : [columns.map { heading(of: $0) }]
        firstLine += header.count
        text = (header + rows.map { row in columns.map { row.cells[$0] ?? "" } }).map {
            $0.joined(separator: separator)
        }
        .joined(separator: "\n")
    }

    /// The field and value that somebody who knows the statement would give.
    func answer(to question: ImportQuestion, in layout: TableLayout) -> (field: String, value: String) {
        let role = { (index: Int) in ColumnRole(rawValue: columns[index]) ?? .ignored }
        switch question {
        case .kind: return ("kind", "expenses")
        case .spending: return ("spending", style == .positive ? "positive" : "negative")
        case .dateOrder: return ("dateOrder", "dmy")
        case .decimalMark: return ("decimalMark", decimalMark == "," ? "comma" : "point")
        case .column(let index): return ("columns", layout.answer(giving: role(index), to: index))
        case .amountColumn:
            let index = columns.firstIndex { $0 == "amount" || $0 == "out" } ?? 0
            return ("columns", layout.answer(giving: layout.roleOfSpending, to: index))
        case .mark(let column, let value, _, _):
            let isOfSums = rows.allSatisfy { $0.cells[columns[column]] != value || $0.direction == nil }
            let meaning = columns[column] == "direction" ? marks[value] : isOfSums ? .leaveOut : marks[value]
            return ("marks", "\(column + 1):\(value)=\((meaning ?? .counts).rawValue)")
        case .row(let written, let doubt, let mark):
            let row = rows[written.line - firstLine]
            let meaning =
                row.direction.map { doubt == .direction && row.state != .leaveOut ? $0 : row.state } ?? .leaveOut
            return ("marks", "\(mark)=\(meaning.rawValue)")
        default: return ("", "")
        }
    }

    private mutating func word(_ syllables: ClosedRange<Int>) -> String {
        let all = ["ku", "zo", "vy", "gła", "şe", "nö", "pri", "xa", "жу", "ўа"]
        return (0..<random.number(syllables)).map { _ in random.pick(all) }.joined()
    }

    private mutating func heading(of column: String) -> String {
        let real = ["day": "Date", "amount": "Amount", "title": "Description", "balance": "Balance", "fee": "Fee"]
        return real[column].flatMap { random.number(0...3) == 0 ? $0 : nil } ?? word(3...4)
    }

    private mutating func newMark(for meaning: Meaning, isShort: Bool) -> String {
        var mark = ""
        while mark.isEmpty || marks[mark] != nil {
            mark = isShort ? random.pick(["Q", "Z", "W", "J", "Ж", "V"]) : word(2...3)
        }
        marks[mark] = meaning
        return mark
    }

    private func written(_ cents: Int) -> String {
        "\(cents < 0 ? "-" : "")\(abs(cents) / 100)\(decimalMark)\(abs(cents) % 100 / 10)\(abs(cents) % 10)"
    }

    private mutating func addRows() {
        let isShort = random.pick([true, false])
        let ways = Dictionary(
            uniqueKeysWithValues: [Meaning.moneyOut, .moneyIn].map { ($0, newMark(for: $0, isShort: isShort)) })
        let states = Dictionary(
            uniqueKeysWithValues: [Meaning.counts, .pending, .leaveOut].map { ($0, newMark(for: $0, isShort: false)) })
        let dayForm = random.number(0...2)
        let opening = random.number(200_000...900_000)
        var balance = opening
        var turnover = 0
        let add = { (statement: inout MadeUpStatement, cents: Int, day: Int, title: String) in
            let date = ["2026-11-\(day)", "\(day).11.2026", "\(day)/11/2026"][dayForm]
            let signed = statement.style == .negative ? -cents : statement.style == .marked ? abs(cents) : cents
            let cells = [
                "day": date, "title": title, "amount": statement.written(signed), "currency": "EUR",
                cents < 0 ? "in" : "out": statement.written(abs(cents)),
                "direction": ways[cents < 0 ? .moneyIn : .moneyOut] ?? "",
            ]
            statement.rows.append(Row(cells: cells))
        }
        let hasSums = random.number(0...2) == 0
        if hasSums { add(&self, style == .positive ? opening : -opening, 10, word(2...3) + " " + word(2...3)) }
        let count = random.number(3...14)
        // A card's statement has more purchases than refunds, and any statement has a purchase.
        var refundsLeft = style == .positive ? (count - 1) / 2 - 1 : count - 1
        for index in 0..<count {
            let isIn = refundsLeft > 0 && random.number(0...3) == 0
            refundsLeft -= isIn ? 1 : 0
            let cents =
                (random.pick([true, false]) ? random.number(100...40_000) : random.number(1...60) * 500)
                * (isIn ? -1 : 1)
            let fee = columns.contains("fee") && random.number(0...2) == 0 ? random.number(10...99) : 0
            let state =
                columns.contains("status") && index > 0
                ? random.pick([Meaning.counts, .counts, .counts, .pending, .leaveOut]) : .counts
            add(&self, cents, 11 + index, word(2...3) + " " + word(2...4))
            if state == .counts {
                balance += style == .positive ? cents + fee : -cents - fee
                turnover += max(0, cents)
                paid += cents + fee
            }
            if state == .pending { pending += cents + fee }
            rows[rows.count - 1].direction = isIn ? .moneyIn : .moneyOut
            rows[rows.count - 1].state = state
            rows[rows.count - 1].cells.merge([
                "fee": written(fee), "balance": state == .counts ? written(balance) : "", "status": states[state] ?? "",
                "reference": String(random.number(100_000...999_999)),
                "foreign": random.number(0...3) == 0 ? written(abs(cents) * 13 / 10) : "",
            ]) { $1 }
        }
        if hasSums, random.pick([true, false]) { add(&self, turnover, 28, word(3...4)) }
        if hasSums { add(&self, style == .positive ? balance : -balance, 28, word(2...3) + " " + word(2...3)) }
    }
}

@Test func `none of 1,000 made-up statements is silently wrong`() throws {
    var unasked = 0
    for seed in 1...1_000 {
        let statement = MadeUpStatement(seed: seed)
        let table = try Table(DecodedText(Array(statement.text.utf8)))
        var answers: [String: JSON] = [:]
        var marks: [JSON] = []
        var file = try ExpenseFile(TableLayout(table, options: ImportOptions(Fields([:]))), usual: Currency("EUR"))
        unasked += file.questions.isEmpty ? 1 : 0
        for _ in 0..<12 where !file.questions.isEmpty {
            for (field, value) in file.questions.map({ statement.answer(to: $0, in: file.layout) }) {
                if field == "marks" { marks.append(.string(value)) }
                answers[field] = field == "marks" ? .array(marks) : .string(value)
            }
            file = try ExpenseFile(TableLayout(table, options: ImportOptions(Fields(answers))), usual: Currency("EUR"))
        }
        let sums = [ExpenseStatus.paid, .pending].map { status in
            file.expenses.filter { $0.status == status }.map(\.amount.minorUnits).reduce(0, +)
        }
        let story: Comment =
            "\(seed) \(statement.columns) \(file.layout.roles.map(\.rawValue)) \(try JSON.object(answers).text) \(file.questions)\n\(statement.text)"
        #expect(file.questions.isEmpty && sums == [statement.paid, statement.pending], story)
    }
    #expect(unasked > 150, "a reader that always asks would pass too")
}
