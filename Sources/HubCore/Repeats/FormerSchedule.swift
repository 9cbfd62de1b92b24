import HubRules

/// What a repeat asked for before it was changed. Its past is judged by that, and not by what it asks for now.
public struct FormerSchedule: Hashable, Sendable {
    public let start: Day
    /// The last day on which it held.
    public let lastDay: Day
    public let rule: RepeatRule
    /// Without its unit.
    let goal: Goal

    public init(start: Day, lastDay: Day, rule: RepeatRule, dailyTarget: Int) {
        self.init(start: start, lastDay: lastDay, rule: rule, goal: Habit(dailyTarget: dailyTarget).goal)
    }

    init(start: Day, lastDay: Day, rule: RepeatRule, goal: Goal) {
        self.start = start
        self.lastDay = lastDay
        self.rule = rule
        self.goal = goal
    }

    public var dailyTarget: Int { goal.amount.count }
}

extension Todo {
    /// Notes what `old` asked for up to yesterday, if this asks for other days or another count.
    public mutating func remember(_ old: Todo, today: Day) {
        guard let rule = old.rule, let series = old.series, series.start < today, !old.repeatsAfterDone,
            formerSchedules.last?.lastDay != today + -1,
            var pattern = self.rule?.recurrence
        else { return }
        pattern.end = rule.recurrence?.end ?? .never
        var goal = old.habit?.goal ?? Goal()
        goal.unit = nil
        guard pattern != rule.recurrence || (habit?.goal ?? Goal()).text != goal.text else { return }
        formerSchedules.append(FormerSchedule(start: series.start, lastDay: today + -1, rule: rule, goal: goal))
    }

    package var routine: Routine {
        let eras = formerSchedules.map { former in
            Routine.Era(
                pattern: former.rule.recurrence?.pattern, start: former.start.civil, lastDay: former.lastDay.civil,
                goal: former.goal, exceptions: exceptions)
        }
        return Routine(days: series?.schedule, formerEras: eras, goal: habit?.goal, weeklyQuota: habit?.weeklyQuota)
    }

    /// The first day of all its schedules.
    public var firstDay: Day? { routine.firstDay.map(Day.init(civil:)) }

    /// Its days, each by the rule that held then.
    public func scheduledDays(in range: ClosedRange<Day>) -> [Day] {
        routine.scheduledDays(in: range.civil).map(Day.init(civil:))
    }

    public func dailyTarget(on day: Day) -> Int { routine.goal(on: day.civil).amount.count }
}

/// They are stored one to a line.
extension [FormerSchedule] {
    var stored: String {
        map { "\($0.start.text) \($0.lastDay.text) \($0.goal.text) \($0.rule.text)" }.joined(separator: "\n")
    }

    init(stored: String) throws {
        self = try stored.split(separator: "\n").map { line in
            let parts = line.split(separator: " ").map(String.init)
            guard parts.count == 4, let goal = Self.goal(parts[2]) else {
                throw StoredRow.Unreadable(column: "former_schedules")
            }
            return try FormerSchedule(
                start: Day(parts[0]), lastDay: Day(parts[1]), rule: RepeatRule(parts[3]),
                goal: goal)
        }
    }

    /// Format 1 has whole numbers only, and some are beyond the limits.
    private static func goal(_ text: String) -> Goal? {
        Int(text).map { Habit(dailyTarget: $0.clamped(to: Habit.dailyTargets)).goal } ?? Goal(text)
    }
}
