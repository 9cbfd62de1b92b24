import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

struct TodayView: Component {
    static let projectCount = 3

    let today: Day
    let day: WholeDay
    let limit: Int
    let inbox: Project.ID
    let notices: [PlacedNotice]
    let habits: [HabitSummary]
    let projects: [ProjectRow]

    /// Where a drop on that section is sent.
    static func address(of section: DayPlan.Section) -> String { "/today/\(section.rawValue)" }

    var body: Markup {
        PageHeader(title: L(.today), eyebrow: L(WrittenDay(today, .withWeekday, seenOn: today))) {
            EditToggle(title: L(.select))
            DropMenu(title: L(.moreOptions)) {
                MenuLink(icon: .target, title: L(.focus), address: Address.focus)
                MenuLink(icon: .inbox, title: L(.inbox), address: "\(Address.projects)/\(inbox.text)")
                MenuLink(icon: .list, title: L(.allTodos), address: Address.allTodos)
                MenuLink(icon: .archive, title: L(.someday), address: Address.someday)
                MenuLink(icon: .check, title: L(.logbook), address: Address.logbook)
                MenuLink(icon: .chart, title: L(.weeklyReview), address: Address.review)
            }
        }
        NoticeList(notices: notices, today: today)
        div(.class("columns")) {
            div {
                overdue
                tasks
                if day.hasMore { ShowMore(Address.today, after: limit) }
                section(.class("unless-empty")) {
                    details(.class("done-todos day-done")) {
                        RowSums(day.done).done
                        PlacedTodoList(
                            todos: day.done, today: today, group: RowGroup.doneToday, takesNew: true,
                            style: "card rows logged")
                    }
                }
            }
            div {
                HabitRings(title: L(.habits), habits: habits, today: today)
                activeProjects
            }
        }
        TodoTools()
    }

    private var overdue: Markup {
        section(.class("unless-empty card overdue-fold")) {
            details {
                summary { RowSums(day.overdue, payments: day.overduePayments, unlisted: day.unlistedOverdue).overdue }
                PlacedTodoList(
                    todos: day.overdue, today: today, group: Stretch.overdue.rawValue, takesNew: true, style: "rows",
                    sorting: .across)
                PaymentList(payments: day.overduePayments, today: today)
                if day.unlistedOverdue > 0 { MenuLink(icon: .list, title: L(.allTodos), address: Address.allTodos) }
            }
            WriteForm(.update, to: "/todos/selection", attributes: [.class("move-overdue"), .flag(.takesRows)]) {
                button(.class("text-button strong"), .name("when"), .value(When.Name.today.rawValue)) {
                    L(day.unlistedOverdue > 0 ? .moveSomeToToday(number: day.overdue.count) : .moveToToday)
                }
            }
        }
    }

    private var tasks: Markup {
        div(.class("on-day")) {
            section(.class("unless-empty day-section")) {
                SectionHeader(L(.first))
                list(.first, group: RowGroup.daytime, Attribute(Mark.room, String(day.roomInFirst)))
            }
            section(.class("unless-empty day-section")) {
                SectionHeader(L(.then)) { time(of: .then, payments: day.payments) }
                div(.class("card")) {
                    list(.then, group: "\(RowGroup.daytime) \(RowGroup.unknown)", style: "rows")
                    PaymentList(payments: day.payments, today: today)
                }
            }
            section(.class("unless-empty day-section")) {
                div(.class("section-header")) {
                    h2 {
                        Icon.moon
                        L(.thisEvening)
                    }
                    time(of: .evening)
                }
                list(.evening, group: RowGroup.evening)
            }
            p(.class("card padded hint if-all-empty")) { L(.nothingTodayHint) }
        }
    }

    private func list(
        _ section: DayPlan.Section, group: String, style: StaticString = "card rows", _ more: Attribute...
    )
        -> PlacedTodoList
    {
        let when: When.Name = section == .evening ? .evening : .today
        return PlacedTodoList(
            todos: day.sections[section] ?? [], today: today, group: group, takesNew: true, style: style,
            sorting: .always,
            address: Self.address(of: section), attributes: more + [.presets("when=\(when.rawValue)"), .flag(.byTime)])
    }

    private func time(of section: DayPlan.Section, payments: [PlacedPayment] = []) -> Markup {
        span(.class("aside")) { RowSums(day.sections[section] ?? [], payments: payments).time }
    }

    private var activeProjects: Markup {
        section {
            SectionHeader(L(.activeProjects)) {
                a(.class("text-button soft"), .href(Address.projects), Attribute("title", L(.allProjects))) {
                    L(.seeAll)
                }
            }
            ul(.class("card rows")) {
                for project in projects { project }
            }
            if projects.isEmpty {
                EmptyState(.grid, L(.firstProjectTitle), L(.firstProjectHint)) {
                    LinkButton(L(.newProject), to: "\(Address.projects)#new")
                }
            }
        }
    }
}
