public struct ProjectNote: Identifiable, Hashable, Sendable {
    public var id: Identifier<ProjectNote>
    public var projectID: Project.ID
    public var title: Title?
    public var body = ""
    public var isPinned = false
    public var position = 0
    /// Rises by one with each change of `body`.
    public var version = 1
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID) {
        self.id = id
        self.projectID = projectID
    }

    /// Its title, else its first line. Nil for an empty note.
    public var label: String? {
        title?.text
            ?? Title(
                shortening: String(
                    Prose.plain(String(body.prefix(500))).drop(while: \.isWhitespace).prefix(80).prefix {
                        !$0.isNewline
                    }))?.text
    }
}

public enum NoteOrder: String, Choice {
    case modified, created, manual
}

public struct ProjectNoteEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var title: Title??
    public var body: TextEdit?
    public var isPinned: Bool?
    /// The version that the edit of `body` started from.
    public var version: Int?
    public var placement: Placement<ProjectNote>?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.optional("projectID")
        title = try fields.clearable("title")
        body = try fields.text("body")
        isPinned = try fields.flag("pinned")
        placement = try fields.value("before")
        version = try fields.integer("version", in: 1...Int(Int32.max))
    }
}
