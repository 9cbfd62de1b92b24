import HubCore
import HubSQL

extension DayOperations {
    /// What was done in my projects, the latest first. A repeat is under the day on which it was ticked.
    package func logbook(since first: Day? = nil, limit: Int) throws -> [(day: Day, placed: PlacedTodo)] {
        let mine = workspace.joinMyProject(on: "todos.project_id")
        let start = first.map(account.start(of:)) ?? .distantPast
        let oneOffs: [Completion] = try sql.all(
            """
            SELECT completions.* FROM todos INDEXED BY todos_by_done \(mine) CROSS JOIN completions ON todo_id = todos.id
            WHERE done_on BETWEEN \(first?.text ?? "") AND \(today) AND done_on NOT NULL AND todos.deleted_at IS NULL AND NOT is_occurrence
            ORDER BY done_on DESC, completed_at DESC LIMIT \(limit)
            """)
        let ticks: [Completion] = try sql.all(
            """
            SELECT completions.* FROM todos INDEXED BY todos_that_repeat \(mine) CROSS JOIN completions ON todo_id = todos.id
            WHERE rule NOT NULL AND daily_target IS NULL AND todos.deleted_at IS NULL AND is_occurrence AND NOT is_skipped
            AND completed_at >= \(start) ORDER BY completed_at DESC LIMIT \(limit)
            """)
        let dated = oneOffs.map { ($0.day, $0) } + ticks.map { (account.day(at: $0.completedAt), $0) }
        return try dated.sorted { ($0.0, $0.1.completedAt) > ($1.0, $1.1.completedAt) }.prefix(limit).map { day, tick in
            let todo = try workspace.load(tick.todoID)
            let detail =
                try tick.isOccurrence
                ? workspace.todos.detail(of: todo, on: tick.day) : workspace.todos.detail(of: todo)
            return (day, PlacedTodo(detail: detail, project: try workspace.load(todo.projectID)))
        }
    }
}
