import Foundation
import HubRules

/// A tag of ideas and of todos.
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

    static func names(in text: String) throws -> [Title] { try TagNames.all(in: text).map { try Title($0) } }

    /// Nil if the field was not sent.
    static func names(in fields: Fields, _ field: String) throws -> [Title]? {
        let all = try fields.list(field) { try names(in: String(json: $0)) }?.flatMap { $0 }
        guard (all?.count ?? 0) <= Limit.itemCount else { throw Refusal(.overLimit(.items), field: field) }
        return all
    }
}

public struct IdeaTagEdit: Edit, Sendable {
    package var changes = FieldChanges<IdeaTag>()
    /// Another tag, which takes this one's ideas and todos. This one then goes to the trash.
    public var mergeInto: IdeaTag.ID?

    public init() {}

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        mergeInto = try fields.optional("mergeInto")
        // A comma would cut the name in two wherever tags are typed as a list.
        name = try name.map { name in
            try Refusal.naming("name") { try Title(IdeaTag.names(in: name.text).map(\.text).joined(separator: " ")) }
        }
    }
}

extension IdeaTag: Described {
    public static let recordDescription = RecordDescription<IdeaTag>(
        "idea_tags", id: \.id, stamps: \.stamps,
        blank: IdeaTag(id: .init(), projectID: .init(), name: .untitled, color: .slate)
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("name", \.name).required()
        Field.derived("name_key") { $0.name.key }
        Field("color", \.color).ignoringBlank()
    }
}
