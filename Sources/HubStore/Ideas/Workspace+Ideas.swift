import HubCore
import HubSQL

/// An idea with what its card shows.
public struct IdeaDetail: Sendable {
    public let idea: Idea
    public let tags: [IdeaTag]
    public let picture: Picture?
}

/// What was found at an idea's link.
public struct LinkPreview: Sendable {
    public let title: Title?
    public let picture: UploadHash?

    public init(title: Title?, picture: UploadHash?) {
        self.title = title
        self.picture = picture
    }
}

extension Workspace {
    /// Saves the idea at once. Its link's page is read later, by a job.
    @discardableResult
    public func addIdea(_ id: Idea.ID = .init(), _ edit: IdeaEdit) throws -> Idea {
        var idea = Idea(id: id, projectID: try container(edit.projectID ?? account.inboxID, field: "projectID").id)
        try idea.apply(edit)
        idea = try insert(idea)
        try setTags(of: idea, to: edit.tags ?? [])
        if idea.preview == .waiting { try enqueue(.linkPreview, subject: id.text) }
        return idea
    }

    @discardableResult
    public func updateIdea(_ id: Idea.ID, _ edit: IdeaEdit) throws -> Idea {
        let stored = try editable(id)
        var idea = stored
        try idea.apply(edit)
        if let project = edit.projectID, project != idea.projectID {
            idea.projectID = try container(project, field: "projectID").id
        }
        if edit.tags != nil || idea.projectID != stored.projectID {
            try setTags(of: idea, to: edit.tags ?? tags(of: id).map(\.name))
        }
        if idea.link != stored.link && idea.link != nil { try enqueue(.linkPreview, subject: id.text) }
        return try save(idea)
    }

    /// Asks for the link's page to be read again.
    @discardableResult
    public func retryPreview(of id: Idea.ID) throws -> Idea {
        var idea = try editable(id)
        guard idea.link != nil else { throw Refusal(.blank, field: "url") }
        idea.preview = .waiting
        try enqueue(.linkPreview, subject: id.text)
        return try save(idea)
    }

    /// The link whose page is still to be read. The idea may be in the trash, from which it may come back.
    public func linkAwaitingPreview(of id: Idea.ID) throws -> WebLink? {
        let idea = try editable(id)
        return idea.preview == .ready ? nil : idea.link
    }

    /// Fills in what the idea lacks, or with nil notes that the page could not be read. What people typed stays.
    public func setPreview(_ preview: LinkPreview?, of id: Idea.ID, readFrom link: WebLink) throws {
        var idea = try editable(id)
        guard idea.link == link else { return }
        idea.title = idea.title ?? preview?.title
        idea.picture = idea.picture ?? preview?.picture
        idea.preview = preview == nil ? .failed : .ready
        try save(idea)
    }

    /// A project's ideas, newest first.
    public func ideas(in project: Project.ID) throws -> [IdeaDetail] {
        try require(.view, in: project)
        return try records(in: project, orderedBy: "rowid DESC").map(detail(of:))
    }

    public func detail(of idea: Idea) throws -> IdeaDetail {
        IdeaDetail(idea: idea, tags: try tags(of: idea.id), picture: try idea.picture.flatMap(picture))
    }
}
