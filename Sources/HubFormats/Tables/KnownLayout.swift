import HubCore

/// A table as a certain bank or app writes it. It is known by having all of these headings.
struct KnownLayout: Sendable {
    let name: String
    var kind = TableKind.expenses
    /// Any other column is ignored.
    let columns: [String: ColumnRole]
    /// By heading and then by value, beside the words that any table may use.
    var marks: [String: [String: Meaning]] = [:]
    var spending: ImportOptions.Spending?
    var dateOrder: DateOrder?
    /// The fee of money that came in was the sender's.
    var isFeeSenders = false

    static func of(_ table: Table) -> KnownLayout? {
        let headings = Set(table.columns.map { fold($0.heading) })
        return all.first { $0.columns.keys.allSatisfy { headings.contains(fold($0)) } }
    }

    func role(of heading: String) -> ColumnRole {
        columns.first { Self.fold($0.key) == Self.fold(heading) }?.value ?? .ignored
    }

    func marks(under heading: String) -> [String: Meaning] {
        marks.first { Self.fold($0.key) == Self.fold(heading) }?.value ?? [:]
    }

    private static func fold(_ heading: String) -> String { SearchWord.indexText(heading) }
}
