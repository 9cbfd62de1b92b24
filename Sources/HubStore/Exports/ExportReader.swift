import Foundation
import HubCore
import HubSQL

/// Puts an export's rows into an account. The file is not trusted: a row can refer only to rows and files that came with it.
public struct ExportReader {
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
        (self.workspace, self.account, self.uploads) = (
            workspace, account, Set(try uploads.map { try workspace.register($0).text })
        )
        let owner = { (table: ExportedTable, id: String) in
            try table.kind.flatMap { try workspace.projectID(of: RecordKey($0, id)) }.map {
                try workspace.load($0).ownerID
            }
        }
        let isForeign = try records.contains {
            try owner($0.table, $0.id) ?? workspace.account.id != workspace.account.id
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
    public func apply(rows: (ExportedTable, (JSON) throws -> Void) throws -> Void, progress: @escaping () -> Void)
        throws -> Int
    {
        let sql = workspace.sql
        let isEmpty =
            try ids.values.contains(workspace.account.inboxID.text)
            && !sql.exists("SELECT 1 FROM projects WHERE owner_id = \(workspace.account.id) AND NOT is_inbox")
        try sql.run(script: "PRAGMA defer_foreign_keys = ON")
        var added: [RecordKey] = []
        for table in ExportedTable.all {
            try reading(table.name) {
                let columns = Set(try sql.column("SELECT name FROM pragma_table_info(\(table.name))") as [String])
                try rows(table) { row in
                    progress()
                    guard Set(row.members.keys).isSubset(of: columns) else { throw Refusal(.unknownField) }
                    if let key = try add(row, to: table, takesSettings: isEmpty) { added.append(key) }
                }
            }
        }
        if isEmpty { try reading("account") { try takeSettings() } }
        for table in ExportedTable.all
        where try !added.isEmpty && sql.exists("SELECT 1 FROM pragma_foreign_key_check(\(table.name))") {
            throw Refusal(.badExport(part: table.name))
        }
        for key in added { try reading(key.kind.table.text) { try check(key) } }
        for key in added { try reading(key.kind.table.text) { try settle(key) } }
        // A project that comes whole keeps the time of its last change.
        workspace.touchedProjects.subtract(added.filter { $0.kind == .project }.map { Project.ID(stored: $0.id) })
        return added.count
    }

    private func add(_ row: JSON, to table: ExportedTable, takesSettings: Bool) throws -> RecordKey? {
        var values = try values(of: row)
        let text = { (name: String) in row[name]?.string ?? "" }
        guard let kind = table.kind else {
            let holder = ["import_id", "record_id", "project_id"].lazy.compactMap { row[$0]?.string }.first ?? ""
            if ids[holder] != nil && !known.contains(holder) {
                try workspace.sql.insert(values.map { ($0, $1) }, into: SQL(name: table.name))
            }
            return nil
        }
        let key = RecordKey(kind, try ids[text("id")].orMissing())
        if key.id == workspace.account.inboxID.text && takesSettings {
            try workspace.update(
                key, values: values.filter { ["currency", "rates"].contains($0.key) }.map { ($0, $1) })
            for list: Checklist in try workspace.records(in: workspace.account.inboxID)
            where try !known.contains(list.id.text)
                && !workspace.sql.exists("SELECT 1 FROM todos WHERE checklist_id = \(list.id)")
            {
                try workspace.purge(RecordKey(list.id))
            }
        }
        guard !known.contains(text("id")), kind != .membership || !known.contains(text("project_id")) else {
            return nil
        }
        if kind == .project {
            (values["owner_id"], values["is_inbox"]) = (workspace.account.id.sqlValue, false.sqlValue)
        }
        if kind == .membership {
            (values["account_id"], values["role"]) = (workspace.account.id.sqlValue, Role.owner.sqlValue)
        }
        if kind == .completion && values["account_id"] == .null { values["account_id"] = .text("") }
        // What a link or a figure pointed at may be in a project that did not come along.
        if [.noteLink: "target_id", .attachment: "holder_id"][kind].map({ values[$0] == .null }) == true { return nil }
        try workspace.insert(key, values: values.map { ($0, $1) })
        return key
    }

    private func values(of row: JSON) throws -> [String: SQLValue] {
        try row.members.reduce(into: [:]) { values, member in
            let (name, text) = (member.key, member.value.string)
            if ["account_id", "owner_id", "assignee_id"].contains(name) {
                values[name] = member.value == account["id"] ? workspace.account.id.sqlValue : .null
            } else if name == "id" || name == "deleted_with" || (name.hasSuffix("_id") && name != "video_id") {
                values[name] = text.flatMap { ids[$0] }.sqlValue
            } else if ExportedTable.uploadColumns.contains(name) {
                values[name] = text.flatMap { uploads.contains($0) ? $0 : nil }.sqlValue
            } else if case .number(let number) = member.value {
                values[name] = .integer(
                    try Int(number.description).flatMap { $0.magnitude < 1 << 53 ? $0 : nil }.orMissing())
            } else {
                values[name] = text.sqlValue
            }
        }
    }

    private func takeSettings() throws {
        let names = Set(workspace.account.columns.map(\.key)).subtracting(["name", "name_key", "inbox_id"])
        try workspace.update(
            RecordKey(workspace.account.id),
            values: values(of: account).filter { names.contains($0.key) }.map { ($0, $1) })
        workspace.account = try workspace.load(workspace.account.id)
    }

    /// A row that cannot be read back would break every page that shows it.
    private func check(_ key: RecordKey) throws {
        func load<Kind: Record>(_: Kind.Type) throws { _ = try workspace.load(Identifier<Kind>(stored: key.id)) }
        let types: [any Record.Type] = [
            Project.self, Membership.self, Checklist.self, ExpenseCategory.self, Vendor.self, Idea.self, IdeaTag.self,
            Todo.self, Subtask.self, Completion.self, HabitEntry.self,
            ContentPush.self, Expense.self, ProjectNote.self, Document.self, JournalEntry.self, Intention.self,
            Metric.self, Import.self,
        ]
        for type in types where type.recordKind == key.kind { try load(type) }
        if key.kind == .project, try workspace.role(in: Project.ID(stored: key.id)) == nil {
            try workspace.addMembership(in: Project.ID(stored: key.id), as: .owner)
        }
    }

    private func settle(_ key: RecordKey) throws {
        if [.project, .document, .journal, .todo].contains(key.kind) { try workspace.settle(key) }
    }

    private func reading(_ part: String, _ work: () throws -> Void) throws {
        do { try work() } catch  where !Store.isDiskFull(error) { throw Refusal(.badExport(part: part)) }
    }
}
