import HubHTML
import HubPhrases
import HubRules

/// The last 17 weeks, a column each. The history beside it gives the same in words.
package struct HeatMap: Component {
    private let routine: Routine
    private let log: DayLog
    private let days: ClosedRange<CivilDay>
    private let address: String

    /// `address` is that of the repeat's page.
    package init(routine: Routine, log: DayLog, today: CivilDay, firstWeekday: Int, address: String) {
        self.routine = routine
        self.log = log
        days = (today.startOfWeek(firstWeekday) + -16 * 7)...today
        self.address = address
    }

    package var body: Markup {
        let marks = routine.marks(in: log, asOf: days.upperBound)
        // What goes by the week has no days that can be missed.
        let scheduled = Set(routine.goesByWeek ? [] : routine.scheduledDays(in: days))
        div(.class("card padded heat-map"), .figure(.heatMap, value: .plain(address))) {
            weekdayNames
            for day in days {
                if day.weekday == days.lowerBound.weekday { monthName(overWeekFrom: day) }
                let (style, word) = look(of: day, mark: marks[day], isScheduled: scheduled.contains(day))
                let name = Phrase(joining: [Phrase(WrittenDay(day, seenOn: days.upperBound)), word])
                a(
                    .class(style), .href("\(address)?day=\(day.text)"), .word(Flag.inPlace.rawValue, in: Mark.is),
                    Attribute("tabindex", "-1"), .ariaLabel(L(name)))
            }
        }
    }

    /// The first column, below an empty corner. Every other day is named.
    @MarkupBuilder private var weekdayNames: Markup {
        span(.ariaHidden)
        for row in 0..<7 {
            span(.ariaHidden) {
                if row % 2 == 0 { L(Phrase(WrittenDay(days.lowerBound + row, .shortWeekday, seenOn: days.upperBound))) }
            }
        }
    }

    /// A month is named over the first week that begins in it.
    private func monthName(overWeekFrom start: CivilDay) -> Markup {
        span(.ariaHidden) {
            if start.parts.day <= 7 { L(Phrase(WrittenDay(start, .shortMonth, seenOn: start))) }
        }
    }

    private func look(of day: CivilDay, mark: DayLog.Mark?, isScheduled: Bool) -> (StaticString?, Phrase?) {
        let goal = routine.goal(on: day)
        let amount = log.amounts[day] ?? .zero
        return switch mark {
        case .done: ("done", .markDone)
        case .skipped: ("skipped", .skipped)
        case nil where goal.isLimit && !goal.isWeekly && !goal.isMet(by: amount): ("missed", .missed)
        case nil where amount > .zero: ("partial", goal.isWeekly ? goal.words(for: amount) : .notDone)
        case nil: isScheduled && day < days.upperBound ? ("missed", .missed) : (nil, nil)
        }
    }
}
