import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// The next days one by one, and then the months.
struct UpcomingView: Component {
    let today: Day
    let coming: ComingDays
    let limit: Int
    /// Said when the projects ask for more hours than the week has.
    let overbooking: Phrase?

    private var days: ClosedRange<Day> { today + 1...today + RowGroup.daysListed }

    var body: Markup {
        PageHeader(title: L(.upcoming), eyebrow: L(days.lowerBound.month)) {
            EditToggle(title: L(.select))
            a(.class("icon-button"), .href("\(Address.calendar)?view=month"), .ariaLabel(L(.calendar))) {
                Icon.calendar
            }
        }
        div(.class("narrow upcoming")) {
            DayGrid(days: days) { day in
                a(.class("day"), .href("#\(day.text)"), .ariaLabel(L(WrittenDay(day, .withWeekday, seenOn: today)))) {
                    strong { String(day.parts.day) }
                }
            }
            if let overbooking { Callout(text: L(overbooking)) }
            for day in days { listing(of: day) }
            for month in months { listing(of: month) }
            section(.class("unless-empty")) {
                SectionHeader(L(.later))
                PlacedTodoList(todos: [], today: today, group: RowGroup.ahead, takesNew: true, sorting: .across)
            }
            if coming.hasMore { ShowMore(Address.upcoming, after: limit) }
            ul(.class("card rows other-lists")) {
                LinkRow(icon: .list, title: L(.allTodos), address: Address.allTodos)
                LinkRow(icon: .archive, title: L(.someday), address: Address.someday)
                LinkRow(icon: .check, title: L(.logbook), address: Address.logbook)
            }
        }
        TodoTools()
    }

    private var months: [Month] {
        let all =
            coming.todos.map(\.detail.plannedDay) + coming.payments.map(\.expense.day) + coming.targets.map(\.targetDay)
        return Set(all.compactMap { $0 }.filter { $0 > days.upperBound }.map(\.month.firstDay)).sorted().map(\.month)
    }

    private func listing(of day: Day) -> Markup {
        let part = coming.part { $0 == day }
        let name: any Worded = day == today + 1 ? Phrase.tomorrow : WrittenDay(day, .weekday, seenOn: today)
        return section(.class("on-day coming-day"), .id(day.text), Attribute(Mark.record, day.text)) {
            SectionHeader(L(name)) {
                span(.class("meta")) {
                    span { L(WrittenDay(day, seenOn: today)) }
                    RowSums(part.todos, payments: part.payments).time
                }
            }
            rows(of: part, from: day, .presets("when=\(day.text)"), .flag(.byTime))
        }
    }

    private func listing(of month: Month) -> Markup {
        let first = max(month.firstDay, days.upperBound + 1)
        return section(Attribute(Mark.key, first.text)) {
            SectionHeader(L(month)) {
                if month.year != today.parts.year { span(.class("aside")) { String(month.year) } }
            }
            rows(of: coming.part { $0 >= first && $0.month == month }, from: first)
        }
    }

    private func rows(of part: ComingDays, from day: Day, _ attributes: Attribute...) -> Markup {
        div(.class("card")) {
            PlacedTodoList(
                todos: part.todos, today: today, group: RowGroup.upcoming(day.civil, today: today.civil),
                takesNew: true,
                style: "rows", sorting: .across, attributes: attributes)
            PaymentList(payments: part.payments, today: today)
            ul(.class("rows")) {
                for project in part.targets {
                    EventRow(
                        icon: .flag, title: project.name.text,
                        detail: L(Dotted(Phrase.targetDate, project.targetDay?.worded(seenOn: today))),
                        address: Address.project(project), tint: project.color)
                }
            }
        }
    }
}

extension ComingDays {
    fileprivate func part(where isWanted: (Day) -> Bool) -> ComingDays {
        var part = self
        part.todos = todos.filter { $0.detail.plannedDay.map(isWanted) == true }
        part.payments = payments.filter { $0.expense.day.map(isWanted) == true }
        part.targets = targets.filter { $0.targetDay.map(isWanted) == true }
        return part
    }
}
