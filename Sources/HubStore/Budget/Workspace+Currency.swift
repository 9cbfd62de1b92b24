import HubCore
import HubSQL

/// All of a project's amounts are in its home currency, so that they can be added up.
extension Workspace {
    private static let currencyColumns: [RecordKind: String] = [
        .expense: "currency", .todo: "estimate_currency", .category: "limit_currency",
    ]

    func hasAmounts(in project: Project.ID, otherThan currency: Currency) throws -> Bool {
        try Self.currencyColumns.contains { kind, column in
            try sql.exists(
                "SELECT 1 FROM \(kind.table) WHERE project_id = \(project) AND deleted_at IS NULL AND \(SQL(name: column)) != \(currency)"
            )
        }
    }

    func requireOneCurrency(in project: Project.ID) throws {
        guard try !hasAmounts(in: project, otherThan: load(project).currency) else {
            throw Refusal(.currencyInUse, field: "currency")
        }
    }

    /// For a record that comes back to a project whose currency may have changed meanwhile.
    func requireHomeCurrency(of key: RecordKey) throws {
        guard let column = Self.currencyColumns[key.kind] else { return }
        let home = try load(projectID(of: key).orMissing()).currency
        guard
            try !sql.exists("SELECT 1 FROM \(key.kind.table) WHERE id = \(key.id) AND \(SQL(name: column)) != \(home)")
        else {
            throw Refusal(.foreignAmount(home: home))
        }
    }
}
