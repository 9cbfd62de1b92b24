import HubAPI
import HubCore
import HubServices
import HubStore
import HubWording

/// The everyday commands. With `--json` they print what the API would.
extension Command {
    static let add = Command(
        name: "add", operands: ["TEXT..."], summary: "Add a task, such as: Order flowers friday 17:00 #Wedding",
        flags: [.user, .json]
    ) { arguments in
        let session = try Session(arguments)
        let added = try session.call("POST", "/quick-add", ["text": .string(arguments.text)])
        let facts = ["dueDay", "dueTime", "repeat", "url"].compactMap { added[$0]?.string }
        try arguments.report("Added " + (["“\(added["title"]?.string ?? "")”"] + facts).joined(separator: " · "), added)
    }

    static let today = Command(
        name: "today", summary: "List what is due today or overdue, and today's habits.", flags: [.user, .json]
    ) { arguments in
        let session = try Session(arguments)
        try session.list(empty: "Nothing is due today.") { workspace in
            try workspace.todos.focusTodos(in: nil, checklist: nil)
                + workspace.habits.all(onlyToday: true).map(\.placed).filter(\.detail.isOpen)
        }
    }

    static let done = Command(
        name: "done", operands: ["[TEXT...]"],
        summary: "Tick the task with that title or id. With none, list what was done today.", flags: [.user, .json]
    ) { arguments in
        let session = try Session(arguments)
        guard !arguments.text.isEmpty else {
            return try session.list(empty: "Nothing has been done today.") { try $0.todos.doneToday() }
        }
        let matches = try session.hub.store.read(as: session.account) { try $0.todos.open(matching: arguments.text) }
        guard matches.count == 1 else {
            let choices = matches.prefix(10).map { "\n  \($0.id.text.prefix(8))  \($0.title.text)" }.joined()
            throw CommandError(
                message: matches.isEmpty
                    ? "No open task matches “\(arguments.text)”." : "Several tasks match. Give one's id:\(choices)")
        }
        try arguments.report(
            "Done: \(matches[0].title.text)",
            session.call(
                "PATCH", "/todos/\(matches[0].id.text)",
                ["done": true, "costOpen": .bool(matches[0].estimate != nil && matches[0].series == nil)]))
    }

    static let search = Command(
        name: "search", operands: ["TEXT..."], summary: "Search everything.", flags: [.user, .json]
    ) { arguments in
        let found = try Session(arguments).call("GET", "/search", ["q": .string(arguments.text)])
        let hint = found["suggestion"]?.string.map { " Did you mean “\($0)”?" } ?? ""
        try arguments.report(
            Table(
                ["Id", "Type", "Title"],
                found.items("items").map { [String($0.cells("id")[0].prefix(8))] + $0.cells("type", "title") }
            ).text(
                orElse: "Nothing was found.\(hint)"), found)
    }

    static let projects = Command(name: "projects", summary: "List the projects.", flags: [.user, .json]) { arguments in
        let all = try Session(arguments).call("GET", "/projects", ["limit": 1_000])
        let table = Table(
            ["Name", "Kind", "Status", "Target", "Done %"],
            all.items("items").map { $0.cells("name", "kind", "status", "targetDay", "progress") }, figures: [4])
        try arguments.report(table.text(orElse: "There are no projects yet."), all)
    }

    static let budget = Command(
        name: "budget", operands: ["PROJECT..."], summary: "Show a project's forecast.", flags: [.user, .json]
    ) { arguments in
        let session = try Session(arguments)
        let project = try session.project(named: arguments.text)
        let figures = try session.call("GET", "/projects/\(project.id.text)/budget")
        let rows = ["budget", "paid", "pending", "planned", "estimates", "forecast", "remaining", "free"].compactMap {
            name in
            figures[name]?.string.map { [name.prefix(1).uppercased() + name.dropFirst(), $0] }
        }
        try arguments.report(
            Table([project.name.text, project.currency.code], rows, figures: [1]).text(orElse: ""), figures)
    }

    static let export = Command(
        name: "export", operands: ["FILE.zip"], summary: "Export all that an account owns.",
        flags: [.oneProject, .user, .json]
    ) { arguments in
        let session = try Session(arguments)
        let path = try arguments.newFilePath()
        let only = try arguments[.oneProject].map { try session.project(named: $0).id }
        try session.hub.store.read(as: session.account) {
            try Export.write(to: path, only: only, from: $0, folder: session.hub.folder)
        }
        try arguments.report("Exported to \(path).", ["file": .string(path)])
    }
}

extension Flag {
    fileprivate static let oneProject = Flag(name: "project", value: "NAME", summary: "Only this project.")
}

private struct Session {
    let arguments: Arguments
    let hub: Hub
    let account: Account

    init(_ arguments: Arguments) throws {
        try arguments.folderWithData()
        self.arguments = arguments
        hub = try arguments.openHub()
        account = try hub.account(named: arguments[.user])
    }

    func call(_ method: String, _ path: String, _ fields: [String: JSON] = [:]) throws -> JSON {
        try API.call(method, path, fields, as: account, in: hub)
    }

    func project(named name: String) throws -> Project {
        let all = try hub.store.read(as: account) { try $0.projects.sorted(in: .name) }
        if let found = all.first(where: { $0.name.key == (try? Title(name))?.key || $0.id.text == name }) {
            return found
        }
        throw CommandError(
            message: "There is no project “\(name)”." + Command.suggestion(for: name, among: all.map(\.name.text)))
    }

    func list(empty: String, _ find: (Workspace) throws -> [PlacedTodo]) throws {
        let (todos, today) = try hub.store.read(as: account) { (try find($0), $0.today) }
        let rows = todos.map { placed in
            let todo = placed.detail.todo
            let isOverdue = placed.detail.isOverdue(on: today)
            let due = [isOverdue ? "overdue" : nil, placed.detail.dueDay?.text, todo.dueTime?.text].compactMap { $0 }
            return [
                String(todo.id.text.prefix(8)), todo.title.text, due.joined(separator: " "), placed.project.name.text,
            ]
        }
        let items = try arguments.isOn(.json) ? todos.map { try call("GET", "/todos/\($0.detail.todo.id.text)") } : []
        try arguments.report(
            Table(["Id", "Task", "Due", "Project"], rows).text(orElse: empty), ["items": .array(items), "next": .null])
    }
}

extension JSON {
    fileprivate func cells(_ names: String...) -> [String] {
        names.map { name in
            if case .number(let number) = self[name] { number.description } else { self[name]?.string ?? "" }
        }
    }
}
