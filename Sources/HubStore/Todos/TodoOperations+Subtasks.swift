import HubCore
import HubSQL

extension TodoOperations {
    @discardableResult
    public func addSubtask(_ id: Subtask.ID = .init(), _ edit: SubtaskEdit) throws -> Subtask {
        let todo = try workspace.container(edit.todoID, field: "todoID")
        var subtask = Subtask(id: id, todoID: todo.id, title: try edit.title.required("title"))
        edit.changes.apply(to: &subtask)
        subtask.isDone = edit.isDone ?? false
        subtask.position = try workspace.position(edit.placement, where: "todo_id = \(todo.id)")
        return try workspace.insert(subtask)
    }

    @discardableResult
    public func updateSubtask(_ id: Subtask.ID, _ edit: SubtaskEdit) throws -> Subtask {
        var subtask = try workspace.editable(id)
        guard (edit.todoID ?? subtask.todoID) == subtask.todoID else { throw Refusal(.otherProject, field: "todoID") }
        edit.changes.apply(to: &subtask)
        if let isDone = edit.isDone, try !tickOccurrence(of: subtask, isDone: isDone, on: edit.occurrence) {
            subtask.isDone = isDone
        }
        if edit.placement != nil {
            subtask.position = try workspace.position(edit.placement, where: "todo_id = \(subtask.todoID)")
        }
        return try workspace.save(subtask)
    }

    /// A repeat's subtasks start fresh each time, so their ticks belong to a day. False if the todo does not repeat.
    private func tickOccurrence(of subtask: Subtask, isDone: Bool, on named: Day?) throws -> Bool {
        let todo = try workspace.load(subtask.todoID)
        guard todo.series != nil else { return false }
        guard
            let day = try named.map({ todo.series?.schedule.place(of: $0.civil) ?? $0.civil }).map(Day.init(civil:))
                ?? workspace.repeats.currentOccurrence(of: todo, on: workspace.dayOfAction)?.day
        else { return true }
        let tick: SQL = "subtask_id = \(subtask.id) AND day = \(day)"
        if !isDone {
            try workspace.repeats.eraseParts(.subtaskTick, of: todo.id, where: tick)
        } else if try !sql.exists("SELECT 1 FROM subtask_ticks WHERE \(tick)") {
            try workspace.insertPart(.subtaskTick, ["todo_id": todo.id, "subtask_id": subtask.id, "day": day])
        }
        return true
    }

    func subtasks(of todo: Todo.ID) throws -> [Subtask] {
        try sql.all("SELECT * FROM subtasks WHERE todo_id = \(todo) AND deleted_at IS NULL ORDER BY position")
    }

    func replaceSubtasks(of todo: Todo.ID, with list: [(id: Subtask.ID?, edit: SubtaskEdit)]) throws {
        let existing = try subtasks(of: todo).map(\.id)
        let keepsOrder = list.prefix(existing.count).map(\.id) == existing
        for id in existing where !list.contains(where: { $0.id == id }) { try workspace.trash(RecordKey(id)) }
        for (id, var edit) in list {
            edit.todoID = todo
            edit.placement = keepsOrder ? nil : .end
            if let id, existing.contains(id) {
                try updateSubtask(id, edit)
            } else {
                try addSubtask(id ?? .init(), edit)
            }
        }
    }
}
