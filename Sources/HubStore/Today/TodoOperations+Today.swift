import HubCore
import HubSQL

/// A todo shown away from its checklist.
public struct PlacedTodo: Sendable {
    public let detail: TodoDetail
    public let project: Project
}

extension TodoOperations {
    /// The open todos of the Inbox and of active projects: the earliest day first, then the highest priority.
    /// Those without a day come last, and of them those that are put off. A repeat is there once, and a habit not at all.
    public func urgent(limit: Int, onlyMine: Bool = false) throws -> [PlacedTodo] {
        let whose: SQL = onlyMine ? "assignee_id = \(account.id)" : "1"
        let open = { (isSomeday: Bool, limit: Int) in
            try activeTodos(
                where: """
                    done_on IS NULL AND rule IS NULL AND is_someday = \(isSomeday) AND \(whose)
                    ORDER BY due_day IS NULL, due_day, priority DESC, due_time IS NULL, due_time LIMIT \(limit)
                    """)
        }
        var oneOffs = try open(false, limit)
        if oneOffs.count < limit { oneOffs += try open(true, limit - oneOffs.count) }
        let repeats = try activeTodos(where: "rule NOT NULL AND daily_target IS NULL AND \(whose)")
        let rank = { (placed: PlacedTodo) in
            (
                placed.detail.listedDay?.number ?? .max, placed.detail.todo.isSomeday ? 1 : 0,
                -placed.detail.todo.priority.rank,
                placed.detail.todo.dueTime?.text ?? "24"
            )
        }
        return Array(
            try (oneOffs + repeats).map(place).filter(\.detail.isOpen).sorted { rank($0) < rank($1) }.prefix(limit))
    }

    /// What to focus on: the open todos of a checklist, of a project, or else those due by today. Never habits, what waits for
    /// another, or what I may only view.
    public func focusTodos(in projectID: Project.ID?, checklist: Checklist.ID?) throws -> [PlacedTodo] {
        try focusTodos(in: projectID, checklist: checklist, limit: Limit.itemCount).todos
    }

    /// Those among the first `limit` open todos.
    package func focusTodos(in projectID: Project.ID?, checklist: Checklist.ID?, limit: Int) throws -> (
        todos: [PlacedTodo], hasMore: Bool
    ) {
        let isDue = { (detail: TodoDetail) in detail.listedDay.map { $0 <= today } == true }
        guard let projectID = try checklist.map({ try workspace.find($0).projectID }) ?? projectID else {
            let due = try urgent(limit: limit + 1).filter { isDue($0.detail) }
            return (
                due.prefix(limit).filter { !$0.detail.isReadOnly && $0.detail.place.heldBy.isEmpty }, due.count > limit
            )
        }
        let project = try workspace.find(projectID)
        guard try workspace.role(in: project.id) != .viewer else { return ([], false) }
        let open: [Todo] = try sql.all(
            """
            SELECT todos.* FROM checklists CROSS JOIN todos ON checklist_id = checklists.id
            WHERE checklists.project_id = \(project.id) AND checklists.id = coalesce(\(checklist), checklists.id)
                AND todos.deleted_at IS NULL AND done_on IS NULL AND NOT is_dropped AND daily_target IS NULL
            ORDER BY checklists.position, checklists.rowid, todos.position, todos.rowid LIMIT \(limit + 1)
            """)
        let ready = try open.prefix(limit).map(detail).filter {
            $0.isOpen && $0.place.heldBy.isEmpty && ($0.occurrence == nil || isDue($0))
        }
        return (ready.map { PlacedTodo(detail: $0, project: project) }, open.count > limit)
    }

    public func doneToday() throws -> [PlacedTodo] {
        try activeTodos(
            where:
                "todos.id IN (SELECT todo_id FROM completions WHERE account_id = \(account.id) AND is_skipped = 0 AND is_occurrence IN (0, 1) AND day = \(today))"
        ).map(place)
    }

    /// The open ones whose id starts with `text` or whose title is `text`. If no todo is so named, those whose titles hold all its words.
    public func open(matching text: String) throws -> [Todo] {
        let all = try activeTodos(where: "1")
        let folded = SearchWord.indexText(text)
        let exact = all.filter {
            (text.count >= 6 && $0.id.text.hasPrefix(text)) || SearchWord.indexText($0.title.text) == folded
        }
        let words = folded.split(separator: " ")
        return
            (exact.isEmpty && !words.isEmpty
            ? all.filter { words.allSatisfy(SearchWord.indexText($0.title.text).contains) } : exact).filter {
                !$0.isDone
            }
    }

    func activeTodos(where condition: SQL) throws -> [Todo] {
        try sql.all(
            """
            SELECT todos.* FROM todos \(workspace.joinMyProject(on: "todos.project_id"))
            WHERE todos.deleted_at IS NULL AND NOT is_dropped AND project.status = \(ProjectStatus.active) AND \(condition)
            """)
    }

    func place(_ todo: Todo) throws -> PlacedTodo {
        try PlacedTodo(detail: detail(of: todo), project: workspace.projectInList(todo.projectID))
    }
}
