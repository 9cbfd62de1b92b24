import HubCore
import HubRules
import HubSQL

extension HabitOperations {
    /// It is counted afresh each time, so undoing the work undoes the tick.
    func followedWork(of todo: Todo, in range: ClosedRange<Day>?) throws -> [CivilDay: Portion] {
        guard let habit = todo.habit, let work = habit.follows, let worker = habit.followerID,
            let start = todo.routine.firstDay
        else { return [:] }
        let first = max(Day(civil: start), range?.lowerBound ?? Day(civil: start))
        let last = min(today, range?.upperBound ?? today)
        guard first <= last else { return [:] }
        let amounts = try amounts(of: work, by: worker, in: habit.followedProjectID, during: first...last)
        return Dictionary(uniqueKeysWithValues: amounts.filter { $0.value > 0 }.map { ($0.civil, Portion(count: $1)) })
    }

    /// By day. With no project, in any.
    func amounts(of work: Habit.Work, by worker: Account.ID, in project: Project.ID?, during days: ClosedRange<Day>)
        throws
        -> [Day: Int]
    {
        let ofTodos: SQL = "CROSS JOIN todos ON todos.id = todo_id WHERE"
        let source: (day: SQL, amount: SQL, rows: SQL) =
            switch work {
            case .words: ("day", "sum(words)", "words_written WHERE")
            case .focusMinutes: ("day", "sum(focus_times.minutes)", "focus_times \(ofTodos)")
            case .todos:
                (
                    "day", "count(*)",
                    "completions \(ofTodos) is_skipped = 0 AND is_occurrence IN (0, 1) AND daily_target IS NULL AND"
                )
            case .pieces: ("posted_on", "count(DISTINCT todo_id)", "pushes \(ofTodos) pushes.deleted_at IS NULL AND")
            }
        let rows = try sql.all(
            """
            SELECT \(source.day) AS worked_on, \(source.amount) AS amount FROM \(source.rows) account_id = \(worker)
                AND project_id = coalesce(\(project), project_id) AND \(source.day) BETWEEN \(days.lowerBound) AND \(days.upperBound)
            GROUP BY worked_on
            """
        ) { try ($0["worked_on"] as Day, $0["amount"] as Int) }
        return Dictionary(uniqueKeysWithValues: rows)
    }

    /// Whoever says what a habit follows is the one whose work it counts.
    func chooseFollower(of todo: inout Todo, before: Habit?) throws {
        guard let habit = todo.habit,
            habit.follows != before?.follows || habit.followedProjectID != before?.followedProjectID
        else { return }
        if let project = habit.followedProjectID {
            try Refusal.naming("followedProjectID") { try workspace.require(.view, in: project) }
        }
        todo.habit?.followerID = habit.follows == nil ? nil : account.id
    }
}
