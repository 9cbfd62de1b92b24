import Foundation
import HubCore
import HubRules
import HubSQL

/// Ticking a repeat adds a completion for one day, and never changes the todo.
extension RepeatOperations {
    /// Says that a todo was done, or a repeat skipped, on `day`. A one-off has one such day.
    @discardableResult
    public func complete(_ id: Todo.ID, on day: Day, skipped: Bool = false) throws -> Todo {
        let isOccurrence = try workspace.editable(id).series != nil
        guard isOccurrence || !skipped else { throw Refusal(.notRepeating, field: "skipped") }
        let same: SQL = "is_occurrence = \(isOccurrence) AND day = \(day)"
        guard try !sql.exists("SELECT 1 FROM completions WHERE todo_id = \(id) AND \(same) AND is_skipped = \(skipped)")
        else {
            return try workspace.load(id)
        }
        try eraseParts(.completion, of: id, where: isOccurrence ? same : "NOT is_occurrence")
        if skipped { try eraseParts(.entry, of: id, where: "day = \(day)") }
        var completion = Completion(todoID: id, day: day, accountID: account.id, completedAt: workspace.madeAt)
        completion.isOccurrence = isOccurrence
        completion.isSkipped = skipped
        try workspace.insert(completion)
        if !isOccurrence {
            try close(workspace.load(id))
            try workspace.content.leadPushes(of: id)
        }
        if !skipped { try workspace.notices.tellMembers(.completed, of: workspace.load(id)) }
        if !isOccurrence { try workspace.content.addSequel(to: workspace.load(id), doneOn: day) }
        return try workspace.load(id)
    }

    /// Leaves `day` neither done nor skipped, and with no entries.
    @discardableResult
    public func removeCompletion(of id: Todo.ID, on day: Day) throws -> Todo {
        try workspace.require(.edit, to: RecordKey(id))
        for kind in [RecordKind.completion, .entry] { try eraseParts(kind, of: id, where: "day = \(day)") }
        try didReopen(id)
        return try workspace.load(id)
    }

    /// The occurrence that a repeat's row stands for on `today`. Nil for a one-off, and after a repeat's end.
    func currentOccurrence(of todo: Todo, on today: Day) throws -> Occurrence? {
        guard let series = todo.series else { return nil }
        let lastMark: Day? = try sql.value(
            "SELECT max(day) FROM completions WHERE todo_id = \(todo.id) AND day < \(today)")
        let since = min(lastMark ?? today, today)
        let recent: [Completion] = try sql.all(
            "SELECT * FROM completions WHERE todo_id = \(todo.id) AND is_occurrence AND day >= \(since)")
        return Occurrence(
            current: series, isHabit: todo.habit != nil,
            history: try history(of: todo, in: since...today + Limit.rangeDays),
            tickedToday: Set(recent.filter { account.day(at: $0.completedAt) == today }.map(\.day)), today: today)
    }

    /// The day that is still to be done: the one that its row stands for, or else the next.
    func openOccurrence(of todo: Todo, on today: Day) throws -> Day? {
        guard let current = try currentOccurrence(of: todo, on: today) else { return nil }
        guard current.mark != nil else { return current.day }
        let marks = try history(of: todo, in: current.day...today + Limit.rangeDays).marks
        return todo.series?.first(from: current.day) { marks[$0] == nil }
    }

    /// With no range, all of it.
    public func history(of todo: Todo, in range: ClosedRange<Day>? = nil) throws -> History {
        History(try log(of: todo, in: range), of: todo.routine)
    }

    func log(of todo: Todo, in range: ClosedRange<Day>? = nil) throws -> DayLog {
        let rows: SQL =
            range.map { "todo_id = \(todo.id) AND day BETWEEN \($0.lowerBound) AND \($0.upperBound.clamped)" }
            ?? "todo_id = \(todo.id)"
        // Years of days come as one text, since a row for each would cost several times as much.
        let days: String? = try sql.value(
            "SELECT group_concat(day || is_skipped, '') FROM completions WHERE \(rows) AND is_occurrence")
        let bytes = Array((days ?? "").utf8)
        var log = DayLog(ticks: Dictionary(minimumCapacity: bytes.count / 11))
        for start in stride(from: 0, to: bytes.count - 10, by: 11) {
            let number = { (range: Range<Int>) in range.reduce(0) { $0 * 10 + Int(bytes[start + $1]) - 48 } }
            let day = try Day(year: number(0..<4), month: number(5..<7), day: number(8..<10))
            log.ticks[day.civil] = number(10..<11) == 1 ? .skipped : .done
        }
        guard todo.habit != nil else { return log }
        let amounts = try sql.all(
            "SELECT day, max(0, \(HabitOperations.sumOfEntries)) AS units FROM habit_entries WHERE \(rows) GROUP BY day"
        ) {
            try (($0["day"] as Day).civil, Portion(units: Int64($0["units"] as Int)))
        }
        log.amounts = try workspace.habits.followedWork(of: todo, in: range).merging(amounts, uniquingKeysWith: +)
        return log
    }

    /// A repeat's ticks and skips in a stretch of days, the latest first.
    public func completions(of id: Todo.ID, in range: ClosedRange<Day>) throws -> [Completion] {
        try workspace.require(.view, to: RecordKey(id))
        return try sql.all(
            "SELECT * FROM completions WHERE todo_id = \(id) AND day BETWEEN \(range.lowerBound) AND \(range.upperBound) ORDER BY day DESC"
        )
    }

    /// `done` in an edit: for a repeat it is about the day named, else the one that its row showed when the person acted.
    func setDone(_ isDone: Bool, of todo: Todo, occurrence: Day?) throws {
        let today = workspace.dayOfAction
        if let schedule = todo.series?.schedule {
            let current = try currentOccurrence(of: todo, on: today)
            let dayOfTick = { (day: Day) in Day(civil: schedule.dayOfTick(on: day.civil, madeOn: today.civil)) }
            if isDone {
                try complete(todo.id, on: dayOfTick((occurrence ?? current?.day).required("occurrence")))
            } else if let day = occurrence ?? (current?.mark == .done ? current?.day : nil) {
                try removeCompletion(of: todo.id, on: dayOfTick(day))
            }
        } else if !isDone {
            try eraseParts(.completion, of: todo.id, where: "NOT is_occurrence")
            try didReopen(todo.id)
        } else if !todo.isDone {
            try complete(todo.id, on: today)
        }
    }

    /// A tick takes back a todo that was dropped.
    private func close(_ todo: Todo) throws {
        // Whoever cannot see the cost cannot mean to close it.
        let isUnthinking = workspace.leavesCostsOpen || !workspace.seesMoney(in: todo.projectID)
        let opensCost =
            try isUnthinking
            && workspace.seeingAllMoney {
                try workspace.budget.cost(of: workspace.load(todo.id)).uncovered != nil
            }
        try workspace.update(RecordKey(todo.id), ["is_dropped": false, "is_cost_open": todo.isCostOpen || opensCost])
    }

    private func didReopen(_ id: Todo.ID) throws {
        if try !workspace.load(id).isDone { try workspace.update(RecordKey(id), ["is_cost_open": false]) }
        try workspace.content.leadPushes(of: id)
    }

    func eraseParts(_ kind: RecordKind, of todo: Todo.ID, where condition: SQL) throws {
        for id: String in try sql.column("SELECT id FROM \(kind.table) WHERE todo_id = \(todo) AND \(condition)") {
            try workspace.erase(RecordKey(kind, id))
        }
    }
}
