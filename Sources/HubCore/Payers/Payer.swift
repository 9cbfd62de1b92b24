/// Somebody who pays for a project. They need no account.
public struct Payer: Identifiable, Hashable, Sendable {
    public var id: Identifier<Payer>
    public var projectID: Project.ID
    public var name: Title
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title = .untitled) {
        self.id = id
        self.projectID = projectID
        self.name = name
    }
}

extension Payer: Described {
    public static let recordDescription = RecordDescription<Payer>(
        "payers", id: \.id, stamps: \.stamps, blank: Payer(id: .init(), projectID: .init())
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("name", \.name).required().searched(as: .title)
        Field.derived("name_key") { $0.name.key }
    }
}
