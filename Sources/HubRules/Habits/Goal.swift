/// How much a habit asks for: once a day, 8 a day, 20 km a week, at most 2 a day.
package struct Goal: Hashable, Sendable {
    /// Beyond this many, an amount is typed and not tapped in.
    private static let mostTaps = Portion(count: 20)

    package var amount = Portion.one
    package var isWeekly = false
    /// The amount is the most that is allowed.
    package var isLimit = false
    package var unit: String?

    package init() {}

    /// Reads what `text` writes.
    package init?(_ text: String) {
        isLimit = text.hasPrefix("<")
        isWeekly = text.hasSuffix("/w")
        guard let amount = Portion(String(text.dropFirst(isLimit ? 1 : 0).dropLast(isWeekly ? 2 : 0))) else {
            return nil
        }
        self.amount = amount
    }

    /// Without its unit: "8", "20/w", "<2".
    package var text: String { (isLimit ? "<" : "") + amount.text + (isWeekly ? "/w" : "") }

    /// False for one that is simply ticked.
    package var isCounted: Bool { self != Goal() }

    package var isTappedIn: Bool { unit == nil && amount.isWhole && amount <= Self.mostTaps }

    package func isMet(by done: Portion) -> Bool { isLimit ? done <= amount : done >= amount }
}

/// How far a habit has got on a day or, if its goal is weekly, in that day's week.
package struct Standing: Hashable, Sendable {
    package let goal: Goal
    package let amount: Portion
    /// A limit is met for as long as it is not passed.
    package let isMet: Bool

    package init(of routine: Routine, log: DayLog, on day: CivilDay, firstWeekday: Int) {
        let week = day.startOfWeek(firstWeekday)
        goal = routine.goal ?? Goal()
        amount = log.sum(over: goal.isWeekly ? week...week + 6 : day...day)
        isMet = goal.isMet(by: amount) || (!goal.isLimit && !goal.isWeekly && log.ticks[day] == .done)
    }
}
