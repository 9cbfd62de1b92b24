import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// A week or a month, with how much is open on each day and the highest priority among it.
struct CalendarGrid: Component {
    let state: CalendarState
    let days: ClosedRange<Day>
    let loads: [DayLoad]
    /// What is open on each day, for a screen that has room for titles.
    let entries: [Day: [AgendaEntry]]
    let today: Day

    var body: Markup {
        let step = { (by: Int) in
            state.address { $0.day = state.span == .week ? $0.day + by * 7 : $0.day.adding(months: by) }
        }
        div(
            .class(state.span == .week ? "calendar week" : "calendar month"), .serversFigure,
            .behaviour("swipe-buttons")
        ) {
            DayGrid(days: days) { day in
                let load = loads[day - days.lowerBound]
                let spoken = Dotted(
                    WrittenDay(day, .withWeekday, seenOn: today), Phrase.openCount(count: load.count),
                    load.priority == .unset ? nil : load.priority.phrase)
                return a(
                    .class(state.span == .month && day.month != state.day.month ? "day outside" : "day"),
                    .href(state.address { $0.day = day }),
                    .flag(.inPlace), Attribute("aria-current", day == state.day ? "date" : nil),
                    .look(day == today ? "today" : nil),
                    .ariaLabel(L(spoken))
                ) {
                    strong { String(day.parts.day) }
                    small(.look("priority", load.priority.rawValue)) {
                        load.count == 0 ? "" : String(load.count)
                    }
                    titles(on: day)
                }
            }
            if state.span == .week { WeekHours(state: state, days: days, entries: entries) }
            Stepper(earlier: step(-1), now: state.address { $0.day = today }, later: step(1))
        }
    }

    /// Habits would crowd out the rest, and in a week what has a time stands among the hours.
    private func titles(on day: Day) -> Markup {
        let listed = entries[day, default: []].filter {
            $0.todo?.habit == nil && (state.span == .month || $0.time == nil)
        }
        return span(.class("day-titles")) {
            for entry in listed.prefix(state.span.mostTitles) { span(.tint(entry.project.color)) { entry.title.text } }
        }
    }
}

/// Whole weeks of days, under the names of the weekdays.
struct DayGrid: Component {
    let days: ClosedRange<Day>
    let cell: (Day) -> Markup

    var body: Markup {
        div(.class("day-grid")) {
            for day in days.prefix(7) { span(.ariaHidden) { L(day.weekday.shortName) } }
            for day in days { cell(day) }
        }
    }
}

/// Back, today and on. A swipe over what holds them presses the first or the last.
struct Stepper: Component {
    let earlier: String
    let now: String
    let later: String
    var staysInPlace = true

    var body: Markup {
        let inPlace = Attribute.flag(.inPlace, when: staysInPlace)
        div(.class("spread stepper")) {
            a(.class("icon-button"), .href(earlier), .ariaLabel(L(.earlier)), inPlace, .part("swipe", key: "right")) {
                Icon.back
            }
            a(.class("text-button"), .href(now), inPlace) { L(.today) }
            a(.class("icon-button"), .href(later), .ariaLabel(L(.later)), inPlace, .part("swipe", key: "left")) {
                Icon.forward
            }
        }
    }
}
