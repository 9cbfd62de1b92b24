/// A folder, a text or an uploaded file, in a project's tree.
public struct Document: Identifiable, Hashable, Sendable {
    public enum Kind: String, Choice {
        case text, folder, file
    }

    public var id: Identifier<Document>
    public var projectID: Project.ID
    public var kind: Kind
    public var name: Title
    /// Nil at the top of the tree.
    public var folderID: ID?
    /// Set on a folder that its project began with, until it is renamed. Each reader sees its name in their own language.
    public var preset: FolderPreset?
    /// Of a folder: the texts in it, at any depth, are the manuscript.
    public var isManuscript = false
    /// Markdown. Lists of documents leave it out.
    public var body = ""
    public var wordCount = 0
    /// Rises by one with each change of `body`.
    public var version = 1
    public var upload: UploadHash?
    public var position = 0
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, kind: Kind, name: Title) {
        self.id = id
        self.projectID = projectID
        self.kind = kind
        self.name = name
    }
}

public enum FolderPreset: String, Choice {
    case manuscript, characters, research, cuts, poems, drafts, scenes, locations, story

    /// The folders that a project of this kind begins with. The first is its manuscript.
    public static func all(for kind: ProjectKind) -> [FolderPreset] {
        switch kind {
        case .novel: [.manuscript, .characters, .research, .cuts]
        case .poetry: [.poems, .drafts, .cuts]
        case .script: [.scenes, .characters, .locations, .cuts]
        case .shortStory: [.story, .research, .cuts]
        case .blank: [.drafts, .research]
        case .plan, .list, .habit, .content: []
        }
    }
}

public struct DocumentEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var kind: Document.Kind?
    /// An empty one is "Untitled".
    public var name: Title?
    public var folderID: Document.ID??
    public var isManuscript: Bool?
    public var body: TextEdit?
    /// The version that the edit of `body` started from.
    public var version: Int?
    /// The text was written elsewhere or earlier, so it is not among the day's words.
    public var isImported = false
    public var placement: Placement<Document>?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        kind = try fields.value("kind")
        name = try fields.clearable("name").map { $0 ?? .untitled }
        folderID = try fields.clearable("folderID")
        isManuscript = try fields.flag("manuscript")
        body = try fields.text("body")
        version = try fields.integer("version", in: 1...Int(Int32.max))
        isImported = try fields.flag("imported") ?? false
        placement = try fields.value("before")
    }
}
