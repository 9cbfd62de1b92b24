import HubCore
import HubRules
import HubSQL

extension OutlookOperations {
    /// Beyond so many rows of the log, a ledger is read whole again.
    private static let mostChangesToFollow = 500

    /// As much of a ledger as the outlook needs.
    package func ledger(of project: Project) throws -> Ledger {
        try workspace.require(.view, in: project.id)
        return try workspace.remembered(
            in: \.ledgers, of: project.id,
            renew: { outdated in
                try outdated.flatMap { try ledger(of: project, updating: $0.value, from: $0.version) }
                    ?? wholeLedger(of: project)
            })
    }

    func wholeLedger(of project: Project) throws -> Ledger {
        var ledger = try head(of: project)
        ledger.expenses = try workspace.records(in: project.id).map(Ledger.Expense.init)
        ledger.todos = try workspace.order.entries(for: workspace.records(in: project.id), in: project.id)
        return ledger
    }

    /// Reads only the todos and expenses that the log names. Nil where that may not be enough.
    func ledger(of project: Project, updating old: Ledger, from version: Int) throws -> Ledger? {
        guard let changed = try recordsEdited(in: project.id, after: version) else { return nil }
        var ledger = try head(of: project)
        let expenses = try records(among: changed, in: project.id).map(Ledger.Expense.init)
        let todos = try workspace.order.entries(for: records(among: changed, in: project.id), in: project.id)
        ledger.expenses = old.expenses.updated(with: expenses, by: \.id)
        ledger.todos = old.todos.updated(with: todos, by: \.id)
        return ledger
    }

    private func head(of project: Project) throws -> Ledger {
        var ledger = Ledger(project)
        ledger.lists = try workspace.records(in: project.id).map(Ledger.List.init)
        return ledger
    }

    /// Nil if a change may bear on records that the log does not name: a push's on its todo, and a move or a deletion on all that name the record.
    private func recordsEdited(in project: Project.ID, after version: Int) throws -> Set<RecordKey>? {
        guard try workspace.cursorOfRestore < version, try version <= workspace.cursor else { return nil }
        let changes = try sql.all(
            """
            SELECT kind, record_id, operation = \(Change.Operation.leave) OR field IS 'deleted_at' OR field IS 'project_id' AS has_moved
            FROM changes WHERE sequence > \(version) AND project_id = \(project) LIMIT \(Self.mostChangesToFollow + 1)
            """
        ) { row in try (key: RecordKey(row["kind"], row["record_id"]), hasMoved: row["has_moved"] as Bool) }
        let reachesFurther = changes.contains { $0.hasMoved || $0.key.kind == .push }
        guard changes.count <= Self.mostChangesToFollow, !reachesFurther else { return nil }
        return Set(changes.map(\.key))
    }

    private func records<Kind: Record>(among keys: Set<RecordKey>, in project: Project.ID) throws -> [Kind] {
        let ids = JSON.array(keys.filter { $0.kind == Kind.recordKind }.map { .string($0.id) })
        return try sql.all(
            """
            SELECT own.* FROM json_each(\(ids.text)) AS wanted CROSS JOIN \(Kind.recordKind.table) AS own ON own.id = wanted.value
            WHERE project_id = \(project) AND deleted_at IS NULL ORDER BY own.rowid
            """)
    }
}

extension Array {
    /// Each of `fresh` takes the place of the element with its id, or else comes last.
    fileprivate func updated(with fresh: [Element], by id: (Element) -> String) -> [Element] {
        var unplaced = Dictionary(uniqueKeysWithValues: fresh.map { (id($0), $0) })
        let replaced = fresh.isEmpty ? self : map { unplaced.removeValue(forKey: id($0)) ?? $0 }
        return replaced + fresh.filter { unplaced[id($0)] != nil }
    }
}
