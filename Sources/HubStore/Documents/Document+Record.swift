import HubCore
import HubSQL

extension Document.Kind: SQLConvertible {}
extension FolderPreset: SQLConvertible {}

extension Document: Record {
    public static let recordKind = RecordKind.document

    /// For lists, which must not load whole novels. A document that is read this way must not be saved.
    static let columnsButBody: SQL = """
        documents.id, project_id, kind, name, folder_id, preset, is_manuscript, '' AS body, word_count, version, upload, position,
        documents.created_at, documents.modified_at, deleted_at
        """

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"], kind: row["kind"], name: row["name"])
        folderID = try row["folder_id"]
        preset = try row["preset"]
        isManuscript = try row["is_manuscript"]
        body = try row["body"]
        wordCount = try row["word_count"]
        version = try row["version"]
        upload = try row["upload"]
        position = try row["position"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "project_id": projectID, "kind": kind, "name": name, "folder_id": folderID, "preset": preset,
            "is_manuscript": isManuscript,
            "body": body, "word_count": wordCount, "upload": upload, "position": position,
        ]
    }
}
