import HubCore
import HubRules
import HubSQL

/// Something in the calendar, with the days on which it falls.
public struct AgendaEntry: Sendable {
    public enum Subject: Sendable {
        case todo(Todo)
        /// An expense that is not paid yet.
        case payment(Expense)
        /// A push that has a day of its own, with its piece's title.
        case push(ContentPush, Title)
        case target
    }

    public let subject: Subject
    public let project: Project
    /// A day is closed when it is done or skipped.
    public let days: [(day: Day, isClosed: Bool)]
}

extension CalendarOperations {
    /// What falls in `range` in my projects, without archived ones and what I have hidden from the calendar.
    public func agenda(in range: ClosedRange<Day>) throws -> [AgendaEntry] {
        let filter = AgendaFilter()
        let within = "BETWEEN \(range.lowerBound) AND \(range.upperBound)" as SQL
        return try agenda(
            in: range, filter,
            oneOffs: shown(
                by: filter, where: "\(isShownOneOff(by: filter)) AND due_day \(within) ORDER BY due_day, record.rowid"),
            payments: shown(
                by: filter,
                where:
                    "day \(within) AND record.status != 'paid' AND \(workspace.shows("record.id")) ORDER BY day, record.rowid"
            ))
    }

    /// Those todos and payments, with the targets, repeats and pushes of `range`.
    func agenda(in range: ClosedRange<Day>, _ filter: AgendaFilter, oneOffs: [Todo], payments: [Expense]) throws
        -> [AgendaEntry]
    {
        let entry = { (subject: AgendaEntry.Subject, id: Project.ID, days: [(day: Day, isClosed: Bool)]) in
            AgendaEntry(subject: subject, project: try workspace.projectInList(id), days: days)
        }
        let within: SQL = "BETWEEN \(range.lowerBound) AND \(range.upperBound)"

        let targets: [Project] = try filter.takesUnranked ? shown(by: filter, where: "record.target_day \(within)") : []
        // Asked for directly, they are looked for among all dated todos.
        let repeats: SQL = "SELECT rowid FROM todos INDEXED BY todos_that_repeat WHERE rule NOT NULL"
        let todos: [Todo] =
            try oneOffs
            + shown(
                by: filter,
                where:
                    "record.rowid IN (\(repeats)) AND (+due_day <= \(range.upperBound) OR exceptions NOT NULL OR repeats_after_done) AND \(isShownTodo(by: filter))"
            )
        let standIns: [Todo] = try workspace.order.standingIn(during: range, limit: Limit.itemCount).flatMap { todo in
            try shown(by: filter, where: "record.id = \(todo.id) AND \(isShownTodo(by: filter))") as [Todo]
        }
        let entries =
            try targets.map { try entry(.target, $0.id, $0.targetDay.map { [($0, false)] } ?? []) }
            + (todos + standIns).map { try entry(.todo($0), $0.projectID, days(of: $0, in: range)) }
            + payments.map { try entry(.payment($0), $0.projectID, $0.day.map { [($0, false)] } ?? []) }
        let pushes = try sql.all(
            """
            SELECT pushes.*, title, project.id AS project FROM pushes CROSS JOIN todos AS record ON record.id = todo_id \(workspace.joinMyProject(on: "record.project_id"))
            WHERE day \(within) AND day IS NOT due_day AND pushes.deleted_at IS NULL AND format NOT NULL AND record.deleted_at IS NULL
                AND \(filter.takesUnranked) AND \(isShown(by: filter)) AND \(isShownTodo(by: AgendaFilter()))
            """
        ) { row in
            let push = try ContentPush(row: row)
            return try entry(.push(push, row["title"]), row["project"], [(row["day"], push.isPosted)])
        }
        return (entries + pushes).filter { !$0.days.isEmpty }
    }

    func isHiddenFromCalendar(_ todo: Todo.ID) throws -> Bool {
        try sql.exists("SELECT 1 FROM todo_hidings WHERE account_id = \(account.id) AND todo_id = \(todo)")
    }

    func setHiddenFromCalendar(_ isHidden: Bool, _ todo: Todo.ID) throws {
        if !isHidden { return try workspace.repeats.eraseParts(.hiding, of: todo, where: "account_id = \(account.id)") }
        guard try !isHiddenFromCalendar(todo) else { return }
        try workspace.insertPart(.hiding, ["todo_id": todo, "account_id": account.id])
    }

    func isShownOneOff(by filter: AgendaFilter) -> SQL {
        "rule IS NULL AND record.deleted_at IS NULL AND \(isShownTodo(by: filter))"
    }

    func isShown(by filter: AgendaFilter) -> SQL {
        """
        project.status != \(ProjectStatus.archived) AND NOT is_hidden_from_calendar
        AND project.kind = coalesce(\(filter.kind), project.kind) AND project.id = coalesce(\(filter.project), project.id)
        """
    }

    private func isShownTodo(by filter: AgendaFilter) -> SQL {
        """
        priority = coalesce(\(filter.priority), priority) AND record.id NOT IN (SELECT todo_id FROM todo_hidings WHERE account_id = \(account.id)
            UNION ALL SELECT id FROM todos INDEXED BY todos_that_are_dropped WHERE is_dropped)
        """
    }

    func shown<Kind: Record>(by filter: AgendaFilter, where condition: SQL) throws -> [Kind] {
        try sql.all(
            """
            SELECT record.* FROM \(Kind.recordKind.table) AS record \(workspace.joinMyProject(on: Kind.recordKind.projectID))
            WHERE record.deleted_at IS NULL AND \(isShown(by: filter)) AND \(condition)
            """)
    }

    func days(of todo: Todo, in range: ClosedRange<Day>) throws -> [(day: Day, isClosed: Bool)] {
        guard !todo.isDropped else { return [] }
        guard todo.series != nil else {
            let own =
                try (todo.dueDay ?? workspace.order.standInDay(of: todo)).flatMap {
                    range.contains($0) ? [($0, todo.isDone)] : nil
                } ?? []
            return own + todo.sequelDays(in: range).map { ($0, false) }
        }
        let routine = todo.routine
        let days = routine.scheduledDays(in: range.civil)
        guard !days.isEmpty || todo.repeatsAfterDone else { return [] }
        let log = try workspace.repeats.log(
            of: todo, in: routine.goesByWeek ? range.lowerBound + -6...range.upperBound + 6 : range)
        let marks = routine.marks(in: log)
        let today = today.civil
        let firstWeekday = account.firstWeekday.index
        // Of a repeat after done, the past is known only by its ticks.
        return (todo.repeatsAfterDone ? Set(days + marks.keys).sorted() : days).compactMap { day in
            if marks[day] != nil { return (Day(civil: day), true) }
            guard routine.goesByWeek || routine.goal?.isLimit == true else { return (Day(civil: day), false) }
            // It asks for no day in particular: it is offered from today on, until its week is met.
            let week = day.startOfWeek(firstWeekday)
            let standing = Standing(of: routine, log: log, on: day, firstWeekday: firstWeekday)
            // A day's limit that was kept needs no tick.
            if day < today, standing.goal.isLimit, !standing.goal.isWeekly, standing.isMet {
                return (Day(civil: day), true)
            }
            let isMet = routine.weeklyQuota.map { (week...week + 6).count { marks[$0] == .done } >= $0 }
            return day >= today && !(isMet ?? (standing.isMet && !standing.goal.isLimit))
                ? (Day(civil: day), false) : nil
        }
    }
}
