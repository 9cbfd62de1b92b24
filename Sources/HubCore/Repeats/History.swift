import HubRules

/// What has been recorded of a repeat on each day, or on those days that were asked for.
public struct History: Sendable {
    public enum Mark: Sendable {
        case done, skipped
    }

    /// By occurrence day. A counted habit's day is done here once its entries reach the target.
    public var marks: [Day: Mark]
    package var amounts: [Day: Portion]

    public init(marks: [Day: Mark], counts: [Day: Int] = [:], dailyTarget: (Day) -> Int = { _ in 1 }) {
        self.marks = marks
        amounts = counts.mapValues(Portion.init(count:))
        for (day, count) in counts where count >= dailyTarget(day) { self.marks[day] = .done }
    }

    package init(_ log: DayLog, of routine: Routine) {
        let all = routine.marks(in: log).map { (Day(civil: $0), $1 == .done ? Mark.done : .skipped) }
        marks = Dictionary(uniqueKeysWithValues: all)
        amounts = Dictionary(uniqueKeysWithValues: log.amounts.map { (Day(civil: $0), $1) })
    }

    /// The sum of each day's entries, to the nearest whole one.
    public var counts: [Day: Int] {
        get { amounts.mapValues(\.count) }
        set { amounts = newValue.mapValues(Portion.init(count:)) }
    }

    package var log: DayLog {
        DayLog(
            ticks: Dictionary(uniqueKeysWithValues: marks.map { ($0.civil, $1 == .done ? .done : .skipped) }),
            amounts: Dictionary(uniqueKeysWithValues: amounts.map { ($0.civil, $1) }))
    }

    public func count(_ mark: Mark, in days: ClosedRange<Day>) -> Int { days.count { marks[$0] == mark } }
}

/// The one occurrence that a repeat's row stands for, and that its tick completes.
public struct Occurrence: Hashable, Sendable {
    public let day: Day
    public let mark: History.Mark?
    /// The first of the days that were missed, while the repeat is overdue.
    public var overdueSince: Day?
    /// A counted habit's entries on that day.
    public var count = 0

    public init(on day: Day, in history: History) {
        self.day = day
        mark = history.marks[day]
        count = history.amounts[day]?.count ?? 0
    }

    /// Nil once the repeat has ended. `history` must reach back to its last mark before today.
    /// `tickedToday` are the occurrences that were ticked today, which stay in sight so that a second tap unticks them.
    public init?(current series: Series, isHabit: Bool, history: History, tickedToday: Set<Day>, today: Day) {
        guard today <= (series.lastDay ?? today) else { return nil }
        let latest = series.last(through: today)
        // Putting off the day that was due catches up, as a tick on it would.
        let putOff = series.movedDays.filter { $0.from < $0.to && $0.from <= today }
        if !isHabit, let latest, history.marks[latest] == nil,
            !putOff.contains(where: { $0.from > latest && $0.to > today })
        {
            self.init(on: latest, in: history)
            let caughtUp =
                history.marks.keys.filter { $0 < latest }.map { $0 + 1 } + putOff.map(\.from).filter { $0 < latest }
            let since = caughtUp.max() ?? min(series.start, latest)
            overdueSince = series.first(from: since).flatMap { $0 < today ? $0 : nil }
            return
        }
        let ticked = tickedToday.filter { $0 >= (isHabit ? today : latest ?? today) }.min()
        let next = latest == today ? today : ticked ?? series.first(from: today) { history.marks[$0] == nil }
        guard let day = next ?? series.last(through: series.lastDay ?? today) else { return nil }
        self.init(on: day, in: history)
    }
}
