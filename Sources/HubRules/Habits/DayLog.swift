/// What has been recorded of a repeat, day by day.
package struct DayLog: Hashable, Sendable {
    package enum Mark: Sendable {
        case done, skipped
    }

    package var ticks: [CivilDay: Mark]
    /// The sum of each day's entries.
    package var amounts: [CivilDay: Portion]

    package init(ticks: [CivilDay: Mark] = [:], amounts: [CivilDay: Portion] = [:]) {
        self.ticks = ticks
        self.amounts = amounts
    }

    /// A day is done once its entries reach a daily goal, and cannot be once they pass a daily limit.
    package func marks(goal: (CivilDay) -> Goal) -> [CivilDay: Mark] {
        var marks = ticks
        for (day, amount) in amounts {
            let goal = goal(day)
            guard !goal.isWeekly else { continue }
            if !goal.isLimit, goal.isMet(by: amount) { marks[day] = .done }
            if goal.isLimit, !goal.isMet(by: amount) { marks[day] = nil }
        }
        return marks
    }

    package func sum(over days: ClosedRange<CivilDay>) -> Portion { days.reduce(.zero) { $0 + (amounts[$1] ?? .zero) } }

    /// What an entry adds to a day that has `others` already. A day's sum never goes below nothing.
    package static func entry(_ amount: Portion, beside others: Portion) -> Portion {
        Portion(units: max(amount.units, -max(0, others.units)))
    }

    /// A skipped day has no entries, and neither has one that is opened again.
    mutating func set(_ mark: Mark?, on day: CivilDay) {
        if mark != .done { amounts[day] = nil }
        ticks[day] = mark
    }

    mutating func add(_ amount: Portion, on day: CivilDay) {
        let others = amounts[day] ?? .zero
        amounts[day] = others + Self.entry(amount, beside: others)
        if ticks[day] == .skipped { ticks[day] = nil }
    }
}
