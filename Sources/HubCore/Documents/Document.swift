/// A file that was uploaded to a project.
public struct Document: Identifiable, Hashable, Sendable {
    public var id: Identifier<Document>
    public var projectID: Project.ID
    public var name: Title
    public var upload: UploadHash?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title) {
        self.id = id
        self.projectID = projectID
        self.name = name
    }
}
