/// A rule for which days something falls on: the part of RFC 5545's RRULE that speaks of whole days.
public struct Recurrence: Hashable, Sendable {
    public enum Frequency: String, Choice {
        case daily, weekly, monthly, yearly
    }

    public enum End: Hashable, Sendable {
        case never
        /// Inclusive.
        case until(Day)
        case count(Int)
    }

    /// A weekday, or with an ordinal the second or (negative) the last of them in its month or year.
    public struct NthWeekday: Hashable, Sendable {
        public var ordinal: Int?
        public var weekday: Weekday
    }

    public static let intervals = 1...1_000
    public static let counts = 1...10_000

    public var frequency: Frequency
    public var interval = 1
    public var weekdays: [NthWeekday] = []
    /// Negative ones count from the month's end.
    public var monthDays: [Int] = []
    public var months: [Int] = []
    /// Which of the days that a period gives are kept.
    public var setPositions: [Int] = []
    public var weekStart = Weekday.monday
    public var end = End.never

    public init(_ frequency: Frequency, interval: Int = 1, on weekdays: [Weekday] = []) {
        self.frequency = frequency
        self.interval = interval
        self.weekdays = weekdays.map { NthWeekday(weekday: $0) }
    }
}
