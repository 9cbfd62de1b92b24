import HubCore
import HubSQL

/// A table as an export holds it: whole rows, so a new column needs no code here.
public struct ExportedTable: Sendable {
    let table: Table
    /// Nil for a table that holds no records of its own.
    let kind: RecordKind?
    /// The condition that a project's rows meet.
    fileprivate let rows: @Sendable (Project.ID) -> SQL

    public var name: String { table.name }

    /// Each after those that hold it.
    public static let all: [ExportedTable] =
        RecordKind.allCases.filter { $0 != .account }.map(ExportedTable.init) + [
            ExportedTable(table: .imported, kind: nil) { within([.import], of: $0, by: "import_id") },
            ExportedTable(table: .textVersions, kind: nil) { within([.note, .document], of: $0, by: "record_id") },
            ExportedTable(table: .wordsWritten, kind: nil) { "project_id = \($0)" },
            ExportedTable(table: .taskIdentities, kind: nil) { within([.todo, .subtask], of: $0, by: "record_id") },
        ]

    /// Whether each row is one account's, and so only in that account's export.
    fileprivate var isPersonal: Bool {
        kind.map { $0.traits.isPersonal || [.cheer, .heart].contains($0) } ?? (name == Table.wordsWritten.name)
    }

    private static func within(_ kinds: [RecordKind], of project: Project.ID, by column: SQL) -> SQL {
        let ids: [SQL] = kinds.map { "SELECT id FROM \($0.table) WHERE \(ExportedTable($0).rows(project))" }
        return "\(column) IN (\(SQL(joining: ids, with: " UNION ALL ")))"
    }
}

extension ExportedTable {
    private init(_ kind: RecordKind) {
        self.init(table: kind.traits.table, kind: kind) { project in
            if kind == .project { return "id = \(project)" }
            // YouTube's figures may not be kept.
            if kind == .metric { return "project_id = \(project) AND source != \(Metric.Source.fetched)" }
            if kind.traits.table.hasProjectID { return "project_id = \(project)" }
            let held = kind.traits.holders.map { Self.within([$0], of: project, by: $0.referenceColumn) }
            return "(\(SQL(joining: held, with: " OR ")))"
        }
    }
}

extension ExportOperations {
    /// The projects that I own, with my Inbox and what is in the trash; or one that I may view.
    public func exportedProjects(_ only: Project.ID?) throws -> [Project] {
        try only.map { [try workspace.find($0)] }
            ?? sql.all("SELECT * FROM projects WHERE owner_id = \(account.id) ORDER BY rowid")
    }

    public var exportedAccount: JSON { Self.json(of: [("id", account.id.sqlValue)] + account.columns.values) }

    /// Other members' own rows, such as their reminders, stay here.
    public func export(_ table: ExportedTable, of project: Project.ID, _ take: (JSON) throws -> Void) throws {
        try workspace.require(.view, in: project)
        let isMine: SQL = table.isPersonal ? "account_id = \(account.id)" : "1"
        let hiddenIDs = try workspace.seesMoney(in: project) ? [] : workspace.allHiddenIDs()
        let hiddenColumns = workspace.seesMoney(in: project) ? [] : table.kind?.traits.moneyColumns ?? []
        _ = try sql.all(
            "SELECT * FROM \(SQL(name: table.name)) WHERE \(table.rows(project)) AND \(isMine) ORDER BY rowid"
        ) { row in
            let values = row.values.map { (name: $0.name, value: hiddenColumns.contains($0.name) ? .null : $0.value) }
            guard !values.contains(where: { String(sqlValue: $0.value).map(hiddenIDs.contains) == true }) else {
                return
            }
            try take(Self.json(of: values.filter { table.kind != nil || $0.name != "id" }))
        }
    }

    private static func json(of values: Workspace.Values) -> JSON {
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
    public var uploadNames: [String] { Set(RecordKind.uploadColumns.map(\.column)).compactMap { self[$0]?.string } }
}
