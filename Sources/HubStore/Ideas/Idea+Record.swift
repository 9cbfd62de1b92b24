import HubCore
import HubSQL

extension PreviewState: SQLConvertible {}
extension IdeaSource: SQLConvertible {}

extension Idea: Record {
    public static let recordKind = RecordKind.idea

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"])
        link = try row["url"]
        title = try row["title"]
        notes = try row["notes"]
        picture = try row["picture"]
        preview = try row["preview"]
        boardX = try row["board_x"]
        boardY = try row["board_y"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "project_id": projectID, "url": link, "title": title, "notes": notes, "picture": picture,
            "preview": preview, "source": link?.source, "link_key": link?.identity, "board_x": boardX,
            "board_y": boardY,
        ]
    }
}

extension IdeaTag: Record, UniquelyNamed {
    public static let recordKind = RecordKind.tag

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"], name: row["name"], color: row["color"])
        stamps = try row.stamps
    }

    public var columns: Columns { ["project_id": projectID, "name": name, "name_key": name.key, "color": color] }

    var siblings: SQL { "project_id = \(projectID)" }
}

/// That an idea has a tag.
struct IdeaTagging: Record {
    static let recordKind = RecordKind.tagging

    var id = Identifier<IdeaTagging>()
    let ideaID: Idea.ID
    let tagID: IdeaTag.ID

    var columns: Columns { ["idea_id": ideaID, "tag_id": tagID] }
}

extension IdeaTagging {
    init(row: Row) throws { try self.init(id: row["id"], ideaID: row["idea_id"], tagID: row["tag_id"]) }
}
