import HubCore

extension Workspace {
    public enum QuickAdded {
        case todo(Todo)
        case idea(Idea)
    }
}

extension TodoOperations {
    /// Reads a typed line. Its days count from when it was typed, which for one that waited offline is not now.
    public func readQuickAdd(
        _ text: String, for edit: TodoEdit, today: Day? = nil, ignoring ignored: Set<QuickAdd.Part> = []
    ) throws -> QuickAdd {
        let home =
            try edit.projectID ?? edit.checklistID.map { try workspace.container($0, field: "checklistID").projectID }
            ?? account.inboxID
        return QuickAdd(
            text, home: try workspace.container(home, field: "projectID"),
            projects: try text.contains("#") ? workspace.projects.destinations() : [],
            account: account,
            today: today ?? workspace.dayOfAction, now: account.minuteOfDay(at: workspace.madeAt),
            tags: try text.contains("@") ? workspace.tags.mine().map(\.name) : [], ignoring: ignored)
    }

    /// Reads a line and saves it. Answers whether it was a link that is there already.
    @discardableResult
    package func add(typed text: String, id: Todo.ID, _ edit: TodoEdit, ignoring ignored: Set<QuickAdd.Part>) throws
        -> Bool
    {
        let line = try readQuickAdd(text, for: edit, ignoring: ignored)
        if let idea = try idea(from: line, edit) {
            return try workspace.ideas.addOnce(Idea.ID(stored: id.text), idea).id.text != id.text
        }
        try add(line, id: id, edit)
        return false
    }

    /// Saves the line as a todo with the other fields of `edit`, or as an idea if it holds a link.
    @discardableResult
    public func add(_ line: QuickAdd, id: Todo.ID, _ edit: TodoEdit) throws -> Workspace.QuickAdded {
        if let idea = try idea(from: line, edit) {
            return .idea(try workspace.ideas.add(Idea.ID(stored: id.text), idea))
        }
        var edit = edit
        try line.apply(to: &edit)
        return .todo(try add(id, edit))
    }

    private func idea(from line: QuickAdd, _ edit: TodoEdit) throws -> IdeaEdit? {
        guard let link = line.link else { return nil }
        var idea = IdeaEdit()
        idea.projectID =
            try line.project?.id ?? edit.projectID
            ?? edit.checklistID.map { try workspace.container($0, field: "checklistID").projectID }
        idea.link = link
        idea.title = Title(shortening: line.title)
        idea.notes = edit.notes
        idea.tags = edit.tags
        return idea
    }
}
