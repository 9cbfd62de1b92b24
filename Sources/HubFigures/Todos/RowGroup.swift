import HubRules

/// The words by which a todo's row finds its list on any page. A list names those that it takes.
package enum RowGroup {
    /// Upcoming gives so many days a heading each.
    package static let daysListed = 7

    package static let open = "open"
    package static let done = "done"
    package static let dropped = "dropped"
    package static let doneToday = "done-today"
    package static let daytime = "daytime"
    package static let evening = "evening"
    /// After the days that Upcoming lists.
    package static let ahead = "ahead"
    package static let tagged = "tagged"
    package static let habit = "habit"
    /// Stands in until the rules have loaded.
    package static let unknown = "unknown"

    /// In Upcoming: one of the days that it lists, or the month of a later one.
    package static func upcoming(_ day: CivilDay, today: CivilDay) -> String {
        "upcoming-" + (day - today <= daysListed ? day.text : String(day.text.prefix(7)))
    }

    package static func calendar(_ day: CivilDay, isOpen: Bool) -> String { (isOpen ? "on-" : "closed-") + day.text }

    /// For an open todo that is no habit, in an active project.
    static func words(for day: CivilDay?, isEvening: Bool, isSomeday: Bool, today: CivilDay, firstWeekday: Int)
        -> [String]
    {
        let stretch = Stretch(of: day, isSomeday: isSomeday, today: today, firstWeekday: firstWeekday).rawValue
        guard let day, day >= today else { return [stretch] }
        guard day > today else { return [stretch, isEvening ? evening : daytime] }
        return [stretch, upcoming(day, today: today)] + (day - today > daysListed ? [ahead] : [])
    }
}
