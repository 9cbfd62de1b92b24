import HubRules

/// The days that a rule gives from its first day on.
///
/// It follows RFC 5545 but for one thing. A monthly or yearly rule that names no day keeps its first day's date, and in
/// a month too short for that it takes the last day, where the standard would skip the month.
public struct Series: Hashable, Sendable {
    public let rule: Recurrence
    package let schedule: Schedule

    public init(_ rule: Recurrence, from start: Day) {
        self.rule = rule
        schedule = Schedule(rule.pattern, from: start.civil)
    }

    init(_ rule: Recurrence, from start: Day, exceptions: RepeatExceptions, after ticks: Schedule.Ticks?) {
        self.rule = rule
        schedule = Schedule(rule.pattern, from: start.civil, exceptions: exceptions, after: ticks)
    }

    public var start: Day { Day(civil: schedule.start) }
    /// Nil when it goes on for ever.
    public var lastDay: Day? { schedule.lastDay.map(Day.init(civil:)) }

    public func days(in range: ClosedRange<Day>) -> [Day] { schedule.days(in: range.civil).map(Day.init(civil:)) }

    public func occurs(on day: Day) -> Bool { schedule.occurs(on: day.civil) }

    public func first(from day: Day, where isWanted: (Day) -> Bool = { _ in true }) -> Day? {
        schedule.first(from: day.civil) { isWanted(Day(civil: $0)) }.map(Day.init(civil:))
    }

    public func last(through day: Day) -> Day? { schedule.last(through: day.civil).map(Day.init(civil:)) }

    package var movedDays: [(from: Day, to: Day)] { schedule.movedDays.map { (Day(civil: $0), Day(civil: $1)) } }

    /// The same with no day moved or paused.
    package var regular: Series { Series(rule, from: start) }

    /// A rule that gives the days from `day` on, if it starts there. Other programs read it as we do.
    package func rule(goingOnFrom day: Day) -> Recurrence {
        var rule = rule
        let first = start.parts
        let isPlain = rule.monthDays.isEmpty && rule.weekdays.isEmpty && rule.setPositions.isEmpty
        if isPlain && first.day > 28
            && (rule.frequency == .monthly || (rule.frequency == .yearly && rule.months.isEmpty && first.month == 2))
        {
            rule.monthDays = Array(28...first.day)
            rule.setPositions = [-1]
            if rule.frequency == .yearly { rule.months = [2] }
        }
        if case .count = rule.end, let last = regular.lastDay, day <= last {
            rule.end = .count(max(1, regular.days(in: day...last).count))
        }
        return rule
    }
}
