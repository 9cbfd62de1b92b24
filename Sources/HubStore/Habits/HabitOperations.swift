import HubCore
import HubRules
import HubSQL

/// A habit with what its ring shows.
public struct HabitSummary: Sendable {
    public let placed: PlacedTodo
    public let streak: Streak
    /// The days done in this calendar week.
    public let doneThisWeek: Int
}

/// What a habit's whole past comes to.
struct HabitRecord: Sendable {
    let streak: Streak
    let doneThisWeek: Int
}

extension HabitOperations {
    /// In the units of a `Portion`.
    static var sumOfEntries: SQL { "sum(coalesce(amount, count * \(Int(Portion.one.units))))" }

    /// Adds an entry, or changes the one with its id. A day's sum never goes below nothing.
    @discardableResult
    public func setEntry(_ id: HabitEntry.ID, of todoID: Todo.ID, day: Day, count: Int) throws -> HabitEntry {
        try setEntry(id, of: todoID, day: day, amount: HabitAmount(Portion(count: count)))
    }

    @discardableResult
    public func setEntry(_ id: HabitEntry.ID, of todoID: Todo.ID, day: Day, amount: HabitAmount) throws -> HabitEntry {
        guard try workspace.editable(todoID).habit != nil else { throw Refusal(.notAHabit) }
        let others: Int? = try sql.value(
            "SELECT \(Self.sumOfEntries) FROM habit_entries WHERE todo_id = \(todoID) AND day = \(day) AND id != \(id)")
        let added = DayLog.entry(amount.portion, beside: Portion(units: Int64(others ?? 0)))
        var entry = HabitEntry(id: id, todoID: todoID, day: day, count: added.count)
        entry.amount = added.isWhole ? nil : HabitAmount(added)
        try workspace.repeats.eraseParts(.completion, of: todoID, where: "day = \(day) AND is_skipped")
        if try sql.exists("SELECT 1 FROM habit_entries WHERE id = \(id) AND todo_id = \(todoID)") {
            return try workspace.save(entry)
        }
        try workspace.update(RecordKey(workspace.insert(entry).id), ["account_id": account.id])
        return entry
    }

    public func removeEntry(_ id: HabitEntry.ID, of todo: Todo.ID) throws {
        try workspace.require(.edit, to: RecordKey(todo))
        try workspace.repeats.eraseParts(.entry, of: todo, where: "id = \(id)")
    }

    /// The latest first.
    public func notes(of todo: Todo.ID) throws -> [DayNote] {
        try workspace.require(.view, to: RecordKey(todo))
        return try sql.all("SELECT * FROM day_notes WHERE todo_id = \(todo) ORDER BY day DESC")
    }

    /// A note that is left blank is removed.
    @discardableResult
    public func setNote(_ text: TextEdit, of todo: Todo.ID, on day: Day) throws -> DayNote {
        guard try workspace.editable(todo).series != nil else { throw Refusal(.notRepeating) }
        let stored: DayNote? = try sql.first("SELECT * FROM day_notes WHERE todo_id = \(todo) AND day = \(day)")
        var note = stored ?? DayNote(todoID: todo, day: day)
        note.text = text.applied(to: note.text)
        guard !note.text.isBlank else {
            try workspace.erase(RecordKey(note.id))
            return note
        }
        return try stored == nil ? workspace.insert(note) : workspace.save(note)
    }

    /// Nil for a repeat that is no habit.
    func standing(of todo: Todo, in occurrence: Occurrence) throws -> Standing? {
        guard let habit = todo.habit else { return nil }
        let day = occurrence.day
        let week = day.startOfWeek(account.firstWeekday)
        let ticked = DayLog(ticks: occurrence.mark == .done ? [day.civil: .done] : [:])
        let log =
            try habit.isCounted || habit.follows != nil ? workspace.repeats.log(of: todo, in: week...week + 6) : ticked
        return Standing(of: todo.routine, log: log, on: day.civil, firstWeekday: account.firstWeekday.index)
    }

    /// As it stood on `day`.
    public func streak(of todo: Todo, on day: Day, history known: History? = nil) throws -> Streak {
        try streak(of: todo, on: day, log: known?.log ?? workspace.repeats.log(of: todo))
    }

    private func streak(of todo: Todo, on day: Day, log: DayLog) throws -> Streak {
        guard let series = todo.series else { throw Refusal(.notRepeating) }
        guard day - series.start <= Limit.historyDays else { throw Refusal(.overLimit(.history), field: "on") }
        return try Streak(of: todo.routine, log: log, today: day, firstWeekday: account.firstWeekday).orMissing()
    }

    /// The habits of my active projects, by their time of day. With `onlyToday`, those that are scheduled today.
    public func all(onlyToday: Bool) throws -> [HabitSummary] {
        let todos = try workspace.todos.activeTodos(
            where: "rule NOT NULL AND daily_target NOT NULL ORDER BY due_time IS NULL, due_time, todos.rowid")
        return try todos.filter { !onlyToday || $0.series?.occurs(on: today) == true }.map { todo in
            let record = try workspace.remembered(in: \.habits, of: todo) { try wholeRecord(of: todo) }
            return try HabitSummary(
                placed: workspace.todos.place(todo), streak: record.streak, doneThisWeek: record.doneThisWeek)
        }
    }

    private func wholeRecord(of todo: Todo) throws -> HabitRecord {
        let week = today.startOfWeek(account.firstWeekday)
        let log = try workspace.repeats.log(of: todo)
        let marks = todo.routine.marks(in: log)
        return HabitRecord(
            streak: try streak(of: todo, on: today, log: log),
            doneThisWeek: (week...week + 6).count { marks[$0.civil] == .done })
    }
}
