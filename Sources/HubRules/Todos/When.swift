/// A choice of when to do something. Its words count from the day on which it was made, however late it arrives.
package struct When: Hashable, Sendable {
    package enum Name: String, CaseIterable, Sendable {
        case today, evening, tomorrow, weekend, nextWeek, someday
        case clear = "none"
    }

    package private(set) var day: CivilDay?
    /// Nil where the choice says nothing of it.
    package private(set) var isEvening: Bool?
    package private(set) var isSomeday = false

    package init(_ name: Name, today: CivilDay, firstWeekday: Int) {
        switch name {
        case .today, .evening:
            day = today
            isEvening = name == .evening
        case .tomorrow: day = today + 1
        // The next Saturday that is still to come.
        case .weekend: day = (today + 1).next(weekday: 5)
        // Its first working day, also where weeks start on Saturday or Sunday.
        case .nextWeek: day = (today.startOfWeek(firstWeekday) + 7).next(weekday: 0)
        case .someday: isSomeday = true
        case .clear: break
        }
    }

    /// One of the names, or a day.
    package init?(_ text: String, today: CivilDay, firstWeekday: Int) {
        if let name = Name(rawValue: text) {
            self.init(name, today: today, firstWeekday: firstWeekday)
        } else if let day = CivilDay(text) {
            self.init(day: day)
        } else {
            return nil
        }
    }

    package init(day: CivilDay) { self.day = day }

    /// What is put off to the evening cannot keep a time before it. `time` is `HH:MM`.
    package func keeps(time: String) -> Bool { isEvening != true || time >= "17:00" }

    /// A repeat always has a day, so choosing none leaves it alone.
    package func exceptions(moving occurrence: CivilDay, of schedule: Schedule, inEvenings: Bool) -> RepeatExceptions {
        guard let day else { return schedule.exceptions }
        return schedule.exceptions(moving: occurrence, to: day, isEvening: isEvening == inEvenings ? nil : isEvening)
    }
}
