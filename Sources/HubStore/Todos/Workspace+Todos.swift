import HubCore
import HubSQL

extension Workspace {
    /// Adds a todo to the checklist named, else to its project's first, else to the Inbox.
    @discardableResult
    public func addTodo(_ id: Todo.ID = .init(), _ edit: TodoEdit) throws -> Todo {
        let checklist = try destination(for: edit) ?? firstChecklist(in: account.inboxID)
        var todo = Todo(
            id: id, projectID: checklist.projectID, checklistID: checklist.id, title: try edit.title.required("title"))
        try todo.apply(edit, currency: load(todo.projectID).currency)
        todo.position = try position(edit.placement, where: "checklist_id = \(checklist.id)")
        try insert(todo)
        return try applyParts(of: edit, to: id)
    }

    @discardableResult
    public func updateTodo(_ id: Todo.ID, _ edit: TodoEdit) throws -> Todo {
        let stored = try editable(id)
        var todo = stored
        if edit.checklistID != nil || edit.projectID ?? todo.projectID != todo.projectID,
            let checklist = try destination(for: edit)
        {
            (todo.projectID, todo.checklistID) = (checklist.projectID, checklist.id)
        }
        try todo.apply(edit, currency: load(todo.projectID).currency)
        if edit.placement != nil || todo.checklistID != stored.checklistID {
            todo.position = try position(edit.placement, where: "checklist_id = \(todo.checklistID)")
        }
        try save(todo)
        if todo.projectID != stored.projectID { try unlinkExpenses(from: todo) }
        return try applyParts(of: edit, to: id)
    }

    /// Records that the todo was done on `day`, in place of any other day.
    @discardableResult
    public func complete(_ id: Todo.ID, on day: Day) throws -> Todo {
        if try editable(id).doneOn != day {
            try eraseCompletions(of: id, where: "1")
            try insert(Completion(todoID: id, day: day, accountID: account.id, completedAt: madeAt))
        }
        return try load(id)
    }

    public func removeCompletion(of id: Todo.ID, on day: Day) throws -> Todo {
        try require(.edit, to: RecordKey(id))
        try eraseCompletions(of: id, where: "day = \(day)")
        return try load(id)
    }

    /// A project's todos, open ones first.
    public func todos(in project: Project.ID) throws -> [Todo] {
        try require(.view, in: project)
        return try records(in: project, orderedBy: "done_on NOT NULL, rowid")
    }

    /// A todo that is not in the trash belongs in a checklist that is not, and in that checklist's project.
    func settleTodo(_ id: Todo.ID) throws {
        var todo = try load(id)
        todo.projectID = try load(todo.checklistID).projectID
        if todo.dueDay == nil { todo.dueTime = nil }
        try save(todo)
        try unlinkExpenses(from: todo)
        if try isMarkedDeleted(RecordKey(todo.checklistID)) { try rehome(id) }
    }

    func rehome(_ id: Todo.ID) throws {
        var todo = try load(id)
        todo.checklistID = try firstChecklist(in: todo.projectID).id
        todo.position = try position(before: nil, among: .todo, where: "checklist_id = \(todo.checklistID)")
        try save(todo)
    }

    private func destination(for edit: TodoEdit) throws -> Checklist? {
        let project = try edit.projectID.map { try container($0, field: "projectID").id }
        guard edit.checklistID != nil else { return try project.map(firstChecklist) }
        let checklist = try container(edit.checklistID, field: "checklistID")
        guard project ?? checklist.projectID == checklist.projectID else {
            throw Refusal(.otherProject, field: "checklistID")
        }
        return checklist.stamps.deleted == nil ? checklist : try firstChecklist(in: checklist.projectID)
    }

    /// The parts of an edit that are stored beside the todo.
    private func applyParts(of edit: TodoEdit, to id: Todo.ID) throws -> Todo {
        if let subtasks = edit.subtasks { try replaceSubtasks(of: id, with: subtasks) }
        if edit.isDone == false { try eraseCompletions(of: id, where: "1") }
        if edit.isDone == true, try !load(id).isDone { try complete(id, on: account.day(at: madeAt)) }
        return try load(id)
    }

    private func eraseCompletions(of todo: Todo.ID, where condition: SQL) throws {
        for id: Completion.ID in try sql.column("SELECT id FROM completions WHERE todo_id = \(todo) AND \(condition)") {
            try erase(RecordKey(id))
        }
    }
}
