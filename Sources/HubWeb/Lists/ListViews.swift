import HubBrowser
import HubCore
import HubHTML
import HubHTTP
import HubStore
import HubWording

struct ListPage: Component {
    let title: Text
    var back = (address: Address.upcoming, title: L(.upcoming))
    /// Nil if all its rows are there.
    let more: ShowMore?
    @MarkupBuilder let rows: () -> Markup

    var body: Markup {
        PageHeader(title: title, back: back) { EditToggle(title: L(.select)) }
        div(.class("narrow")) {
            rows()
            if let more { more }
        }
        TodoTools()
    }
}

/// What was done, by day.
struct Logbook: Component {
    let entries: [(day: Day, placed: PlacedTodo)]
    let today: Day

    var body: Markup {
        let byDay = Dictionary(grouping: entries, by: \.day).mapValues { $0.map(\.placed) }
        for day in Set(byDay.keys).union([today]).sorted(by: >) {
            section(.class("unless-empty"), Attribute(Mark.key, day.text)) {
                SectionHeader(
                    today - day < 2 ? L(day.worded(seenOn: today)) : L(WrittenDay(day, .withWeekday, seenOn: today)))
                PlacedTodoList(
                    todos: byDay[day] ?? [], today: today, group: day == today ? RowGroup.doneToday : nil,
                    takesNew: day == today, style: "card rows logged", attributes: [.flag(.addsFirst)])
            }
        }
        div(.class("if-all-empty")) { EmptyState(.check, L(.nothingHere), L(.logbookHint)) }
    }
}

/// The open todos of all projects that bear a tag. Offline the page for all tags stands in for each, and is narrowed by a script.
struct TaggedTodos: Component {
    let name: Title?
    let tags: [IdeaTag]
    let todos: [PlacedTodo]
    let today: Day

    var body: Markup {
        div(.class("stack"), .behaviour("tag-filter")) {
            nav(.class("pills chips wrapping"), .ariaLabel(L(.tags))) {
                a(.href(Address.tags), .ariaCurrent(name == nil), .flag(.inPlace)) { span { L(.filterAll) } }
                for tag in tags {
                    a(
                        .href(Address.tag(tag.name)), .ariaCurrent(tag.name.key == name?.key), .tint(tag.color),
                        .flag(.inPlace)
                    ) {
                        span { tag.name.text }
                    }
                }
            }
            PlacedTodoList(todos: todos, today: today, group: RowGroup.tagged, takesNew: true)
            div(.class("if-list-empty")) { EmptyState(.tag, L(.nothingHere), L(.noTagsHint)) }
            if let name {
                ul(.class("card rows")) {
                    LinkRow(
                        icon: .bulb, title: L(.ideas), address: "\(Address.ideas)?tag=\(URLCoding.encode(name.text))")
                }
            }
        }
    }
}
