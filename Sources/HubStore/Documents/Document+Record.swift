import HubCore
import HubSQL

extension Document: Record {
    public static let recordKind = RecordKind.document

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"], name: row["name"])
        upload = try row["upload"]
        stamps = try row.stamps
    }

    public var columns: Columns { ["project_id": projectID, "name": name, "upload": upload] }
}
