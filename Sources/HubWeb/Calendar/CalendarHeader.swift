import HubBrowser
import HubCore
import HubHTML
import HubWording

/// The month's name, the ways to move about, and the filters.
struct CalendarHeader: Component {
    let state: CalendarState
    let today: Day
    /// The project that is filtered by.
    let project: Project?

    var body: Markup {
        header(.class("page-header"), Attribute(Mark.record, "calendar")) {
            BackLink(address: Address.upcoming, title: L(.upcoming))
            p(.class("eyebrow")) { String(state.day.month.year) }
            h1 {
                button(
                    .type("button"), .class("month-button"), .opensEdit(sheet: "month"),
                    Attribute("title", L(.chooseMonth))
                ) { L(state.day.month) }
            }
            nav(.class("pills spans"), .ariaLabel(L(.layout))) {
                for (choice, title) in [(CalendarState.Span.week, Phrase.week), (.month, .month)] {
                    link(L(title), isCurrent: choice == state.span) { $0.span = choice }
                }
            }
        }
        nav(.class("pills calendar-filters"), .ariaLabel(L(.priority)), Attribute(Mark.record, "filters")) {
            link(L(.filterAll), isCurrent: state.filter.priority == nil) { $0.filter.priority = nil }
            for priority in Priority.allCases.reversed() {
                link(priority.title, isCurrent: state.filter.priority == priority) { $0.filter.priority = priority }
            }
            button(
                .type("button"), .opensEdit(sheet: "filters"),
                Attribute("aria-current", state.hasMoreFilters ? "true" : nil)
            ) { span { L(.filters) } }
        }
        MenuSheet(name: "month", title: L(.chooseMonth)) { monthPicker }
        MenuSheet(name: "filters", title: L(.filters)) { filters }
    }

    private func link(_ title: Text, isCurrent: Bool, _ change: (inout CalendarState) -> Void) -> Markup {
        a(.href(state.address(change)), .ariaCurrent(isCurrent), .flag(.inPlace)) { span { title } }
    }

    private var monthPicker: Markup {
        query(replacing: ["day"], buttonTitle: L(.go)) {
            div(.class("pair")) {
                Labelled(L(.month)) {
                    select(.name("month")) {
                        for number in 1...12 {
                            Option(
                                value: String(number), title: L(Month(year: 2000, month: number)),
                                isSelected: number == state.day.month.month)
                        }
                    }
                }
                NumberField(name: "year", title: L(.year), value: state.day.month.year)
            }
        }
    }

    private var filters: Markup {
        query(replacing: ["status", "kind", "project"], buttonTitle: L(.apply)) {
            Segments(name: "status", title: L(.status), selected: state.status ?? .all)
            Labelled(L(.kind)) {
                select(.name("kind")) {
                    Option(value: "", title: L(.allKinds))
                    for kind in ProjectKind.allCases {
                        Option(value: kind.rawValue, title: kind.title, isSelected: kind == state.filter.kind)
                    }
                }
            }
            LongMenu(
                name: "project", title: L(.project), source: "\(Address.projectChoices)?all=true",
                selected: Option(value: project?.id.text ?? "", title: project?.title ?? L(.allProjects)))
        }
    }

    /// A form that leads to the calendar as it is now, but for the parameters that its fields give.
    private func query(replacing names: [String], buttonTitle: Text, @MarkupBuilder fields: () -> Markup) -> Markup {
        form(.class("fields"), Attribute("action", Address.calendar)) {
            for (name, value) in state.parameters where !names.contains(name) {
                input(.type("hidden"), Attribute("name", name), .value(value))
            }
            fields()
            button(.class("button")) { buttonTitle }
        }
    }
}
