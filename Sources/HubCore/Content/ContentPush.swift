import Foundation

/// A todo that has one is a piece of content.
public enum ContentFormat: String, Choice {
    case story, short, long
}

/// A piece on one platform.
public struct ContentPush: Identifiable, Hashable, Sendable {
    public var id: Identifier<ContentPush>
    public var todoID: Todo.ID
    public var platform: Platform
    public var caption = ""
    /// Nil where it goes by its piece's.
    public var day: Day?
    public var time: TimeOfDay?
    public var link: WebLink?
    public var postedOn: Day?
    public var postedAt: Date?
    public var postedBy: Account.ID?
    public var stamps = Stamps()

    public init(id: ID, todoID: Todo.ID, platform: Platform) {
        self.id = id
        self.todoID = todoID
        self.platform = platform
    }

    public var isPosted: Bool { postedOn != nil }

    public mutating func apply(_ edit: ContentPushEdit) {
        caption = edit.caption?.applied(to: caption) ?? caption
        day = edit.day ?? day
        time = edit.time ?? time
        link = edit.link ?? link
    }
}

public struct ContentPushEdit: Edit, Sendable {
    public var todoID: Todo.ID?
    public var platform: Platform?
    public var caption: TextEdit?
    public var day: Day??
    public var time: TimeOfDay??
    public var link: WebLink??
    public var isPosted: Bool?

    public init(_ fields: Fields) throws {
        todoID = try fields.value("todoID")
        platform = try fields.value("platform")
        caption = try fields.text("caption")
        day = try fields.clearable("day")
        time = try fields.clearable("time")
        link = try fields.clearable("url")
        isPosted = try fields.flag("done")
    }
}
