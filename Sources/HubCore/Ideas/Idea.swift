import Foundation

public struct Idea: Identifiable, Hashable, Sendable {
    public var id: Identifier<Idea>
    public var projectID: Project.ID
    public var link: WebLink?
    public var title: Title?
    public var notes = ""
    public var picture: UploadHash?
    /// Nil for an idea without a link.
    public var preview: PreviewState?
    /// Its place on the board, in points. Nil until it has been moved there.
    public var boardX: Int?
    public var boardY: Int?
    public var stamps = Stamps()

    public static let boardPlaces = -100_000...100_000

    public init(id: ID, projectID: Project.ID) {
        self.id = id
        self.projectID = projectID
    }

    /// What to call it, also before its page has given it a title.
    public var label: String { title?.text ?? link?.domain ?? Title(shortening: notes)?.text ?? "" }

    public mutating func apply(_ edit: IdeaEdit) throws {
        if let newLink = edit.link.map({ $0?.withoutTracking }), newLink != link {
            if link != nil { picture = nil }
            link = newLink
            preview = link == nil ? nil : .waiting
        }
        edit.changes.apply(to: &self)
        guard !label.isEmpty || picture != nil else { throw Refusal(.emptyIdea, field: "url") }
    }
}

/// How far the reading of a link's page has got.
public enum PreviewState: String, Choice, FieldType {
    case waiting, ready, failed
    /// The site asks for a sign-in or for consent, so the card needs a title and a picture from its owner.
    case walled
}

public enum IdeaLayout: String, Choice, FieldType {
    case grid, list, board
}

public struct IdeaEdit: Edit, Sendable {
    package var changes = FieldChanges<Idea>()
    /// All of the idea's tags, by name. A name that the project lacks makes a new tag.
    public var tags: [Title]?

    public init() {}

    /// For a new idea from a person, who may put a link where the title goes, or words where the link goes.
    public init(sorting fields: Fields) throws {
        var values = fields.values
        let url: String? = try fields.optional("url")
        let title: String? = try fields.optional("title")
        if let url, title == nil, (try? WebLink(url)) == nil, !url.contains("://") {
            values["url"] = nil
            values["title"] = .string(url)
        } else if let title, url == nil, title.wholeMatch(of: /\s*https?:\/\/\S+\s*/) != nil {
            (values["url"], values["title"]) = (.string(title), nil)
        }
        try self.init(Fields(values))
    }

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        tags = try IdeaTag.names(in: fields, "tags")
    }
}

extension Idea: Described {
    public static let recordDescription = RecordDescription<Idea>(
        "ideas", id: \.id, stamps: \.stamps, blank: Idea(id: .init(), projectID: .init())
    ) {
        Field("projectID", \.projectID).ruled().ignoringBlank().noting("The Inbox, if not given.")
        Field("url", \.link).ruled()
        Field.derived("source") { $0.link?.source }
        Field.derived("link_key") { $0.link?.identity }
        Field("title", \.title).searched(as: .title).noting("If not given, it comes from the link's page.")
        Field.text("notes", \.notes).searched(as: .body)
        Field.picture("hasPicture", \.picture, column: "picture")
        Field("preview", \.preview).readOnly().noting("How far the reading of the link's page has got.")
        Field("boardX", \.boardX, in: boardPlaces)
        Field("boardY", \.boardY, in: boardPlaces)
    }
}
