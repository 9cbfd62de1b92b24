import HubRules

/// A folder, a text or an uploaded file, in a project's tree.
public struct Document: Identifiable, Hashable, Sendable {
    public enum Kind: String, Choice, FieldType {
        case text, folder, file
    }

    public enum Status: String, Choice, FieldType {
        case toWrite, draft, done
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
    public var synopsis = ""
    /// Nil until somebody says.
    public var status: Status?
    public var wordTarget: Int?
    /// The writer's own, which are never compiled.
    public var notes = ""
    /// Off for a text, or a whole folder, that stays out of the compiled manuscript.
    public var isCompiled = true
    /// Nil for the form that its project and its folder give it.
    package var form: TextForm?
    package var lineCount = 0
    /// The keys of the names that its text has in `[[…]]`, one to a line.
    package var linkedNames = ""
    public var upload: UploadHash?
    public var position = 0
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, kind: Kind, name: Title) {
        self.id = id
        self.projectID = projectID
        self.kind = kind
        self.name = name
    }

    public var shownStatus: Status { status ?? (wordCount > 0 ? .draft : .toWrite) }

    /// Works out all that is stored about its text.
    package mutating func measure(as form: TextForm) {
        let length = TextLength(of: body, as: form)
        wordCount = length.words
        lineCount = length.lines
        linkedNames = NameLink.all(in: body).map(\.key).joined(separator: "\n")
    }
}

public enum FolderPreset: String, Choice, FieldType {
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

    var holdsNotes: Bool { self == .characters || self == .research || self == .locations }
}

public struct DocumentEdit: Edit, Sendable {
    package var changes = FieldChanges<Document>()
    /// The text was written elsewhere or earlier, so it is not among the day's words.
    public var isImported = false
    public var placement: Placement<Document>?

    public init() {}

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        isImported = try fields.flag("imported") ?? false
        placement = try fields.value("before")
    }
}

extension Document: Described {
    public static let recordDescription = RecordDescription<Document>(
        "documents", id: \.id, stamps: \.stamps,
        blank: Document(id: .init(), projectID: .init(), kind: .text, name: .untitled)
    ) {
        Field("projectID", \.projectID).ruled().noting("The Inbox, if not given.")
        Field("name", \.name).whenBlank(Title.untitled.json).searched(as: .title)
        Field("kind", \.kind).ruled().noting("A text, if not given. It cannot be changed.")
        Field("folderID", \.folderID).ruled()
        Field("preset", \.preset).hidden()
        Field("manuscript", \.isManuscript, column: "is_manuscript").ruled()
        Field.text("body", \.body).ruled().searched(as: .prose)
        Field("wordCount", \.wordCount, in: 0...Limit.textBytes).readOnly()
        Field.version(\.version)
        Field.text("synopsis", \.synopsis).searched(as: .body)
        Field("status", \.status)
        Field("wordTarget", \.wordTarget, in: WritingGoal.wordCounts)
        Field.text("notes", \.notes).searched(as: .body)
        Field("compiled", \.isCompiled, column: "is_compiled")
        Field("form", \.form).noting("Null for the one that its project and its folder give it.")
        Field("lineCount", \.lineCount, in: 0...Limit.textBytes).readOnly()
        Field("linkedNames", \.linkedNames).hidden()
        Field("upload", \.upload).hidden()
        Field.position(\.position)
    }
}
