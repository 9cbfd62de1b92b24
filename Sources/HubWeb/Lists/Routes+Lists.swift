import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubRules
import HubStore
import HubWording

/// The lists of todos that draw on all projects, beside Today and Upcoming.
extension Routes {
    mutating func addLists() {
        page(Address.allTodos) { call, workspace in try .allTodos(call, workspace) }
        page(Address.someday) { call, workspace in
            let limit = try call.listLimit()
            let todos = try workspace.days.someday(limit: limit + 1)
            return Screen(title: L(.someday), tab: .upcoming, presets: "someday=true") {
                ListPage(title: L(.someday), more: todos.count > limit ? ShowMore(Address.someday, after: limit) : nil)
                {
                    PlacedTodoList(
                        todos: Array(todos.prefix(limit)), today: workspace.today, group: Stretch.someday.rawValue,
                        takesNew: true, style: "card rows on-day", attributes: [.flag(.addsFirst)])
                    div(.class("if-list-empty")) { EmptyState(.archive, L(.nothingHere), L(.somedayHint)) }
                }
            }
        }
        page(Address.logbook) { call, workspace in
            let limit = try call.listLimit(whole: LongList.mostKeptAcrossProjects)
            let entries = try workspace.days.logbook(limit: limit + 1)
            return Screen(title: L(.logbook), tab: .upcoming) {
                ListPage(
                    title: L(.logbook), more: entries.count > limit ? ShowMore(Address.logbook, after: limit) : nil
                ) {
                    Logbook(entries: Array(entries.prefix(limit)), today: workspace.today)
                }
            }
        }
        page(Address.tags) { call, workspace in
            let name: Title? = try call.fields.optional("name")
            // Offline, this one page stands in for each tag's.
            let limit = try call.listLimit(first: name == nil ? 200 : LongList.firstPart)
            let todos = try workspace.days.tagged(name, limit: limit + 1)
            let query = "name=\(URLCoding.encode(name?.text ?? ""))"
            let view = try TaggedTodos(
                name: name, tags: workspace.tags.inUse(), todos: Array(todos.prefix(limit)), today: workspace.today)
            return Screen(
                title: L(.tags), tab: .more, isKeptOffline: name == nil,
                presets: name.map { "tags=\(URLCoding.encode($0.text))" }
            ) {
                ListPage(
                    title: L(.tags), back: (Address.more, L(.more)),
                    more: todos.count > limit ? ShowMore("\(Address.tags)?\(query)", after: limit) : nil
                ) { view }
            }
        }
    }
}

extension Screen {
    static func allTodos(_ call: Call, _ workspace: Workspace) throws -> Screen {
        let limit = try call.listLimit(whole: LongList.mostKeptAcrossProjects)
        let isMine = try call.fields.flag("mine") == true
        let todos = try workspace.todos.urgent(limit: limit + 1, onlyMine: isMine)
        return Screen(title: L(.allTodos), tab: .upcoming) {
            AllTodosView(
                today: workspace.today, firstWeekday: workspace.account.firstWeekday, todos: todos, limit: limit,
                isMine: isMine)
        }
    }
}
