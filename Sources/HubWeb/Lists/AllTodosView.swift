import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// Every open todo, the most urgent first.
struct AllTodosView: Component {
    let today: Day
    let firstWeekday: Weekday
    /// One more than `limit`, if there are more.
    let todos: [PlacedTodo]
    let limit: Int
    /// Only those that are assigned to me.
    let isMine: Bool

    var body: Markup {
        let groups = Dictionary(grouping: todos.prefix(limit)) { placed in
            Stretch(
                of: placed.detail.listedDay?.civil, isSomeday: placed.detail.todo.isSomeday, today: today.civil,
                firstWeekday: firstWeekday.index)
        }
        PageHeader(title: L(.allTodos), back: (Address.upcoming, L(.upcoming))) { EditToggle(title: L(.select)) }
        nav(.class("pills"), .ariaLabel(L(.assignee))) {
            a(.href(Address.allTodos), .ariaCurrent(!isMine)) { span { L(.filterAll) } }
            a(.href(Address.assigned), .ariaCurrent(isMine)) { span { L(.assignedToMe) } }
        }
        div(.class("narrow")) {
            for stretch in Stretch.allCases {
                div(.class("unless-empty")) {
                    SectionHeader(L(stretch.title))
                    PlacedTodoList(
                        todos: groups[stretch] ?? [], today: today,
                        group: stretch.rawValue + (stretch == .undated ? " \(RowGroup.unknown)" : ""), takesNew: !isMine
                    )
                }
            }
            div(.class("if-all-empty")) { EmptyState(.check, L(.allClear), L(.nothingDueHint)) }
            if todos.count > limit {
                ShowMore(isMine ? Address.assigned : Address.allTodos, after: limit)
            }
        }
        TodoTools()
    }
}

extension Stretch {
    fileprivate var title: Phrase {
        switch self {
        case .overdue: .overdue
        case .today: .today
        case .tomorrow: .tomorrow
        case .thisWeek: .thisWeek
        case .thisMonth: .thisMonth
        case .later: .later
        case .undated: .noDate
        case .someday: .someday
        }
    }
}
