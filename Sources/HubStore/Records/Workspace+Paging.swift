import HubCore
import HubSQL

/// Part of a list, with the cursor of the rest.
public struct Page<Item> {
    public let items: [Item]
    public let next: Int?
}

extension Workspace {
    /// The records of one kind that this account may see, oldest first. The Inbox is not listed among projects.
    public func page<Kind: Record>(in project: Project.ID?, after cursor: Int?, limit: Int) throws -> Page<Kind> {
        var conditions: [SQL] = ["record.rowid > \(cursor ?? 0)", "record.deleted_at IS NULL", shows("record.id")]
        if let project { conditions.append("\(Kind.recordKind.projectID) = \(try find(project).id)") }
        if Kind.recordKind == .project { conditions.append("NOT record.is_inbox") }
        // A record that has its own project goes to the trash with its holder, and is marked so.
        for holder in Kind.recordKind.traits.holders where !Kind.recordKind.traits.table.hasProjectID {
            conditions.append(
                "(SELECT deleted_at FROM \(holder.table) WHERE id = record.\(holder.referenceColumn)) IS NULL")
        }
        let rows = try sql.all(
            """
            SELECT record.rowid AS cursor, record.* FROM \(Kind.recordKind.table) AS record
            \(joinMyProject(on: Kind.recordKind.projectID))
            WHERE \(SQL(joining: conditions, with: " AND ")) ORDER BY record.rowid LIMIT \(limit + 1)
            """
        ) { (cursor: try $0["cursor"] as Int, record: try Kind(row: $0)) }
        return Page(items: rows.prefix(limit).map(\.record), next: rows.count > limit ? rows[limit - 1].cursor : nil)
    }
}
