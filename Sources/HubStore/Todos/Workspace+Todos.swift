import HubCore
import HubSQL

extension Workspace {
    /// Adds a todo to the checklist named, else to its project's first, else to the Inbox.
    @discardableResult
    public func addTodo(_ id: Todo.ID = .init(), _ edit: TodoEdit) throws -> Todo {
        let checklist = try destination(for: edit) ?? firstChecklist(in: account.inboxID)
        var todo = Todo(
            id: id, projectID: checklist.projectID, checklistID: checklist.id, title: try edit.title.required("title"))
        try apply(edit, to: &todo)
        todo.position = try position(edit.placement, where: "checklist_id = \(checklist.id)")
        try insert(todo)
        if let assignee = todo.assigneeID { try tellMembers(.assigned, of: todo, only: assignee) }
        try tellMembers(.added, of: todo)
        return try applyParts(of: edit, to: id)
    }

    @discardableResult
    public func updateTodo(_ id: Todo.ID, _ edit: TodoEdit) throws -> Todo {
        if edit.isPersonal {
            try require(.view, to: RecordKey(id))
            return try applyParts(of: edit, to: id)
        }
        let stored = try editable(id)
        var todo = stored
        if edit.checklistID != nil || edit.projectID ?? todo.projectID != todo.projectID,
            let checklist = try destination(for: edit)
        {
            todo.checklistID = checklist.id
        }
        try apply(edit, to: &todo)
        // With nothing recorded yet, a new rule only corrects the old one.
        if todo.rule != stored.rule || todo.habit != stored.habit {
            let past = try history(of: stored)
            if !past.marks.isEmpty || !past.counts.isEmpty { todo.remember(stored, today: account.day(at: madeAt)) }
        }
        if edit.placement != nil || todo.checklistID != stored.checklistID {
            todo.position = try position(edit.placement, where: "checklist_id = \(todo.checklistID)")
        }
        try save(todo)
        if let assignee = todo.assigneeID, assignee != stored.assigneeID {
            try tellMembers(.assigned, of: todo, only: assignee)
        }
        if todo.projectID != stored.projectID { try unlinkExpenses(from: todo) }
        return try applyParts(of: edit, to: id)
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
        if todo.dueDay == nil && todo.rule != nil { todo.dueDay = today }
        if todo.dueDay == nil && todo.daysBeforeTarget == nil { todo.dueTime = nil }
        if todo.rule?.recurrence == nil { todo.habit = nil }
        if let assignee = todo.assigneeID, try !isMember(assignee, of: todo.projectID) { todo.assigneeID = nil }
        try mapCategory(of: &todo)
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

    private func apply(_ edit: TodoEdit, to todo: inout Todo) throws {
        let (project, categoryBefore) = (try load(load(todo.checklistID).projectID), todo.categoryID)
        try todo.apply(edit, in: project, today: account.day(at: madeAt), zone: timeZone(of: project).zone)
        if let assignee = todo.assigneeID, try !isMember(assignee, of: project.id) {
            guard edit.assigneeID == nil || action.isLate else { throw Refusal(.notAMember, field: "assigneeID") }
            todo.assigneeID = nil
        }
        if let category = edit.categoryID ?? nil, category != categoryBefore {
            try require(RecordKey(category), field: "categoryID", in: project.id)
        }
        try mapCategory(of: &todo)
    }

    /// A todo that has moved takes the category of the same name in its new project.
    private func mapCategory(of todo: inout Todo) throws {
        guard let old = try todo.categoryID.map({ try load($0) }), old.projectID != todo.projectID else { return }
        todo.categoryID = try old.stamps.deleted == nil ? category(named: old.name, in: todo.projectID).id : nil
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
        let todo = try load(id)
        // A todo that was done and now repeats is open again.
        if todo.isDone && todo.series != nil { try eraseParts(.completion, of: id, where: "NOT is_occurrence") }
        if let subtasks = edit.subtasks { try replaceSubtasks(of: id, with: subtasks) }
        if let platforms = edit.platforms { try setPlatforms(platforms, of: id) }
        if let isDone = edit.isDone { try setDone(isDone, of: load(id), occurrence: edit.occurrence) }
        if let reminder = edit.reminder { try setReminder(reminder, of: RecordKey(id)) }
        if let isHidden = edit.isHiddenFromCalendar { try setHiddenFromCalendar(isHidden, id) }
        return try load(id)
    }

}
