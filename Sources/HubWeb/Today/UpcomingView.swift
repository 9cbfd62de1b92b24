import HubCore
import HubHTML
import HubStore
import HubWording

/// Every open todo, the most urgent first.
struct UpcomingView: Component {
    static let pageSize = 200

    let today: Day
    let firstWeekday: Weekday
    /// One more than `limit`, if there are more.
    let todos: [PlacedTodo]
    let limit: Int
    /// Only those that are assigned to me.
    let isMine: Bool

    var body: Markup {
        let stretches: [(title: Phrase, lastDay: Day)] = [
            (.overdue, today + -1), (.today, today), (.thisWeek, today.startOfWeek(firstWeekday) + 6),
            (.thisMonth, today.month.lastDay),
            (.later, Day(number: .max)),
        ]
        let groups = Dictionary(grouping: todos.prefix(limit)) { placed in
            placed.detail.dueDay.flatMap { day in stretches.firstIndex { day <= $0.lastDay } }
        }
        PageHeader(L(.allTodos), back: (Address.today, L(.today)))
        nav(.class("pills"), .ariaLabel(L(.assignee))) {
            a(.href(Address.upcoming), .ariaCurrent(!isMine)) { span { L(.filterAll) } }
            a(.href(Address.assigned), .ariaCurrent(isMine)) { span { L(.assignedToMe) } }
        }
        div(.class("narrow")) {
            for (index, stretch) in stretches.enumerated() where groups[index] != nil {
                SectionHeader(L(stretch.title))
                PlacedTodoList(todos: groups[index] ?? [], today: today, takesNew: false)
            }
            if groups[nil] != nil { SectionHeader(L(.noDate)) }
            PlacedTodoList(todos: groups[nil] ?? [], today: today, takesNew: !isMine)
            if todos.isEmpty { div(.class("if-list-empty")) { EmptyState(.check, L(.allClear), L(.nothingDueHint)) } }
            if todos.count > limit {
                ShowMore(address: "\(Address.upcoming)?mine=\(isMine)&limit=\(limit + Self.pageSize)")
            }
        }
        TodoRowTemplates()
    }
}
