import HubCore
import HubSQL

extension DayOperations {
    /// What was done in my projects, the latest first. A repeat is under the day on which it was ticked.
    package func logbook(since first: Day? = nil, limit: Int) throws -> [(day: Day, placed: PlacedTodo)] {
        try ticks(since: first, through: today, limit: limit).map { ($0.day, try place($0.tick)) }
    }

    func ticks(since first: Day?, through last: Day, limit: Int) throws -> [(day: Day, tick: Completion)] {
        let mine = workspace.joinMyProject(on: "todos.project_id")
        let oneOffs: [Completion] = try sql.all(
            """
            SELECT completions.* FROM todos INDEXED BY todos_by_done \(mine) CROSS JOIN completions ON todo_id = todos.id
            WHERE done_on BETWEEN \(first?.text ?? "") AND \(last) AND done_on NOT NULL AND todos.deleted_at IS NULL AND NOT is_occurrence
            ORDER BY done_on DESC, completed_at DESC LIMIT \(limit)
            """)
        // Once the list is full, nothing older can be in it.
        let oldest = oneOffs.count == limit ? oneOffs.last?.day : first
        let start = oldest.map(account.start(of:)) ?? .distantPast
        let ticks: [Completion] = try sql.all(
            """
            SELECT completions.* FROM todos INDEXED BY todos_that_repeat \(mine) CROSS JOIN completions ON todo_id = todos.id
            WHERE rule NOT NULL AND daily_target IS NULL AND todos.deleted_at IS NULL AND is_occurrence AND NOT is_skipped
                AND completed_at >= \(start) AND completed_at < \(account.start(of: last + 1))
            ORDER BY completed_at DESC LIMIT \(limit)
            """)
        let dated: [(day: Day, tick: Completion)] =
            oneOffs.map { ($0.day, $0) } + ticks.map { (account.day(at: $0.completedAt), $0) }
        return Array(dated.sorted { ($0.day, $0.tick.completedAt) > ($1.day, $1.tick.completedAt) }.prefix(limit))
    }

    func place(_ tick: Completion) throws -> PlacedTodo {
        let todo = try workspace.load(tick.todoID)
        let detail =
            try tick.isOccurrence ? workspace.todos.detail(of: todo, on: tick.day) : workspace.todos.detail(of: todo)
        return PlacedTodo(detail: detail, project: try workspace.projectInList(todo.projectID))
    }
}
