/// A day that may be given as days before a project's target. Both the offset and the day are stored.
package struct Dating: Hashable, Sendable {
    package static let offsets = -36_500...36_500

    package var day: CivilDay?
    /// Negative is after.
    package var daysBeforeTarget: Int?

    package init(day: CivilDay? = nil, daysBeforeTarget: Int? = nil) {
        self.day = day
        self.daysBeforeTarget = daysBeforeTarget
    }

    /// Gives a relative date its day. Without a target the day stays as it is.
    package mutating func follow(target: CivilDay?) {
        if let daysBeforeTarget, let target { day = (target + -daysBeforeTarget).clamped }
    }

    /// One that follows the target goes on doing so, from its new distance.
    package mutating func move(by days: Int) {
        day = day.map { ($0 + days).clamped }
        daysBeforeTarget = daysBeforeTarget.flatMap { Self.offsets.contains($0 - days) ? $0 - days : nil }
    }

    /// Setting a day clears the offset. Of the two sent together, as in a record sent back whole, the one that differs counts.
    package mutating func set(day newDay: CivilDay??, offset: Int??, target: CivilDay?) {
        let before = daysBeforeTarget
        if let newDay, newDay != day || offset == nil {
            day = newDay
            daysBeforeTarget = nil
        }
        if let offset, offset != before { daysBeforeTarget = offset }
        if daysBeforeTarget != before { follow(target: target) }
    }
}

/// The headings of a list of all todos.
package enum Stretch: String, CaseIterable {
    case overdue, today, tomorrow, thisWeek, thisMonth, later, undated, someday

    package init(of day: CivilDay?, isSomeday: Bool = false, today: CivilDay, firstWeekday: Int) {
        self =
            switch day {
            case nil: isSomeday ? .someday : .undated
            case let day? where day < today: .overdue
            case today: .today
            case today + 1: .tomorrow
            case let day? where day <= today.startOfWeek(firstWeekday) + 6: .thisWeek
            case let day? where day <= today.month.lastDay: .thisMonth
            default: .later
            }
    }
}
