/// Thrown where it cannot be told what the server will make of a change.
struct Unforeseeable: Error {}

/// A change in a device's outbox: the form as the server gets it.
package struct SentForm: Sendable {
    /// The id of its action.
    let key: String
    /// The key of the change that it takes back.
    let undoes: String?
    /// The parts of its address.
    var path: [String]
    /// The account's day when it was made.
    package let day: CivilDay
    /// The minutes since midnight on the account's clock.
    let minute: Int?
    /// The cursor that the server answered with. Nil while it waits.
    let cursor: Int64?
    /// The cursor at which the account's projects had last changed before it arrived.
    let follows: Int64?
    /// The ids of the records that it makes or changes.
    let records: [String]
    var fields: [(name: String, value: String)]
    let decimalMark: Character

    package init?(_ row: inout Row, decimalMark: Character) {
        key = row.text()
        undoes = row.optionalText()
        path = row.text().split(separator: "/").map { String($0) }
        let moment = row.words()
        guard let day = moment.first.flatMap({ CivilDay($0) }) else { return nil }
        self.day = day
        minute = moment.last?.numbers(separatedBy: ":", widths: [2, 2]).map { $0[0] * 60 + $0[1] }
        cursor = row.cursor()
        follows = row.cursor()
        records = row.words()
        fields = row.pairs()
        self.decimalMark = decimalMark
    }

    /// What quick add should leave in the title.
    package var ignoredParts: Set<QuickLine.Part> { Set(all("ignore").compactMap { QuickLine.Part(rawValue: $0) }) }

    package var title: String { self["title"] ?? "" }

    /// The offer to make a task of each line has been turned down.
    package var keepsLinesTogether: Bool { self["linesOffered"] != nil && self["lines"] == nil }

    /// The ids that it names, and some words that are none.
    var mentions: [String] { records + path + fields.filter { $0.name.hasSuffix("ID") }.map { $0.value } }

    var notation: Notation { .typed(decimalMark: decimalMark) }

    func isSeen(at reached: Int64) -> Bool { cursor.map { $0 <= reached } ?? false }

    subscript(name: String) -> String? {
        get { fields.first { $0.name == name }?.value }
        set { fields = fields.filter { $0.name != name } + (newValue.map { [(name, $0)] } ?? []) }
    }

    func all(_ name: String) -> [String] { fields.filter { $0.name == name }.map { $0.value } }

    /// Nil when it was not sent, and `.some(nil)` when it was emptied.
    func clearable(_ name: String) -> String?? { self[name].map { $0.isBlank ? nil : $0 } }

    /// For a field in which empty means the same as absent.
    func filled(_ name: String) -> String? { clearable(name) ?? nil }

    /// Without the spaces around it.
    func line(_ name: String) -> String?? { clearable(name).map { $0?.trimmed { $0.isWhitespace } } }

    func flag(_ name: String) -> Bool? { self[name].map { $0 == "true" } }

    func amount(_ name: String) -> WrittenAmount?? {
        clearable(name).map { $0.map { WrittenAmount($0, notation: notation) } }
    }

    func day(_ name: String) throws(Unforeseeable) -> CivilDay?? { try read(name) { CivilDay($0) } }

    func currency(_ name: String) throws(Unforeseeable) -> CurrencyUnit? { try read(name) { CurrencyUnit($0) } ?? nil }

    func measure(_ measure: Measure, _ name: String) throws(Unforeseeable) -> FixedPoint?? {
        try read(name) { try? measure.read($0, in: notation) }
    }

    func integer(_ name: String, in range: ClosedRange<Int>) throws(Unforeseeable) -> Int?? {
        try read(name) { text in
            let number = (try? notation.number(text, decimalsOfSum: nil)).flatMap { Int($0.text) }
            return number.flatMap { range.contains($0) ? $0 : nil }
        }
    }

    func portion(_ name: String) throws(Unforeseeable) -> Portion? {
        try read(name) { text in
            (try? notation.number(text, decimalsOfSum: Portion.decimals)).flatMap { Portion($0.text) }
        } ?? nil
    }

    /// For budgets and limits.
    func nonNegativeAmount(_ name: String, in home: CurrencyUnit) throws(Unforeseeable) -> Amount?? {
        try read(name) { try? WrittenAmount($0, notation: notation).nonNegativeAmount(in: home) }
    }

    /// What cannot be read will be refused, and then mended in a way that nobody knows yet.
    func read<Value>(_ name: String, _ convert: (String) -> Value?) throws(Unforeseeable) -> Value?? {
        guard let sent = clearable(name) else { return nil }
        guard let text = sent else { return .some(nil) }
        return .some(try convert(text).known())
    }
}

extension Optional {
    func known() throws(Unforeseeable) -> Wrapped {
        guard let self else { throw Unforeseeable() }
        return self
    }
}
