import Foundation

public struct IdeaTag: Identifiable, Hashable, Sendable {
    public var id: Identifier<IdeaTag>
    public var projectID: Project.ID
    public var name: Title
    public var color: Tint
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title, color: Tint) {
        self.id = id
        self.projectID = projectID
        self.name = name
        self.color = color
    }

    /// The names in "flowers, table setting" or "#flowers #table".
    static func names(in text: String) throws -> [Title] {
        try " \(text)".replacing(" #", with: ",").split(separator: ",")
            .filter { !$0.allSatisfy(\.isWhitespace) }.map { try Title(String($0)) }
    }
}

public struct IdeaTagEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var name: Title?
    public var color: Tint?
    /// Another tag, which takes this one's ideas. This one then goes to the trash.
    public var mergeInto: IdeaTag.ID?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        // A comma would cut the name in two wherever tags are typed as a list.
        name = try fields.value("name").map { (name: Title) in
            try Refusal.naming("name") { try Title(IdeaTag.names(in: name.text).map(\.text).joined(separator: " ")) }
        }
        color = try fields.optional("color")
        mergeInto = try fields.optional("mergeInto")
    }
}
