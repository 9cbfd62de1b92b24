/// Someone whom a project pays.
public struct Vendor: Identifiable, Hashable, Sendable {
    public var id: Identifier<Vendor>
    public var projectID: Project.ID
    public var name: Title
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title) {
        self.id = id
        self.projectID = projectID
        self.name = name
    }
}

public struct VendorEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var name: Title?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        name = try fields.value("name")
    }
}
