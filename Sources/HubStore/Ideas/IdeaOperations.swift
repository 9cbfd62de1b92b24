import HubCore
import HubSQL

/// What was found at an idea's link.
public struct LinkPreview: Sendable {
    public let title: Title?
    public let picture: UploadHash?

    /// Where a short link led.
    public let target: WebLink?
    public let isWalled: Bool

    public init(title: Title?, picture: UploadHash?, target: WebLink? = nil, isWalled: Bool = false) {
        self.target = target
        self.isWalled = isWalled
        self.title = title
        self.picture = picture
    }
}

extension IdeaOperations {
    /// Saves the idea at once. Its link's page is read later, by a job.
    @discardableResult
    public func add(_ id: Idea.ID = .init(), _ edit: IdeaEdit) throws -> Idea {
        var idea = Idea(
            id: id, projectID: try workspace.container(edit.projectID ?? account.inboxID, field: "projectID").id)
        try idea.apply(edit)
        idea = try workspace.insert(idea)
        try workspace.tags.set(edit.tags ?? [], on: RecordKey(id), in: idea.projectID)
        if idea.preview == .waiting { try workspace.enqueue(.linkPreview, subject: id.text) }
        return idea
    }

    /// A link that the project has already is not added again. Whatever came with it joins the idea that is there.
    @discardableResult
    package func addOnce(_ id: Idea.ID, _ edit: IdeaEdit) throws -> Idea {
        let project = try workspace.container(edit.projectID ?? account.inboxID, field: "projectID").id
        let identity = (edit.link ?? nil)?.withoutTracking.identity
        guard
            let known: Idea = try sql.first(
                "SELECT * FROM ideas WHERE project_id = \(project) AND link_key = \(identity) AND deleted_at IS NULL")
        else { return try add(id, edit) }
        var more = IdeaEdit()
        let title = edit.title ?? nil
        let words = [known.title == nil ? nil : title?.text, edit.notes?.text].compactMap { $0 }
        let newWords = words.filter { !$0.isEmpty && $0 != known.title?.text && !known.notes.contains($0) }
        if known.title == nil { more.title = title }
        more.notes = try TextEdit(([known.notes] + newWords).filter { !$0.isEmpty }.joined(separator: "\n\n"))
        more.picture = (edit.picture ?? nil) ?? known.picture
        more.tags = try workspace.tags.all(on: RecordKey(known.id)).map(\.name) + (edit.tags ?? [])
        return try update(known.id, more)
    }

    @discardableResult
    public func update(_ id: Idea.ID, _ edit: IdeaEdit) throws -> Idea {
        let stored = try workspace.editable(id)
        var idea = stored
        try idea.apply(edit)
        if let project = edit.projectID, project != idea.projectID {
            idea.projectID = try workspace.container(project, field: "projectID").id
            idea.boardX = nil
            idea.boardY = nil
        }
        if edit.tags != nil || idea.projectID != stored.projectID {
            try workspace.tags.set(edit.tags, on: RecordKey(id), in: idea.projectID)
        }
        if idea.link != stored.link && idea.link != nil { try workspace.enqueue(.linkPreview, subject: id.text) }
        return try workspace.save(idea)
    }

    /// Asks for the link's page to be read again.
    @discardableResult
    public func retryPreview(of id: Idea.ID) throws -> Idea {
        var idea = try workspace.editable(id)
        guard idea.link != nil else { throw Refusal(.blank, field: "url") }
        idea.preview = .waiting
        try workspace.enqueue(.linkPreview, subject: id.text)
        return try workspace.save(idea)
    }

    /// The link whose page is still to be read. The idea may be in the trash, from which it may come back.
    public func linkAwaitingPreview(of id: Idea.ID) throws -> WebLink? {
        let idea = try workspace.editable(id)
        return idea.preview == .ready ? nil : idea.link
    }

    /// Fills in what the idea lacks, or with nil notes that the page could not be read. What people typed stays.
    public func setPreview(_ preview: LinkPreview?, of id: Idea.ID, readFrom link: WebLink) throws {
        var idea = try workspace.editable(id)
        guard idea.link == link else { return }
        idea.title = idea.title ?? preview?.title
        idea.picture = idea.picture ?? preview?.picture
        idea.link = preview?.target ?? link
        idea.preview = preview.map { $0.isWalled ? .walled : .ready } ?? .failed
        try workspace.save(idea)
    }

    /// Makes a todo with the idea's title, notes, link and picture. `list` names a checklist for it, which is made if need be.
    @discardableResult
    public func addTodo(_ id: Todo.ID = .init(), from ideaID: Idea.ID, _ edit: TodoEdit, list: Title? = nil) throws
        -> Todo
    {
        let idea = try workspace.container(ideaID, field: "ideaID")
        var edit = edit
        edit.projectID = idea.projectID
        edit.title = edit.title ?? Title(shortening: idea.label) ?? .untitled
        edit.notes = try edit.notes ?? TextEdit(idea.notes)
        if let list { edit.checklistID = try workspace.todos.checklist(named: list, in: idea.projectID).id }
        var todo = try workspace.todos.add(id, edit)
        todo.ideaID = idea.id
        todo.link = idea.link
        todo.picture = todo.picture ?? idea.picture
        return try workspace.save(todo)
    }
}
