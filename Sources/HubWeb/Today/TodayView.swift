import HubCore
import HubHTML
import HubStore
import HubWording

struct TodayView: Component {
    let today: Day
    let todos: [PlacedTodo]
    let projects: [ProjectRow]

    var body: Markup {
        PageHeader(L(.today), eyebrow: L(WrittenDay(today, .withWeekday, seenOn: today)))
        SearchBox(query: "")
        div(.class("columns")) {
            section {
                SectionHeader(L(.dueNext)) { seeAll(Address.upcoming, L(.allTodos)) }
                PlacedTodoList(todos: todos, today: today, takesNew: true)
                p(.class("card padded hint if-list-empty")) { L(.nothingDueHint) }
            }
            section {
                SectionHeader(L(.activeProjects)) { seeAll(Address.projects, L(.allProjects)) }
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
        TodoRowTemplates()
    }

    private func seeAll(_ address: String, _ name: Text) -> Markup {
        a(.class("text-button soft"), .href(address), Attribute("title", name)) { L(.seeAll) }
    }
}

/// Every open todo, the most urgent first.
struct UpcomingView: Component {
    static let pageSize = 200

    let today: Day
    /// One more than `limit`, if there are more.
    let todos: [PlacedTodo]
    let limit: Int

    var body: Markup {
        let groups = Dictionary(grouping: todos.prefix(limit)) { $0.detail.todo.dueDay.map { ($0 - today).signum() } }
        PageHeader(L(.allTodos), back: (Address.today, L(.today)))
        div(.class("narrow")) {
            for (key, title) in [(-1, Phrase.overdue), (0, .today), (1, .later)] where groups[key] != nil {
                SectionHeader(L(title))
                PlacedTodoList(todos: groups[key] ?? [], today: today, takesNew: false)
            }
            if groups[nil] != nil { SectionHeader(L(.noDate)) }
            PlacedTodoList(todos: groups[nil] ?? [], today: today, takesNew: true)
            if todos.isEmpty { div(.class("if-list-empty")) { EmptyState(.check, L(.allClear), L(.nothingDueHint)) } }
            if todos.count > limit { ShowMore(address: "\(Address.upcoming)?limit=\(limit + Self.pageSize)") }
        }
        TodoRowTemplates()
    }
}

/// Loads a longer version of the page in its place.
struct ShowMore: Component {
    let address: String

    var body: Markup {
        a(.class("button quiet show-more"), .href(address), Attribute("data-in-place")) { L(.showMore) }
    }
}

private struct PlacedTodoList: Component {
    let todos: [PlacedTodo]
    let today: Day
    /// Whether todos that are waiting to be sent are shown here.
    let takesNew: Bool

    var body: Markup {
        RecordList(kind: .todo, scope: takesNew ? nil : "none", addsFirst: true) {
            Markup.each(todos) { TodoRow(detail: $0.detail, today: today, project: $0.project) }
        }
    }
}
