import HubCore
import HubSQL

/// A client indents a task, or takes it out from under another. It cannot see most of what a todo holds.
extension CalendarOperations {
    /// A todo that holds nothing but its title can become a subtask. Any other stays a todo.
    public func demote(_ todo: Todo, under parent: Todo.ID) throws -> Subtask? {
        guard todo.id != parent, try holdsOnlyItsTitle(todo) else { return nil }
        var edit = SubtaskEdit(title: todo.title)
        edit.todoID = parent
        edit.isDone = todo.isDone
        let subtask = try workspace.todos.addSubtask(.init(), edit)
        try forgetTask(RecordKey(todo.id))
        return subtask
    }

    /// For a task that goes on as another record, which takes its names. It goes to the trash, unless this action made it.
    public func forgetTask(_ key: RecordKey) throws {
        try workspace.require(.edit, to: key)
        try sql.run("DELETE FROM task_identities WHERE record_id = \(key.id)")
        guard try !wasMadeJustNow(key) else { return try workspace.purge(key) }
        try setIdentity(TaskIdentity(ofRecord: Identifier<TaskIdentity>().text), of: key)
        try workspace.trash(key)
    }

    /// It goes by the description and the list of kinds, so a field or a kind that is added later counts too.
    private func holdsOnlyItsTitle(_ todo: Todo) throws -> Bool {
        var bare = Todo(id: todo.id, projectID: todo.projectID, checklistID: todo.checklistID, title: todo.title)
        bare.position = todo.position
        bare.doneOn = todo.doneOn
        bare.stamps = todo.stamps
        guard todo == bare else { return false }
        guard try !wasMadeJustNow(RecordKey(todo.id)) else { return true }
        let mentions: [SQL] = RecordKind.allCases.flatMap { kind in
            kind.traits.table.columns.filter { ["todo_id", "target_id", "holder_id", "blocker_id"].contains($0.name) }
                .map { column in
                    "SELECT 1 FROM \(kind.table) WHERE \(SQL(name: column.name)) = \(todo.id)"
                }
        }
        return try !sql.exists(SQL(joining: mentions, with: " UNION ALL "))
    }

    private func wasMadeJustNow(_ key: RecordKey) throws -> Bool {
        try sql.exists(
            "SELECT 1 FROM changes WHERE action = \(workspace.actionNumber) AND record_id = \(key.id) AND operation = 'insert'"
        )
    }
}
