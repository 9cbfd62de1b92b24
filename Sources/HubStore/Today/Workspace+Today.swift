import HubCore
import HubSQL

/// A todo shown away from its checklist.
public struct PlacedTodo: Sendable {
    public let detail: TodoDetail
    public let project: Project
}

extension Workspace {
    /// The open todos of the Inbox and of active projects: the earliest day first, then the highest priority.
    /// Those without a day come last.
    public func urgentTodos(limit: Int) throws -> [PlacedTodo] {
        let todos: [Todo] = try sql.all(
            """
            SELECT todos.* FROM todos \(joinMyProject(on: "todos.project_id"))
            WHERE done_on IS NULL AND todos.deleted_at IS NULL AND project.status = \(ProjectStatus.active)
            ORDER BY due_day IS NULL, due_day, priority DESC, due_time IS NULL, due_time LIMIT \(limit)
            """)
        return try todos.map { try PlacedTodo(detail: detail(of: $0), project: load($0.projectID)) }
    }
}
