import Foundation
import HubCore
import HubSQL

/// Puts an export's rows into an account. The file is not trusted: a row can refer only to rows and files that came with it.
public struct ExportReader {
    /// Those whose rules can be restored. An amount in another currency than its project's is kept as it came.
    private static let settledKinds: Set<RecordKind> = [
        .project, .document, .journal, .todo, .tag, .vendor, .payer, .guestTable,
    ]

    private let workspace: Workspace
    private let account: JSON
    private let uploads: Set<String>
    /// The id here for each id in the file.
    private var ids: [String: String] = [:]
    /// Those that the account has already, from an earlier import or because the export was made here.
    private var known: Set<String> = []

    /// Ids stay as they are, unless somebody else's records have them. Then each becomes `derive` of itself.
    public init(
        _ workspace: Workspace, account: JSON, uploads: [Upload], records: [(table: ExportedTable, id: String)],
        derive: (String) -> String
    ) throws {
        self.workspace = workspace
        self.account = account
        self.uploads = Set(try uploads.map { try workspace.uploads.register($0).text })
        let owner = { (table: ExportedTable, id: String) in
            try table.kind.flatMap { try workspace.projectID(of: RecordKey($0, id)) }.map {
                try workspace.load($0).ownerID
            }
        }
        let isForeign = try records.contains { record in
            try owner(record.table, record.id).map { $0 != workspace.account.id } == true
        }
        for (table, id) in records {
            guard (try? Project.ID(id))?.text == id else { throw Refusal(.badExport(part: table.name)) }
            ids[id] = id == account["inbox_id"]?.string ? workspace.account.inboxID.text : isForeign ? derive(id) : id
            guard let holder = try owner(table, ids[id] ?? id) else { continue }
            guard holder == workspace.account.id else { throw Refusal(.identifierInUse) }
            known.insert(id)
        }
    }

    public var newCount: Int { ids.count - known.count }

    /// Answers with the number of records added. An account that is still empty takes the export's settings too.
    /// `rows` hands over each line of a table, a blank one as null.
    public func apply(rows: (ExportedTable, (JSON) throws -> Void) throws -> Void, progress: @escaping () -> Void)
        throws -> Int
    {
        let sql = workspace.sql
        let isEmpty =
            try ids.values.contains(workspace.account.inboxID.text)
            && !sql.exists("SELECT 1 FROM projects WHERE owner_id = \(workspace.account.id) AND NOT is_inbox")
        try sql.run(script: "PRAGMA defer_foreign_keys = ON")
        var added: [(key: RecordKey, line: Int)] = []
        for table in ExportedTable.all {
            var line = 0
            try rows(table) { row in
                line += 1
                guard row != .null else { return }
                progress()
                guard case .kept(let values, _) = try table.table.check(exported: row, line: line) else { return }
                let key = try reading(table.table, line: line) { try add(values, to: table, takesSettings: isEmpty) }
                if let key { added.append((key, line)) }
            }
        }
        if isEmpty { try takeSettings() }
        if !added.isEmpty { try checkReferences(of: added) }
        let projects = added.filter { $0.key.kind == .project }.map { Project.ID(stored: $0.key.id) }
        for project in projects where try workspace.role(in: project) == nil {
            try workspace.projects.addMembership(in: project, as: .owner)
        }
        for (key, line) in added where Self.settledKinds.contains(key.kind) {
            try reading(key.kind.traits.table, line: line) { try workspace.settle(key) }
        }
        // A project that comes whole keeps the time of its last change.
        workspace.touchedProjects.subtract(projects)
        return added.count
    }

    private func add(_ row: Table.Values, to table: ExportedTable, takesSettings: Bool) throws -> RecordKey? {
        var values = translate(row, in: table.table)
        let text = { (column: String) in row[column].flatMap(String.init(storedValue:)) }
        guard let kind = table.kind else {
            let holder = ["import_id", "record_id", "project_id"].lazy.compactMap(text).first ?? ""
            if ids[holder] != nil && !known.contains(holder) {
                try workspace.sql.insert(values.map { ($0.key, $0.value) }, into: SQL(name: table.name))
            }
            return nil
        }
        guard let exportedID = text("id"), let id = ids[exportedID] else { throw StoredRow.Unreadable(column: "id") }
        if id == workspace.account.inboxID.text && takesSettings { try takeInbox(values) }
        guard !known.contains(exportedID), kind != .membership || !known.contains(text("project_id") ?? "") else {
            return nil
        }
        switch kind {
        case .project:
            values["owner_id"] = workspace.account.id.sqlValue
            values["is_inbox"] = false.sqlValue
        case .membership:
            values["account_id"] = workspace.account.id.sqlValue
            values["role"] = Role.owner.sqlValue
            values["sees_money"] = true.sqlValue
        case .completion where values["account_id"] == .null: values["account_id"] = .text("")
        // What a link pointed at may be in a project that did not come along.
        case .noteLink where values["target_id"] == .null, .attachment where values["holder_id"] == .null: return nil
        default: break
        }
        let key = RecordKey(kind, id)
        try workspace.insert(key, values: values.map { ($0.key, $0.value) })
        return key
    }

    /// Puts this server's ids in place of the file's. What did not come with the file becomes nothing.
    private func translate(_ row: Table.Values, in table: Table) -> [String: SQLValue] {
        var values = row.mapValues(SQLValue.init)
        for column in table.columns {
            guard case .text(let text) = row[column.name] else { continue }
            switch column.role {
            case .account: values[column.name] = .string(text) == account["id"] ? workspace.account.id.sqlValue : .null
            case .record: values[column.name] = ids[text].sqlValue
            case .upload: values[column.name] = uploads.contains(text) ? .text(text) : .null
            case .plain, .title, .longText: break
            }
        }
        return values
    }

    private func takeInbox(_ values: [String: SQLValue]) throws {
        let inbox = workspace.account.inboxID
        try workspace.update(
            RecordKey(inbox),
            values: values.filter { ["currency", "rates"].contains($0.key) }.map { ($0.key, $0.value) })
        for list: Checklist in try workspace.records(in: inbox)
        where try !known.contains(list.id.text)
            && !workspace.sql.exists("SELECT 1 FROM todos WHERE checklist_id = \(list.id)")
        {
            try workspace.purge(RecordKey(list.id))
        }
    }

    private func takeSettings() throws {
        guard case .kept(let settings, _) = try ExportedTable.checkSettings(in: account) else { return }
        let names = Set(workspace.account.columns.map(\.key)).subtracting(["name", "name_key", "inbox_id"])
        let values = translate(settings, in: RecordKind.account.traits.table).filter { names.contains($0.key) }
        try workspace.update(RecordKey(workspace.account.id), values: values.map { ($0.key, $0.value) })
        workspace.account = try workspace.load(workspace.account.id)
    }

    /// An id of the file may stand where one of another kind belongs.
    private func checkReferences(of added: [(key: RecordKey, line: Int)]) throws {
        for table in ExportedTable.all {
            let faults = try workspace.sql.all(
                """
                SELECT fault.rowid AS number, reference."from" AS name FROM pragma_foreign_key_check(\(table.name)) AS fault
                JOIN pragma_foreign_key_list(\(table.name)) AS reference ON reference.id = fkid LIMIT 1
                """
            ) { (number: try $0["number"] as Int, column: try $0["name"] as String) }
            guard let fault = faults.first else { continue }
            let id: String? = try table.kind.flatMap {
                try workspace.sql.value("SELECT id FROM \($0.table) WHERE rowid = \(fault.number)")
            }
            guard let line = added.first(where: { $0.key.id == id })?.line else {
                throw Refusal(.badExport(part: table.name))
            }
            throw Refusal(.badRow(table: table.name, line: line, column: fault.column))
        }
    }

    private func reading<Result>(_ table: Table, line: Int, _ work: () throws -> Result) throws -> Result {
        do { return try work() } catch  where !Store.isDiskFull(error) {
            // SQLite ends its complaint with the table and the column: "NOT NULL constraint failed: todos.title".
            let named = (error as? SQLError)?.message.firstMatch(of: /\.(\w+)$/).map { String($0.1) }
            let column = (error as? StoredRow.Unreadable)?.column ?? named
            throw Refusal(.badRow(table: table.name, line: line, column: column))
        }
    }
}
