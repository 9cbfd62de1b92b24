import HubCore
import HubSQL

/// An expense that is not paid yet, shown away from its budget.
package struct PlacedPayment: Sendable {
    package let expense: Expense
    package let project: Project
}

/// All that Today shows of tasks and payments.
package struct WholeDay: Sendable {
    package var overdue: [PlacedTodo] = []
    /// How many more are overdue.
    package var unlistedOverdue = 0
    package var overduePayments: [PlacedPayment] = []
    package var sections: [DayPlan.Section: [PlacedTodo]] = [:]
    /// How many tasks First holds before new ones go to Then.
    package var roomInFirst = 0
    package var payments: [PlacedPayment] = []
    package var done: [PlacedTodo] = []
    /// More are due today than were asked for.
    package var hasMore = false
}

extension DayPlan: DescribedRecord {
    public static let recordKind = RecordKind.dayPlan
}

/// The tasks of the Inbox and of active projects, by their days. Habits are not among them.
extension DayOperations {
    /// At most `limit` tasks of today are listed, and as many that are overdue.
    package func whole(limit: Int) throws -> WholeDay {
        var day = WholeDay()
        let irregular = try irregularTodos(standingIn: Day(civil: .first)...today, limit: limit)
        day.overdue = try overdue(among: irregular, limit: limit)
        if day.overdue.count >= limit { day.unlistedOverdue = max(0, try lateCount() - limit) }

        let due = try todos(on: today, among: irregular)
        let plan = try plan(of: today)
        let order = DayOrder(due.map { DayOrder.Item($0.todo, on: today) }, plan: plan)
        let open = Dictionary(uniqueKeysWithValues: due.filter(\.isOpen).map { ($0.todo.id, $0.todo) })
        for section in DayPlan.Section.allCases {
            let todos = order[section].compactMap { open[$0] }
            day.sections[section] = try todos.prefix(limit).map(workspace.todos.place)
            day.hasMore = day.hasMore || todos.count > limit
        }
        day.roomInFirst = plan == nil ? DayOrder.usualFirstCount - order[.first].count { open[$0] == nil } : 0

        day.overduePayments = try payments(where: "day < \(today)", limit: limit)
        day.payments = try payments(where: "day = \(today)", limit: limit)
        day.done = try logbook(since: today, limit: limit).map(\.placed)
        return day
    }

    /// The latest `limit` one-offs, and all the others.
    func overdue(limit: Int) throws -> [PlacedTodo] {
        try overdue(among: irregularTodos(standingIn: Day(civil: .first)...today, limit: limit), limit: limit)
    }

    private func overdue(among irregular: [TodoDetail], limit: Int) throws -> [PlacedTodo] {
        let late = irregular.filter { $0.isOpen && $0.plannedDay ?? today < today }
        let latest = try workspace.todos.activeTodos(where: "\(isLate) ORDER BY due_day DESC LIMIT \(limit)")
        return try (latest.reversed() + late.map(\.todo)).map(workspace.todos.place).sorted(by: PlacedTodo.isDueSooner)
    }

    /// There may be thousands, so they are counted from an index.
    private func lateCount() throws -> Int {
        try sql.value(
            """
            SELECT count(*) FROM todos INDEXED BY open_todos_by_day WHERE \(isLate) AND deleted_at IS NULL AND NOT is_dropped
                AND +project_id IN (SELECT projects.id FROM memberships CROSS JOIN projects ON projects.id = project_id
                    WHERE account_id = \(account.id) AND deleted_at IS NULL AND status = \(ProjectStatus.active))
            """) ?? 0
    }

    private var isLate: SQL { "\(Self.isPlain) AND done_on IS NULL AND due_day < \(today)" }

    /// Gives one of today's tasks its place. From then on the day keeps the order that it has.
    package func put(_ id: Todo.ID, in section: DayPlan.Section, _ placement: Placement<Todo>?) throws {
        try workspace.require(.view, to: RecordKey(id))
        let today = workspace.dayOfAction
        let stored = try plan(of: today)
        let due = try todos(on: today, among: irregularTodos(standingIn: today...today, limit: Limit.itemCount))
        var order = DayOrder(due.map { DayOrder.Item($0.todo, on: today) }, plan: stored)
        order.put(id, in: section, before: placement?.successor)
        var plan = stored ?? DayPlan(projectID: account.inboxID, day: today)
        order.write(to: &plan)
        if stored == nil { try workspace.insert(plan) } else { try workspace.save(plan) }
    }

    /// The open ones that are put off to no day, the newest first.
    package func someday(limit: Int) throws -> [PlacedTodo] {
        let putOff: SQL = "SELECT rowid FROM todos INDEXED BY todos_put_off WHERE is_someday"
        return try workspace.todos.activeTodos(
            where:
                "todos.rowid IN (\(putOff)) AND done_on IS NULL AND +due_day IS NULL ORDER BY todos.rowid DESC LIMIT \(limit)"
        ).map(workspace.todos.place)
    }

    /// The open ones with that tag, or with any, the earliest day first. Here habits are among them.
    package func tagged(_ name: Title?, limit: Int) throws -> [PlacedTodo] {
        let bearsIt: SQL = """
            todos.id IN (SELECT todo_id FROM todo_taggings CROSS JOIN idea_tags AS tag ON tag.id = tag_id
            WHERE tag.deleted_at IS NULL AND tag.name_key = coalesce(\(name?.key), tag.name_key))
            """
        return try workspace.todos.activeTodos(
            where: "done_on IS NULL AND \(bearsIt) ORDER BY due_day IS NULL, due_day LIMIT \(limit)"
        ).map(workspace.todos.place).filter { !$0.detail.hasEnded }.sorted(by: PlacedTodo.isDueSooner)
    }

    /// Its day is the one that is stored with it.
    static var isPlain: SQL { "rule IS NULL AND format IS NULL" }

    /// Repeats, open pieces and at most `limit` todos that stand on a latest day in `range`: all whose days have to be
    /// worked out. Their details hold no more than that.
    func irregularTodos(standingIn range: ClosedRange<Day>, limit: Int) throws -> [TodoDetail] {
        let pieces: SQL = """
            SELECT rowid FROM todos INDEXED BY todos_that_are_pieces WHERE format NOT NULL AND done_on IS NULL
            """
        let repeats: SQL =
            "SELECT rowid FROM todos INDEXED BY todos_that_repeat WHERE rule NOT NULL AND daily_target IS NULL"
        let standIns = try workspace.order.standingIn(during: range, limit: limit).filter { todo in
            try todo.format == nil && workspace.load(todo.projectID).status == .active
        }
        let todos = try workspace.todos.activeTodos(
            where: "todos.rowid IN (\(pieces) UNION \(repeats)) ORDER BY todos.rowid")
        return try (todos + standIns).map { todo in
            var detail = try workspace.todos.detail(
                of: todo, subtasks: [], in: workspace.repeats.currentOccurrence(of: todo, on: today), isHidden: false)
            if todo.dueDay == nil { detail.place = try workspace.order.place(of: todo) }
            return detail
        }
    }

    func payments(where condition: SQL, limit: Int) throws -> [PlacedPayment] {
        try sql.all(
            """
            SELECT expenses.* FROM expenses \(workspace.joinMyProject(on: "expenses.project_id"))
            WHERE expenses.status != 'paid' AND expenses.deleted_at IS NULL AND project.status = \(ProjectStatus.active)
            AND \(condition) AND \(workspace.shows("expenses.id")) ORDER BY day LIMIT \(limit)
            """
        ).map { (expense: Expense) in
            try PlacedPayment(expense: expense, project: workspace.projectInList(expense.projectID))
        }
    }

    private func todos(on day: Day, among irregular: [TodoDetail]) throws -> [(todo: Todo, isOpen: Bool)] {
        try workspace.todos.activeTodos(where: "\(Self.isPlain) AND due_day = \(day) ORDER BY todos.rowid")
            .map { ($0, !$0.isDone) }
            + irregular.filter { $0.plannedDay == day }.map { ($0.todo, $0.isOpen) }
    }

    private func plan(of day: Day) throws -> DayPlan? {
        try sql.first(
            "SELECT * FROM day_plans WHERE project_id = \(account.inboxID) AND day = \(day) ORDER BY rowid DESC")
    }
}

extension PlacedTodo {
    static func isDueSooner(_ one: PlacedTodo, than other: PlacedTodo) -> Bool {
        let rank = { (detail: TodoDetail) in
            (
                detail.plannedDay?.number ?? .max, detail.isEvening ? 1 : 0, detail.todo.dueTime?.minutes ?? .max,
                -detail.todo.priority.rank
            )
        }
        return rank(one.detail) < rank(other.detail)
    }
}
