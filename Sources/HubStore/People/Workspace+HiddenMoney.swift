import HubCore
import HubSQL

/// An owner can hide a project's money from a member. It is done here, below every front: the money columns of a row are
/// emptied as it is read and passed over as it is written, and a record that is all money cannot be read at all.
/// So a query that forgets `shows` fails, and does not tell.
extension Workspace {
    package func seesMoney(in project: Project.ID) -> Bool { !sql.withheld.contains(project.text) }

    package var projectsWithHiddenMoney: [String] { sql.withheld.sorted() }

    package func requireMoney(in project: Project.ID) throws {
        try require(.view, in: project)
        guard seesMoney(in: project) else { throw Refusal(.missing) }
    }

    /// Runs a transaction's work with the account's limits in force.
    func hidingMoney<Result>(_ work: () throws -> Result) throws -> Result {
        let hidden: [String] = try sql.column(
            "SELECT project_id FROM memberships WHERE account_id = \(account.id) AND NOT sees_money")
        return try withholding(Set(hidden), work)
    }

    /// For the rules that keep the figures true whoever acts. Nothing that it reads may reach the person.
    func seeingAllMoney<Result>(_ work: () throws -> Result) throws -> Result { try withholding([], work) }

    /// The condition that the record with that id is not hidden.
    func shows(_ id: SQL) -> SQL { sql.withheld.isEmpty ? "1" : "\(id) NOT IN (\(hiddenIDs))" }

    func isHidden(_ key: RecordKey) throws -> Bool {
        try !sql.withheld.isEmpty && !sql.exists("SELECT 1 WHERE \(shows("\(key.id)"))")
    }

    func allHiddenIDs() throws -> Set<String> { sql.withheld.isEmpty ? [] : Set(try sql.column(hiddenIDs)) }

    /// What the account may write of `values` to a record that exists.
    func withoutHiddenMoney(_ values: Values, of key: RecordKey) throws -> Values {
        guard !sql.withheld.isEmpty, let project = try projectID(of: key), !seesMoney(in: project) else {
            return values
        }
        if key.kind == .todo, values.contains(where: { $0.name == "project_id" && $0.value != project.sqlValue }) {
            try requireNoCost(toMove: key.id)
        }
        try requireNoMoney(in: values, of: key.kind)
        return values.filter { !key.kind.traits.moneyColumns.contains($0.name) }
    }

    /// Refuses a new record that the account could not see.
    func requireVisible(new key: RecordKey, _ values: Values) throws {
        guard !sql.withheld.isEmpty, let named = values.first(where: { $0.name == "project_id" }),
            let project = Project.ID(sqlValue: named.value), !seesMoney(in: project)
        else { return }
        guard !key.kind.traits.isMoney else { throw Refusal(.moneyHidden) }
        try requireNoMoney(in: values, of: key.kind)
    }

    private func requireNoMoney(in values: Values, of kind: RecordKind) throws {
        if values.contains(where: { kind.traits.moneyColumns.contains($0.name) && $0.value != .null }) {
            throw Refusal(.moneyHidden)
        }
    }

    /// Its price would go with it, to where the account can see it, and its expenses would lose it.
    private func requireNoCost(toMove todo: String) throws {
        let hasCost = try sql.exists(
            "SELECT 1 FROM todos WHERE id = \(todo) AND coalesce(estimate, category_id) NOT NULL UNION ALL SELECT 1 FROM expenses WHERE todo_id = \(todo)"
        )
        if hasCost { throw Refusal(.moneyHidden, field: "projectID") }
    }

    /// The records that are money, what is said of an expense, the imports that brought one, and the files that are
    /// attached to anything but a note.
    private var hiddenIDs: SQL {
        let isHidden: SQL = "project_id IN (\(SQL(joining: sql.withheld.sorted().map { "\($0)" })))"
        let money: [SQL] = RecordKind.allCases.filter(\.traits.isMoney).map {
            "SELECT id FROM \($0.table) WHERE \(isHidden)"
        }
        let beside: [SQL] = [
            "SELECT remarks.id FROM expenses CROSS JOIN remarks ON expense_id = expenses.id WHERE \(isHidden)",
            "SELECT id FROM imports WHERE \(isHidden) AND EXISTS (SELECT 1 FROM imported WHERE import_id = imports.id AND kind = 'expense')",
            """
            SELECT document_id FROM documents CROSS JOIN attachments ON document_id = documents.id
            WHERE \(isHidden) AND holder_id NOT IN (SELECT id FROM notes)
            """,
        ]
        return SQL(joining: money + beside, with: " UNION ALL ")
    }

    private func withholding<Result>(_ projects: Set<String>, _ work: () throws -> Result) throws -> Result {
        let before = sql.withheld
        sql.withheld = projects
        defer { sql.withheld = before }
        return try work()
    }
}

extension RecordKind {
    func withoutMoney(_ row: Row) throws -> StoredRow {
        let columns = traits.moneyColumns
        guard traits.isMoney || !columns.isEmpty, try row.withheld.contains(row[self == .project ? "id" : "project_id"])
        else {
            return StoredRow(row)
        }
        guard !traits.isMoney else { throw Refusal(.missing) }
        return StoredRow { columns.contains($0) ? .null : StoredValue(try row[$0] as SQLValue) }
    }
}
