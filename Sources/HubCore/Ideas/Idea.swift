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
        boardX = edit.boardX ?? boardX
        boardY = edit.boardY ?? boardY
        if let newLink = edit.link.map({ $0?.withoutTracking }), newLink != link {
            if link != nil { picture = nil }
            link = newLink
            preview = link == nil ? nil : .waiting
        }
        title = edit.title ?? title
        notes = edit.notes?.applied(to: notes) ?? notes
        picture = edit.picture ?? picture
        guard !label.isEmpty || picture != nil else { throw Refusal(.emptyIdea, field: "url") }
    }
}

/// How far the reading of a link's page has got.
public enum PreviewState: String, Choice {
    case waiting, ready, failed
    /// The site asks for a sign-in or for consent, so the card needs a title and a picture from its owner.
    case walled
}

public enum IdeaLayout: String, Choice {
    case grid, list, board
}

public struct IdeaEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var link: WebLink??
    public var title: Title??
    public var notes: TextEdit?
    public var picture: UploadHash??
    /// All of the idea's tags, by name. A name that the project lacks makes a new tag.
    public var tags: [Title]?
    public var boardX: Int??
    public var boardY: Int??

    public init() {}

    /// For a new idea from a person, who may put a link where the title goes, or words where the link goes.
    public init(sorting fields: Fields) throws {
        var values = fields.values
        let (url, title): (String?, String?) = try (fields.optional("url"), fields.optional("title"))
        if let url, title == nil, (try? WebLink(url)) == nil, !url.contains("://") {
            (values["url"], values["title"]) = (nil, .string(url))
        } else if let title, url == nil, title.wholeMatch(of: /\s*https?:\/\/\S+\s*/) != nil {
            (values["url"], values["title"]) = (.string(title), nil)
        }
        try self.init(Fields(values))
    }

    public init(_ fields: Fields) throws {
        projectID = try fields.optional("projectID")
        link = try fields.clearable("url")
        title = try fields.clearable("title")
        notes = try fields.text("notes")
        if try fields.flag("hasPicture") == false { picture = .some(nil) }
        boardX = try fields.clearableInteger("boardX", in: Idea.boardPlaces)
        boardY = try fields.clearableInteger("boardY", in: Idea.boardPlaces)
        tags = try fields.list("tags") { try IdeaTag.names(in: String(json: $0)) }?.flatMap { $0 }
        guard tags?.count ?? 0 <= Limit.itemCount else { throw Refusal(.overLimit(.items), field: "tags") }
    }
}
