import HubCore
import HubSQL

/// A table as an export holds it: whole rows, so a new column needs no code here.
public struct ExportedTable: Sendable {
    public let name: String
    /// Nil for a table that holds no records of its own.
    let kind: RecordKind?

    /// Each after those that hold it.
    public static let all: [ExportedTable] =
        ([
            .project, .membership, .checklist, .category, .vendor, .idea, .tag, .tagging, .todo, .subtask, .completion,
            .entry, .subtaskTick, .hiding, .push,
            .expense, .reminder, .cheer, .note, .noteLink, .document, .attachment, .journal, .intention, .metric,
            .import,
        ] as [RecordKind]).map { ExportedTable(name: $0.table.text, kind: $0) }
        + ["imported", "text_versions", "words_written", "task_identities"].map { ExportedTable(name: $0, kind: nil) }

    static let uploadColumns = ["cover", "picture", "upload"]
}

extension Workspace {
    /// The projects that I own, with my Inbox and what is in the trash; or one that I may view.
    public func exportedProjects(_ only: Project.ID?) throws -> [Project] {
        try only.map { [try find($0)] }
            ?? sql.all("SELECT * FROM projects WHERE owner_id = \(account.id) ORDER BY rowid")
    }

    public var exportedAccount: JSON { Self.json(of: [("id", account.id.sqlValue)] + account.columns.values) }

    /// Other members' own rows, such as their reminders, stay here. So do YouTube's figures, which may not be kept.
    public func export(_ table: ExportedTable, of project: Project.ID, _ take: (JSON) throws -> Void) throws {
        try require(.view, in: project)
        let within = { (table: SQL) -> SQL in "SELECT id FROM \(table) WHERE project_id = \(project)" }
        let rows: SQL =
            switch (table.kind, table.name) {
            case (.project, _): "id = \(project)"
            case (.reminder, _): "record_id IN (\(within("todos")) UNION ALL \(within("expenses")))"
            case (.metric, _): "project_id = \(project) AND source != 'fetched'"
            case (let kind?, _):
                kind.parent.flatMap {
                    $0.kind == .project || kind == .todo ? nil : "\($0.column) IN (\(within($0.kind.table)))"
                } ?? "project_id = \(project)"
            case (_, "imported"): "import_id IN (\(within("imports")))"
            case (_, "text_versions"): "record_id IN (\(within("notes")) UNION ALL \(within("documents")))"
            case (_, "task_identities"):
                "record_id IN (\(within("todos")) UNION ALL SELECT id FROM subtasks WHERE todo_id IN (\(within("todos"))))"
            default: "project_id = \(project)"
            }
        let isPersonal =
            [.membership, .hiding, .reminder, .cheer].contains(table.kind) || table.name == "words_written"
        _ = try sql.all(
            "SELECT * FROM \(SQL(name: table.name)) WHERE \(rows) AND \(isPersonal ? "account_id = \(account.id)" : "1" as SQL) ORDER BY rowid"
        ) { row in
            try take(Self.json(of: row.values.filter { table.kind != nil || $0.name != "id" }))
        }
    }

    private static func json(of values: Values) -> JSON {
        .object(
            values.reduce(into: [:]) { row, pair in
                row[pair.name] =
                    switch pair.value {
                    case .null: .null
                    case .integer(let number): JSON(integerLiteral: number)
                    case .text(let text): .string(text)
                    }
            })
    }
}

extension JSON {
    /// The files that an exported row refers to.
    public var uploadNames: [String] { ExportedTable.uploadColumns.compactMap { self[$0]?.string } }
}
