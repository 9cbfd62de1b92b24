import HubCore

/// What a person has said about a file, where it does not say so itself.
package struct ImportOptions: Sendable {
    /// Which sign money that went out has.
    package enum Spending: String, Choice {
        case negative, positive
    }

    package enum DecimalMark: String, Choice {
        case point, comma
    }

    /// How a file writes its dates and amounts.
    package struct Notation: Sendable {
        package var dateOrder: DateOrder?
        package var spending: Spending?
        package var decimalMark: DecimalMark?

        init(_ fields: Fields) throws {
            dateOrder = try fields.optional("dateOrder")
            spending = try fields.optional("spending")
            decimalMark = try fields.optional("decimalMark")
        }
    }

    /// A value's meaning in one column, or in any.
    package struct Mark: Sendable {
        package let column: Int?
        package let value: String
        package let meaning: Meaning
    }

    package var encoding: String?
    package var notation: Notation
    /// What was said of an earlier file of this layout. It counts only where the file proves nothing.
    package var earlier: Notation?
    /// The currency of amounts that name none.
    package var currency: Currency?
    package var sheet: String?
    package var kind: TableKind?
    /// What each column holds, from the first on.
    package var columns: [ColumnRole]?
    /// Single columns, counted from 0.
    package var changedColumns: [Int: ColumnRole] = [:]
    package var marks: [Mark] = []
    package var lineMarks: [Int: [Meaning]] = [:]
    package var pick: RowPick
    /// A calendar's events come in as dated tasks.
    package var takesEvents = false
    /// The file was brought to a budget, so a table that does not show its kind is of expenses.
    package var isForBudget = false
    package var rates = RatesEdit([:])

    package init(_ fields: Fields) throws {
        encoding = try fields.optional("encoding")
        notation = try Notation(fields)
        currency = try fields.optional("currency")
        sheet = try fields.texts("sheet").first
        kind = try fields.optional("kind")
        takesEvents = try fields.flag("events") == true
        pick = try RowPick(fields)
        columns = try Refusal.naming("columns") { try fields.words("columns").map { try ColumnRole($0) } }
        if columns == [] { columns = nil }
        for change in try fields.words("column") {
            let (number, role): (String, ColumnRole) = try Self.parted(change, field: "column")
            changedColumns[try Fields.number(number, of: "column") - 1] = role
        }
        for mark in try fields.texts("marks") { try add(mark: mark) }
        let given = try ProjectEdit(fields.replacingValues(with: fields.values.filter { $0.key.hasPrefix("rates") }))
            .rates
        rates.changes = given?.changes.filter { $0.value != nil } ?? [:]
    }

    var speaksOfMoney: Bool {
        isForBudget || notation.spending != nil || notation.decimalMark != nil || !rates.changes.isEmpty
    }

    /// The last word on it counts.
    package func meaning(of value: String, in column: Int) -> Meaning? {
        marks.last { $0.value == value && $0.column ?? column == column }?.meaning
    }

    /// The answers that hold for any file of this layout, as the fields that give them.
    package var lasting: JSON {
        let changes = changedColumns.sorted { $0.key < $1.key }.map {
            JSON.string("\($0.key + 1)=\($0.value.rawValue)")
        }
        let written = marks.map { "\($0.column.map { "\($0 + 1):" } ?? "")\($0.value)=\($0.meaning.rawValue)" }
        let latest = written.enumerated().filter { !written[($0.offset + 1)...].contains($0.element) }.suffix(200)
        let all: [String: JSON?] = [
            "kind": kind.map { .string($0.rawValue) },
            "columns": columns.map { .array($0.map { .string($0.rawValue) }) },
            "column": changes.isEmpty ? nil : .array(changes),
            "marks": latest.isEmpty ? nil : .array(latest.map { .string($0.element) }),
            "dateOrder": (notation.dateOrder ?? earlier?.dateOrder).map { .string($0.rawValue) },
            "spending": (notation.spending ?? earlier?.spending).map { .string($0.rawValue) },
            "decimalMark": (notation.decimalMark ?? earlier?.decimalMark).map { .string($0.rawValue) },
        ]
        return .object(all.compactMapValues { $0 })
    }

    /// Takes from `lasting` answers what is not said anew.
    package mutating func recall(_ answers: JSON) throws {
        let old = try ImportOptions(Fields(answers.members))
        earlier = old.notation
        marks = old.marks + marks
        guard columns == nil, kind == nil || old.kind == nil || kind == old.kind else { return }
        kind = kind ?? old.kind
        columns = old.columns
        changedColumns.merge(old.changedColumns.filter { !changedColumns.values.contains($0.value) }) { new, _ in new }
    }

    /// `H=in`, `7:H=in` for the seventh column alone, or `line:5=leaveOut`.
    private mutating func add(mark text: String) throws {
        let (subject, meaning): (String, Meaning) = try Self.parted(text, field: "marks")
        if let line = subject.wholeMatch(of: /line:([0-9]{1,9})/).flatMap({ Int($0.1) }) {
            lineMarks[line, default: []].append(meaning)
        } else if let parts = subject.wholeMatch(of: /(?s)([0-9]{1,3}):(.*)/), let number = Int(parts.1) {
            marks.append(Mark(column: number - 1, value: String(parts.2), meaning: meaning))
        } else {
            marks.append(Mark(column: nil, value: subject, meaning: meaning))
        }
    }

    private static func parted<Value: FieldValue>(_ text: String, field: String) throws -> (String, Value) {
        try Refusal.naming(field) {
            guard let sign = text.lastIndex(of: "=") else { throw Refusal(.wrongType(expected: "VALUE=MEANING")) }
            return (String(text[..<sign]), try Value(String(text[sign...].dropFirst())))
        }
    }
}

/// Which rows of a table are wanted.
package struct RowPick: Sendable {
    package private(set) var leftOutLines: Set<Int>
    /// Where it is set, no other line is wanted.
    package private(set) var takenLines: Set<Int>?
    private let days: (from: Day?, to: Day?)
    /// A row must have one of these.
    private let words: [String]

    init(_ fields: Fields) throws {
        let lines = { (name: String) in Set(try fields.words(name).map { try Fields.number($0, of: name) }) }
        leftOutLines = try lines("leaveOut")
        takenLines = fields.values["take"] == nil ? nil : try lines("take")
        days = (try fields.optional("from"), try fields.optional("to"))
        words = try fields.words("only").map(SearchWord.indexText).filter { !$0.isEmpty }
    }

    /// Nil for a row that is wanted.
    func reasonToSkip(_ row: CSV.Row, on day: Day?) -> SkippedRow.Reason? {
        let isInDays = day.map { $0 >= days.from ?? $0 && $0 <= days.to ?? $0 } ?? true
        let hasWord =
            words.isEmpty || words.contains(where: SearchWord.indexText(row.cells.joined(separator: " ")).contains)
        if leftOutLines.contains(row.line) { return .leftOut }
        if !isInDays || !hasWord { return .filtered }
        return takenLines?.contains(row.line) == false ? .notPicked : nil
    }
}

extension Fields {
    fileprivate func texts(_ name: String) throws -> [String] {
        try list(name) { try String(json: $0) }?.filter { !$0.isEmpty } ?? []
    }

    /// Given one by one, or with commas between.
    fileprivate func words(_ name: String) throws -> [String] {
        try texts(name).flatMap { $0.split(separator: ",").map(String.init) }
    }

    fileprivate static func number(_ text: String, of name: String) throws -> Int {
        try Fields([name: .string(text)]).integer(name, in: 1...100_000_000).required(name)
    }
}
