/// What a todo says of when it is to be done, beside its day.
package struct DayPlacing {
    package private(set) var isEvening: Bool
    package private(set) var isSomeday: Bool

    package init(isEvening: Bool, isSomeday: Bool) {
        self.isEvening = isEvening
        self.isSomeday = isSomeday
    }

    /// For after an edit has set the day. An evening needs a day, and is today's unless the edit `namesDay`.
    /// It was meant of the day that the todo had, so it does not follow to another. What has a day is not put off.
    package mutating func apply(
        _ asked: (evening: Bool?, someday: Bool?), to dating: inout Dating, dayBefore: CivilDay?, namesDay: Bool,
        repeats: Bool, today: CivilDay
    ) {
        if asked.evening == true, asked.someday != true, !namesDay, dating == Dating() { dating.day = today }
        isEvening = asked.evening ?? (isEvening && (repeats || dating.day == dayBefore))
        isSomeday = asked.someday ?? isSomeday
        settle(hasDay: dating != Dating())
    }

    /// For after something else than an edit, such as Undo, has given or taken the day.
    package mutating func settle(hasDay: Bool) {
        isEvening = isEvening && hasDay
        isSomeday = isSomeday && !hasDay
    }
}
