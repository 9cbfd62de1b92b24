import HubCore
import HubSQL

/// All of it counts what this account ticked itself, whoever's project that was in.
extension InsightOperations {
    public func score() throws -> Score {
        let count = { (rows: SQL) in try sql.value("SELECT count(*) FROM \(rows)") ?? 0 }
        var score = Score()
        score.todos = try count("completions WHERE \(myTicks) AND is_occurrence = 0")
        score.days =
            try count("completions WHERE \(myTicks) AND is_occurrence = 1")
            + countedHabits().map { habit in
                try workspace.remembered(in: \.habitDays, of: habit) {
                    try count("(\(countedDays(of: habit, from: nil)))")
                }
            }
            .reduce(0, +)
        score.pushes = try count("pushes WHERE account_id = \(account.id) AND deleted_at IS NULL")
        score.words = try sql.value("SELECT sum(words) FROM words_written WHERE account_id = \(account.id)") ?? 0
        score.projects = try count(
            "projects AS own \(workspace.joinMyProject(on: "own.id")) WHERE own.status = \(ProjectStatus.completed)")
        return score
    }

    /// The last `count` weeks, the oldest first.
    public func weeks(count: Int) throws -> [WeekFigures] {
        let start = today.startOfWeek(account.firstWeekday) + -7 * (count - 1)
        var weeks = (0..<count).map { WeekFigures(start: start + 7 * $0) }
        let within: SQL = "day BETWEEN \(start) AND \(today)"
        func each(_ query: SQL, _ add: (inout WeekFigures, Row) throws -> Void) throws {
            _ = try sql.all(query) { row in try add(&weeks[min(count - 1, (row["day"] - start) / 7)], row) }
        }
        try each(
            "SELECT day, count(*) AS ticks FROM completions WHERE \(myTicks) AND is_occurrence IN (0, 1) AND \(within) GROUP BY day"
        ) {
            $0.todos += try $1["ticks"] as Int
        }
        // There are few habits, so their ticks are found from them, and no tick's todo has to be read.
        try each(
            """
            SELECT day, count(*) AS ticks FROM todos CROSS JOIN completions ON todos.id = todo_id
            WHERE rule NOT NULL AND daily_target NOT NULL AND +\(myTicks) AND \(within) GROUP BY day
            """
        ) { week, row in
            let kept: Int = try row["ticks"]
            week.todos -= kept
            week.habits += kept
        }
        for habit in try countedHabits() {
            try each(countedDays(of: habit, from: start)) { week, _ in week.habits += 1 }
        }
        try each("SELECT day, words FROM words_written WHERE account_id = \(account.id) AND \(within)") {
            $0.words += try $1["words"] as Int
        }
        try each(
            "SELECT day, mood FROM journal_entries WHERE project_id = \(account.inboxID) AND \(within) AND mood NOT NULL AND deleted_at IS NULL"
        ) {
            $0.moods[try $1["mood"], default: 0] += 1
        }
        for (day, amount) in try payments(during: start...today) {
            weeks[min(count - 1, (day - start) / 7)].spent[amount.currency, default: Money(0, amount.currency)] +=
                amount
        }
        return weeks
    }

    /// What was paid in my projects, in their currencies. Nearly all is in those already, and comes as sums.
    func payments(during days: ClosedRange<Day>) throws -> [(day: Day, amount: Money)] {
        try sql.all(
            """
            SELECT day, project.currency, sum(amount) AS sum, iif(expenses.currency = project.currency, NULL, expenses.id) AS foreign_id
            FROM expenses \(workspace.joinMyProject(on: "expenses.project_id"))
            WHERE expenses.status = 'paid' AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND expenses.deleted_at IS NULL
                AND \(workspace.shows("expenses.id")) GROUP BY day, project.currency, foreign_id
            """
        ) { row -> (day: Day, amount: Money)? in
            let day: Day = try row["day"]
            guard let foreign = try (row["foreign_id"] as Expense.ID?).map(workspace.load) else {
                return (day, try Money(row["sum"] as Int, row["currency"]))
            }
            return try foreign.inHome(workspace.projectInList(foreign.projectID).rates).map { (day, $0) }
        }
        .compactMap { $0 }
    }

    private var myTicks: SQL { "completions.account_id = \(account.id) AND is_skipped = 0" }

    private func countedHabits() throws -> [Todo] {
        try sql.all(
            "SELECT todos.* FROM todos \(workspace.joinMyProject(on: "todos.project_id")) WHERE rule NOT NULL AND daily_target > 0 AND NOT at_most"
        )
    }

    /// A query of the days on which it reached its target with my help, and was not ticked as well.
    private func countedDays(of todo: Todo, from start: Day?) -> SQL {
        // Any amount is a day's work towards a week's total.
        let target = todo.habit.flatMap { $0.goal.isWeekly ? nil : Int($0.goal.amount.units) } ?? 1
        let rows: SQL = "todo_id = \(todo.id) AND day BETWEEN \(start?.text ?? "") AND \(today)"
        return """
            SELECT day FROM habit_entries WHERE \(rows) GROUP BY day
            HAVING \(HabitOperations.sumOfEntries) >= \(target) AND max(account_id = \(account.id)) AND day NOT IN (SELECT day FROM completions WHERE \(rows))
            """
    }
}
