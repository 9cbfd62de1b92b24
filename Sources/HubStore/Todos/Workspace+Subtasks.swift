import HubCore
import HubSQL

extension Workspace {
    @discardableResult
    public func addSubtask(_ id: Subtask.ID = .init(), _ edit: SubtaskEdit) throws -> Subtask {
        let todo = try container(edit.todoID, field: "todoID")
        var subtask = Subtask(id: id, todoID: todo.id, title: try edit.title.required("title"))
        subtask.isDone = edit.isDone ?? false
        subtask.position = try position(edit.placement, where: "todo_id = \(todo.id)")
        return try insert(subtask)
    }

    @discardableResult
    public func updateSubtask(_ id: Subtask.ID, _ edit: SubtaskEdit) throws -> Subtask {
        var subtask = try editable(id)
        guard edit.todoID ?? subtask.todoID == subtask.todoID else { throw Refusal(.otherProject, field: "todoID") }
        subtask.title = edit.title ?? subtask.title
        subtask.isDone = edit.isDone ?? subtask.isDone
        if edit.placement != nil {
            subtask.position = try position(edit.placement, where: "todo_id = \(subtask.todoID)")
        }
        return try save(subtask)
    }

    public func detail(of todo: Todo) throws -> TodoDetail {
        TodoDetail(todo: todo, subtasks: try subtasks(of: todo.id))
    }

    func subtasks(of todo: Todo.ID) throws -> [Subtask] {
        try sql.all("SELECT * FROM subtasks WHERE todo_id = \(todo) AND deleted_at IS NULL ORDER BY position")
    }

    func replaceSubtasks(of todo: Todo.ID, with list: [(id: Subtask.ID?, edit: SubtaskEdit)]) throws {
        let existing = try subtasks(of: todo).map(\.id)
        let keepsOrder = list.prefix(existing.count).map(\.id) == existing
        for id in existing where !list.contains(where: { $0.id == id }) { try trash(RecordKey(id)) }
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
