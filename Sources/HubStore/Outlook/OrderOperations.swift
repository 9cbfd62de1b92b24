import HubCore
import HubRules
import HubSQL

/// Todos that wait for others of their project.
extension OrderOperations {
    /// Of a row of `todos`.
    static var takesPart: SQL {
        """
        (lead_days NOT NULL OR EXISTS (SELECT 1 FROM todo_waits WHERE todo_id = todos.id)
            OR EXISTS (SELECT 1 FROM todo_waits WHERE blocker_id = todos.id))
        """
    }

    /// Without those that are in the trash.
    public func blockers(of id: Todo.ID) throws -> [Todo.ID] {
        try sql.column(
            """
            SELECT blocker_id FROM todo_waits CROSS JOIN todos ON todos.id = blocker_id
            WHERE todo_id = \(id) AND deleted_at IS NULL ORDER BY todo_waits.rowid
            """)
    }

    /// By the ids of the todos that wait.
    func blockers(in project: Project.ID) throws -> [String: [String]] {
        let pairs = try sql.all(
            """
            SELECT todo_id, blocker_id FROM todos AS waiter CROSS JOIN todo_waits ON todo_id = waiter.id
            CROSS JOIN todos AS blocker ON blocker.id = blocker_id
            WHERE waiter.project_id = \(project) AND waiter.deleted_at IS NULL AND blocker.deleted_at IS NULL ORDER BY todo_waits.rowid
            """
        ) { try ($0["todo_id"] as String, [$0["blocker_id"] as String]) }
        return Dictionary(pairs, uniquingKeysWith: +)
    }

    /// Those todos as a ledger holds them, but for their steps, tags and logs.
    func entries(for todos: [Todo], in project: Project.ID) throws -> [Ledger.Todo] {
        let blockers = try blockers(in: project)
        return try todos.map { todo in
            var entry = Ledger.Todo(todo)
            entry.waitsFor = blockers[entry.id] ?? []
            entry.pushDay = try workspace.content.nextPushDay(of: todo)?.civil
            return entry
        }
    }

    func order(in project: Project.ID) throws -> WorkOrder {
        try workspace.remembered(in: \.orders, of: project) { WorkOrder(try ledger(of: project), today: today.civil) }
    }

    func place(of todo: Todo) throws -> WorkOrder.Place {
        guard try sql.exists("SELECT 1 FROM todos WHERE id = \(todo.id) AND \(Self.takesPart)") else {
            return WorkOrder.Place()
        }
        return try order(in: todo.projectID)[todo.id.text]
    }

    /// An open todo with no day of its own is listed on its latest day, unless it was put off to no day.
    func standInDay(of todo: Todo) throws -> Day? {
        todo.dueDay == nil && !todo.isSomeday ? try place(of: todo).latestDay.map(Day.init(civil:)) : nil
    }

    /// The todos of my projects that stand on a latest day in `range`, the earliest first.
    func standingIn(during range: ClosedRange<Day>, limit: Int) throws -> [Todo] {
        let candidates = try sql.all(
            """
            SELECT todos.id, todos.project_id FROM (
                SELECT id FROM todos INDEXED BY todos_with_a_lead WHERE lead_days NOT NULL UNION SELECT blocker_id FROM todo_waits) AS part
            CROSS JOIN todos ON todos.id = part.id \(workspace.joinMyProject(on: "todos.project_id"))
            WHERE due_day IS NULL AND done_on IS NULL AND NOT is_someday AND todos.deleted_at IS NULL ORDER BY todos.rowid
            """
        ) { try (id: $0["id"] as Todo.ID, project: $0["project_id"] as Project.ID) }
        var orders: [Project.ID: WorkOrder] = [:]
        let dated = try candidates.compactMap { id, project -> (id: Todo.ID, day: CivilDay)? in
            let order = try orders[project] ?? self.order(in: project)
            orders[project] = order
            return order[id.text].latestDay.flatMap { range.civil.contains($0) ? (id, $0) : nil }
        }
        return try dated.sorted { $0.day < $1.day }.prefix(limit).map { try workspace.load($0.id) }
    }

    /// One that is in the trash stays waited for, so that restoring it restores the order.
    func setBlockers(_ wanted: [Todo.ID], of todo: Todo) throws {
        let present = try blockers(of: todo.id)
        for gone in present where !wanted.contains(gone) {
            try workspace.repeats.eraseParts(.wait, of: todo.id, where: "blocker_id = \(gone)")
        }
        for blocker in wanted where !present.contains(blocker) {
            // A change that waited on a device cannot be corrected, and what it names may have moved away since.
            if workspace.action.isLate, try workspace.projectID(of: RecordKey(blocker)) != todo.projectID { continue }
            try workspace.require(RecordKey(blocker), field: "waitsFor", in: todo.projectID)
            if let circle = try circle(if: todo, waitedFor: blocker) {
                let titles = try circle.map { try workspace.load(Todo.ID(stored: $0)).title.text }
                throw Refusal(
                    .circle(titles.count > 12 ? titles.prefix(6) + ["…"] + titles.suffix(5) : titles), field: "waitsFor"
                )
            }
            guard try !sql.exists("SELECT 1 FROM todo_waits WHERE todo_id = \(todo.id) AND blocker_id = \(blocker)")
            else { continue }
            try workspace.insertPart(.wait, ["todo_id": todo.id, "blocker_id": blocker])
        }
    }

    func moveFollowers(of todo: Todo, by days: Int) throws {
        var ledger = try ledger(of: todo.projectID)
        for moved in ledger.moveFollowers(of: todo.id.text, by: days) {
            try workspace.update(
                RecordKey(.todo, moved.id),
                ["due_day": moved.dating.day?.text, "days_before_target": moved.dating.daysBeforeTarget])
        }
    }

    /// Lets go of the todos of other projects and, as Undo or a restore may have closed one, of any circle.
    func settle(_ todo: Todo) throws {
        let strays: [String] = try sql.column(
            """
            SELECT todo_waits.id FROM todo_waits CROSS JOIN todos ON todos.id = iif(todo_id = \(todo.id), blocker_id, todo_id)
            WHERE (todo_id = \(todo.id) OR blocker_id = \(todo.id)) AND project_id != \(todo.projectID)
            """)
        for id in strays { try workspace.erase(RecordKey(.wait, id)) }
        for blocker in try blockers(of: todo.id) where try circle(if: todo, waitedFor: blocker) != nil {
            try workspace.repeats.eraseParts(.wait, of: todo.id, where: "blocker_id = \(blocker)")
        }
    }

    private func circle(if todo: Todo, waitedFor blocker: Todo.ID) throws -> [String]? {
        let pairs = try sql.all(
            """
            WITH RECURSIVE follower (id, blocker) AS (
                SELECT \(todo.id), '' UNION SELECT todo_id, blocker_id FROM follower JOIN todo_waits ON blocker_id = follower.id
                CROSS JOIN todos ON todos.id = todo_id WHERE deleted_at IS NULL)
            SELECT id, blocker FROM follower
            """
        ) { try ($0["blocker"] as String, [$0["id"] as String]) }
        return WorkOrder.circle(
            if: todo.id.text, waitedFor: blocker.text, waiters: Dictionary(pairs, uniquingKeysWith: +))
    }

    /// With only the todos that take part in the order.
    private func ledger(of project: Project.ID) throws -> Ledger {
        var ledger = Ledger(try workspace.load(project))
        let todos: [Todo] = try sql.all(
            "SELECT * FROM todos WHERE project_id = \(project) AND deleted_at IS NULL AND \(Self.takesPart) ORDER BY rowid"
        )
        ledger.todos = try todos.isEmpty ? [] : entries(for: todos, in: project)
        return ledger
    }
}
