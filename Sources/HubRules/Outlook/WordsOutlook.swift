/// A manuscript's goal against the pace of the last two weeks.
package struct WordsOutlook: Sendable {
    package struct Written: Hashable, Sendable {
        /// The manuscript's length.
        package var total = 0
        /// By everybody in the last `paceDays`, today included.
        package var recent = 0

        package init(total: Int = 0, recent: Int = 0) {
            self.total = total
            self.recent = recent
        }
    }

    package static let paceDays = 14

    package let left: Int
    package let deadline: CivilDay
    package let daysLeft: Int
    private let writingDaysLeft: Int
    private let recent: Int64

    /// The goal's own deadline counts, or else the finish day.
    init?(_ ledger: Ledger, written: Written, today: CivilDay) {
        guard let goal = ledger.wordGoal, let deadline = ledger.goalDay ?? ledger.finishDay else { return nil }
        self.deadline = deadline
        left = max(0, goal - written.total)
        daysLeft = max(0, deadline - today + 1)
        writingDaysLeft = Self.writingDays(from: today, through: deadline, weekdaysOnly: ledger.isGoalWeekdaysOnly)
        recent = Int64(max(0, written.recent))
    }

    package static func writingDays(from first: CivilDay, through last: CivilDay, weekdaysOnly: Bool) -> Int {
        let days = max(0, last - first + 1)
        return weekdaysOnly ? days / 7 * 5 + (0..<days % 7).count { (first + $0).weekday < 5 } : days
    }

    /// What the pace gives by the deadline.
    package var expected: Int { Int(clamping: recent * Int64(daysLeft) / Int64(Self.paceDays)) }
    package var short: Int { max(0, left - expected) }

    /// What would be just enough on each day of writing. Nil once the deadline has passed.
    package var neededADay: Int? { writingDaysLeft > 0 ? Int(Int64(left).dividedUp(by: Int64(writingDaysLeft))) : nil }

    /// At that pace. Nil while nothing is being written.
    var daysNeeded: Int? {
        recent > 0 ? Int(clamping: (Int64(left) * Int64(Self.paceDays)).dividedUp(by: recent)) : nil
    }
}
