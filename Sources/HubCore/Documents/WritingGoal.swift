import HubRules

/// How long a manuscript is to be, and by when.
public struct WritingGoal: Hashable, Sendable {
    public static let wordCounts = 1...100_000_000

    public var words: Int?
    public var deadline: Day?
    public var isWeekdaysOnly = false

    public init() {}

    /// The days on which to write, from `day` through the deadline.
    public func days(from day: Day) -> Int? {
        deadline.map { WordsOutlook.writingDays(from: day.civil, through: $0.civil, weekdaysOnly: isWeekdaysOnly) }
    }

    /// The words to write on `day`, rounded up, with `written` there at its start. Nil on a day off, and after the deadline.
    public func target(on day: Day, written: Int) -> Int? {
        guard let words, let days = days(from: day), days > 0, isWritingDay(day) else { return nil }
        return (max(0, words - written) + days - 1) / days
    }

    private func isWritingDay(_ day: Day) -> Bool { !isWeekdaysOnly || day.weekday.index < 5 }
}

/// Where a manuscript stands today.
public struct WritingProgress: Sendable {
    public let goal: WritingGoal
    public let total: Int
    /// Typed less deleted. Imports, moves and the trash do not count.
    public let writtenToday: Int
    public let today: Day

    public init(goal: WritingGoal, total: Int, writtenToday: Int, today: Day) {
        self.goal = goal
        self.total = total
        self.writtenToday = writtenToday
        self.today = today
    }

    public var percent: Int? { goal.words.flatMap { Tally(done: total, total: $0).percent } }
    public var todaysTarget: Int? { goal.target(on: today, written: total - writtenToday) }
    public var tomorrowsTarget: Int? { goal.target(on: today + 1, written: total) }
}
