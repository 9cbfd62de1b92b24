import HubRules

/// How a repeat has been kept, in scheduled days or, for a weekly quota or total, in calendar weeks.
public struct Streak: Hashable, Sendable {
    package let count: StreakCount

    /// A skip neither breaks a streak nor adds to it, and neither does today, or this week, while it is still open.
    public init?(of todo: Todo, history: History, today: Day, firstWeekday: Weekday) {
        self.init(of: todo.routine, log: history.log, today: today, firstWeekday: firstWeekday)
    }

    package init?(of routine: Routine, log: DayLog, today: Day, firstWeekday: Weekday) {
        guard let count = StreakCount(of: routine, log: log, today: today.civil, firstWeekday: firstWeekday.index)
        else { return nil }
        self.count = count
    }

    public var current: Int { count.current }
    public var best: Int { count.best }
    public var done: Int { count.done }
    public var skipped: Int { count.skipped }
    public var missed: Int { count.missed }
    public var isInWeeks: Bool { count.isInWeeks }

    /// Skips are left out.
    public var kept: Tally { Tally(done: count.kept.done, total: count.kept.total) }
}
