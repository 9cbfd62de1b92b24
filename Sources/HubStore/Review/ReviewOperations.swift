import HubCore
import HubRules
import HubSQL

package struct WeekReview: Sendable {
    package struct Output: Sendable {
        package let day: Day
        package let mood: Mood?
        /// In my projects, by anybody. The rest is my own.
        package let todos: Int
        package let words: Int
        package let pieces: Int
        package let focusMinutes: Int
    }

    package struct Course: Sendable {
        package let project: Project
        /// On the day before the week. Nil if it had none.
        package let before: Outlook.Verdict?
        /// As it is now or, if the week ended a week ago or more, as it was then.
        package let after: Outlook.Verdict
        /// Known only of the verdict as it is now.
        package let reason: Outlook.Reason?
    }

    package let week: ClosedRange<Day>
    /// Up to today.
    package let days: [Output]
    /// In each of the projects' currencies.
    package let spent: [Money]
    package let done: [PlacedTodo]
    package let courses: [Course]
    /// Still open, although they were due by the week's end.
    package let slipped: [PlacedTodo]
}

extension ReviewOperations {
    /// With no day, the present week or, on its first two days, the last. The lists hold at most `limit` todos.
    package func week(of day: Day?, limit: Int) throws -> WeekReview {
        let first = min(today, day ?? today + -2).startOfWeek(account.firstWeekday).clamped
        let week = first...(first + 6).clamped
        let past = first...min(today, week.upperBound)
        let ticks = try workspace.days.ticks(since: first, through: past.upperBound, limit: .max)
        return try WeekReview(
            week: week, days: output(during: past, doneDays: ticks.map(\.day)), spent: spent(during: past),
            done: ticks.prefix(limit).map { try workspace.days.place($0.tick) }, courses: courses(during: past),
            slipped: workspace.days.overdue(limit: limit).filter {
                $0.detail.plannedDay ?? today <= week.upperBound && !$0.detail.isReadOnly
            })
    }

    private func output(during days: ClosedRange<Day>, doneDays: [Day]) throws -> [WeekReview.Output] {
        let amounts = { (work: Habit.Work) in
            try workspace.habits.amounts(of: work, by: account.id, in: nil, during: days)
        }
        let words = try amounts(.words)
        let pieces = try amounts(.pieces)
        let focus = try amounts(.focusMinutes)
        return try days.map { day in
            WeekReview.Output(
                day: day, mood: try workspace.journal.entry(on: day)?.mood, todos: doneDays.count { $0 == day },
                words: words[day] ?? 0, pieces: pieces[day] ?? 0, focusMinutes: focus[day] ?? 0)
        }
    }

    private func spent(during days: ClosedRange<Day>) throws -> [Money] {
        let amounts = try workspace.insights.payments(during: days).map(\.amount)
        return Dictionary(amounts.map { ($0.currency, $0) }, uniquingKeysWith: +).values.sorted {
            $0.currency < $1.currency
        }
    }

    private func courses(during days: ClosedRange<Day>) throws -> [WeekReview.Course] {
        try workspace.projects.allActive(where: "target_day NOT NULL").compactMap { project in
            let now = try workspace.outlooks.judgement(of: project)
            guard now.verdict != .unknown else { return nil }
            let isRecent = today - days.upperBound < 7
            let after =
                try isRecent ? now.verdict : workspace.outlooks.notedVerdict(of: project.id, on: days.upperBound)
            let before = try workspace.outlooks.notedVerdict(of: project.id, on: days.lowerBound + -1)
            return after.map {
                WeekReview.Course(project: project, before: before, after: $0, reason: isRecent ? now.reason : nil)
            }
        }
    }
}
