public struct Checklist: Identifiable, Hashable, Sendable {
    public var id: Identifier<Checklist>
    public var projectID: Project.ID
    /// Nil for the list that a project starts with, which each reader sees named in their own language.
    public var title: Title?
    public var countsInProgress = true
    public var position = 0
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID) {
        self.id = id
        self.projectID = projectID
    }
}

public struct ChecklistEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var title: Title?
    public var countsInProgress: Bool?
    public var placement: Placement<Checklist>?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        title = try fields.value("title")
        countsInProgress = try fields.flag("countsInProgress")
        placement = try fields.value("before")
    }
}

/// How many of some things are done.
public struct Tally: Hashable, Sendable {
    public let done: Int
    public let total: Int

    public init(done: Int, total: Int) {
        self.done = done
        self.total = total
    }

    /// Rounded down, so that 100 means all. With nothing to count there is no percentage.
    public var percent: Int? { total == 0 ? nil : done * 100 / total }
}
