import HubCore
import HubSQL

/// What the calendar is narrowed to.
public struct AgendaFilter: Sendable {
    public var priority: Priority?
    public var kind: ProjectKind?
    public var project: Project.ID?

    public init() {}

    /// Payments, pushes and targets have no priority.
    var takesUnranked: Bool { (priority ?? .unset) == .unset }
}

/// How much falls on a day, and the highest priority among it.
public struct DayLoad: Sendable {
    public private(set) var count = 0
    public private(set) var priority = Priority.unset

    mutating func add(_ more: Int, _ highest: Priority) {
        count = count + more
        priority = highest.rank > priority.rank ? highest : priority
    }
}

/// A week or a month, with one of its days open.
public struct CalendarPage: Sendable {
    public let loads: [DayLoad]
    public let entries: [AgendaEntry]
    /// The day has more one-off todos or payments than were asked for.
    public let hasMore: Bool
    /// The targets, repeats and pushes of all its days.
    let others: [AgendaEntry]
}

extension CalendarOperations {
    /// The loads are of what is open or, with `countingClosed`, closed. There may be thousands of one-off todos and payments,
    /// so those are counted from their indexes, and only `limit` of each are read.
    public func view(
        of range: ClosedRange<Day>, on day: Day, _ filter: AgendaFilter, countingClosed: Bool, limit: Int
    ) throws -> CalendarPage {
        let inShownProject: SQL = "AND +record.project_id IN shown"
        let todos: SQL = "FROM todos AS record WHERE \(isShownOneOff(by: filter)) \(inShownProject)"
        let payments: SQL =
            "FROM expenses AS record WHERE status != 'paid' AND deleted_at IS NULL AND \(filter.takesUnranked) AND \(workspace.shows("record.id")) \(inShownProject)"
        let within = "BETWEEN \(range.lowerBound) AND \(range.upperBound)" as SQL
        let most = min(limit, 1 << 30)
        var loads = [DayLoad](repeating: DayLoad(), count: range.count)
        var chosen: (todos: [Todo.ID], payments: [Expense.ID]) = ([], [])
        // One statement, so that the projects that are shown are listed once.
        _ = try sql.all(
            """
            WITH shown AS MATERIALIZED (
                SELECT project.id FROM memberships CROSS JOIN projects AS project ON project.id = project_id
                WHERE account_id = \(account.id) AND project.deleted_at IS NULL AND \(isShown(by: filter)))
            SELECT 'load' AS part, due_day AS value, count(*) AS count, max(priority) AS priority \(todos)
                AND due_day \(within) AND (done_on NOT NULL) = \(countingClosed) GROUP BY due_day
            UNION ALL SELECT 'load', day, count(*), \(Priority.unset) \(payments) AND day \(within) AND \(!countingClosed) GROUP BY day
            UNION ALL SELECT 'todo', id, 0, 0 FROM (SELECT id \(todos) AND due_day = \(day)
                ORDER BY (done_on NOT NULL) != \(countingClosed), due_time IS NULL, due_time, priority DESC, rowid LIMIT \(most + 1))
            UNION ALL SELECT 'payment', id, 0, 0 FROM (SELECT id \(payments) AND day = \(day) ORDER BY rowid LIMIT \(most + 1))
            """
        ) { row in
            switch try row["part"] as String {
            case "todo": chosen.todos.append(try row["value"])
            case "payment": chosen.payments.append(try row["value"])
            default: try loads[(row["value"] as Day) - range.lowerBound].add(row["count"], row["priority"])
            }
        }
        let entries = try agenda(
            in: range, filter, oneOffs: chosen.todos.prefix(most).map(workspace.load),
            payments: chosen.payments.prefix(most).map(workspace.load))
        for entry in entries {
            let priority: Priority
            switch entry.subject {
            case .todo(let todo) where todo.rule != nil || todo.dueDay == nil: priority = todo.priority
            case .push, .target: priority = .unset
            case .todo, .payment: continue
            }
            for (day, isClosed) in entry.days where isClosed == countingClosed {
                loads[day - range.lowerBound].add(1, priority)
            }
        }
        return CalendarPage(
            loads: loads, entries: entries.filter { $0.days.contains { $0.day == day } },
            hasMore: max(chosen.todos.count, chosen.payments.count) > most,
            others: entries.filter {
                switch $0.subject {
                case .todo(let todo): todo.rule != nil || todo.dueDay == nil
                case .payment: false
                case .push, .target: true
                }
            })
    }

    /// What is open on each of a page's days, with at most `limit` one-off todos and as many payments on each.
    package func titles(of page: CalendarPage, in range: ClosedRange<Day>, _ filter: AgendaFilter, limit: Int) throws
        -> [Day: [AgendaEntry]]
    {
        var entries: [AgendaEntry] = []
        func add(_ subject: AgendaEntry.Subject, in id: Project.ID, on day: Day) throws {
            entries.append(
                AgendaEntry(subject: subject, project: try workspace.projectInList(id), days: [(day, false)]))
        }
        for (day, load) in zip(range, page.loads) where load.count > 0 {
            let todos: [Todo] = try shown(
                by: filter,
                where: "\(isShownOneOff(by: filter)) AND due_day = \(day) AND done_on IS NULL LIMIT \(limit)")
            let payments: [Expense] = try shown(
                by: filter, where: "day = \(day) AND record.status != 'paid' AND \(filter.takesUnranked) LIMIT \(limit)"
            )
            for todo in todos { try add(.todo(todo), in: todo.projectID, on: day) }
            for payment in payments { try add(.payment(payment), in: payment.projectID, on: day) }
        }
        var byDay: [Day: [AgendaEntry]] = [:]
        for entry in entries + page.others {
            for (day, isClosed) in entry.days where !isClosed { byDay[day, default: []].append(entry) }
        }
        return byDay
    }
}
