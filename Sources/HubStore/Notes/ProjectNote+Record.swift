import HubCore
import HubSQL

extension ProjectNote: Record {
    public static let recordKind = RecordKind.note

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"])
        title = try row["title"]
        body = try row["body"]
        isPinned = try row["is_pinned"]
        position = try row["position"]
        version = try row["version"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        ["project_id": projectID, "title": title, "body": body, "is_pinned": isPinned, "position": position]
    }
}
