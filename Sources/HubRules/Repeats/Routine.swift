/// What a repeat asks for now, and what it asked for before. Its past is judged by the rule that held then.
package struct Routine: Hashable, Sendable {
    package struct Era: Hashable, Sendable {
        /// Nil for a rule that cannot be expanded.
        package let days: Schedule?
        package let start: CivilDay
        package let lastDay: CivilDay
        package let goal: Goal

        package init(
            pattern: RepeatPattern?, start: CivilDay, lastDay: CivilDay, goal: Goal, exceptions: RepeatExceptions
        ) {
            days = pattern.map { Schedule($0, from: start, exceptions: exceptions) }
            self.start = start
            self.lastDay = lastDay
            self.goal = goal
        }
    }

    package static let weeklyQuotas = 1...7
    package static let entryCounts = -100_000...100_000

    /// Nil for a todo that no longer repeats.
    package var days: Schedule?
    /// The oldest first.
    package var formerEras: [Era]
    /// Only a habit has one.
    package var goal: Goal?
    package var weeklyQuota: Int?

    package init(days: Schedule?, formerEras: [Era] = [], goal: Goal? = nil, weeklyQuota: Int? = nil) {
        self.days = days
        self.formerEras = formerEras
        self.goal = goal
        self.weeklyQuota = weeklyQuota
    }

    /// The first day of all its eras.
    package var firstDay: CivilDay? { days.map { min($0.start, formerEras.first?.start ?? $0.start) } }

    /// It asks for something of each week, and for no day in particular.
    package var goesByWeek: Bool { weeklyQuota != nil || goal?.isWeekly == true }

    package func scheduledDays(in range: ClosedRange<CivilDay>) -> [CivilDay] {
        var found: [CivilDay] = []
        var from = range.lowerBound
        for era in formerEras where era.lastDay >= from && from <= range.upperBound {
            found += era.days?.days(in: from...min(era.lastDay, range.upperBound)) ?? []
            from = era.lastDay + 1
        }
        return from > range.upperBound ? found : found + (days?.days(in: from...range.upperBound) ?? [])
    }

    package func goal(on day: CivilDay) -> Goal { formerEras.first { day <= $0.lastDay }?.goal ?? goal ?? Goal() }

    /// The days that are done or skipped.
    package func marks(in log: DayLog) -> [CivilDay: DayLog.Mark] { log.marks { goal(on: $0) } }

    /// With the days before `today` on which a daily limit was kept, which nobody has to tick.
    package func marks(in log: DayLog, asOf today: CivilDay) -> [CivilDay: DayLog.Mark] {
        var marks = marks(in: log)
        let hasLimit = goal?.isLimit == true || formerEras.contains { $0.goal.isLimit }
        guard hasLimit, let firstDay, firstDay < today else { return marks }
        for day in scheduledDays(in: firstDay...today + -1) where marks[day] == nil {
            let goal = goal(on: day)
            if goal.isLimit, !goal.isWeekly, goal.isMet(by: log.amounts[day] ?? .zero) { marks[day] = .done }
        }
        return marks
    }
}
