import HubCore
import HubRules
import HubSQL

/// What a device needs to work out figures by itself.
extension OfflineOperations {
    /// The account, and each of its projects without its records, in the order in which quick add looks for a name.
    package func opening() throws -> [[String?]] {
        let checklists: [Checklist] = try sql.all(
            """
            SELECT checklists.* FROM checklists \(workspace.joinMyProject(on: "checklists.project_id"))
            WHERE checklists.deleted_at IS NULL ORDER BY checklists.position, checklists.rowid
            """)
        let lists = Dictionary(grouping: checklists, by: \.projectID)
        let tags = Dictionary(grouping: try workspace.tags.mine(), by: \.projectID)
        var heads = try heads(where: "1")
        for index in heads.indices {
            let id = Project.ID(stored: heads[index].id)
            heads[index].isWhole = false
            heads[index].lists = lists[id, default: []].map(Ledger.List.init)
            heads[index].tags = tags[id, default: []].map(\.name.text)
        }
        return Books.opening(Books.Settings(account), heads: heads)
    }

    package func ledger(of id: Project.ID) throws -> Ledger {
        var ledger = try heads(where: "projects.id = \(workspace.find(id).id)").first.orMissing()
        ledger.lists = try workspace.records(in: id, orderedBy: "position, rowid").map(Ledger.List.init)
        ledger.tags = try workspace.ideas.tags(in: id).map(\.name.text)
        ledger.categories = try workspace.budget.categories(in: id).map(Ledger.Category.init)
        ledger.guestList = try workspace.guests.list(in: id)
        try workspace.payers.addExpensesAndKitty(to: &ledger)
        for quote: Quote in try workspace.records(in: id) { ledger.quotes[quote.id.text] = quote.isAccepted }
        for vendor in try workspace.budget.vendors(in: id) { ledger.vendors[vendor.id.text] = vendor.name.text }
        let subtasks: [Subtask] = try sql.all(
            """
            SELECT subtasks.* FROM todos CROSS JOIN subtasks ON todo_id = todos.id
            WHERE project_id = \(id) AND todos.deleted_at IS NULL AND subtasks.deleted_at IS NULL
            """)
        let steps = Dictionary(grouping: subtasks, by: \.todoID)
        let tags = try workspace.tags.namesByTodo(in: id)
        let todos: [Todo] = try workspace.records(in: id)
        ledger.todos = try zip(todos, workspace.order.entries(for: todos, in: id)).map { todo, entry in
            var entry = entry
            for step in steps[todo.id] ?? [] { entry.steps[step.id.text] = step.isDone }
            entry.tags = tags[todo.id]?.map(\.text) ?? []
            if todo.rule != nil { entry.log = try workspace.repeats.log(of: todo) }
            return entry
        }
        return ledger
    }

    /// My projects' ledgers, with none of their records yet.
    private func heads(where condition: SQL) throws -> [Ledger] {
        let cursor = try workspace.cursor
        return try sql.all(
            """
            SELECT projects.*, role, (SELECT sequence FROM versions WHERE owner = projects.id AND topic = \(Topic.ledger)) AS version
            FROM memberships CROSS JOIN projects ON projects.id = project_id
            WHERE account_id = \(account.id) AND deleted_at IS NULL AND \(condition) ORDER BY projects.id != \(account.inboxID), name_key
            """
        ) { row in
            let project = try Project(row: row)
            var head = Ledger(project)
            head.keepsOtherTime = project.mayKeepOtherTime(than: account)
            head.isEditable = try row["role"] != Role.viewer
            head.cursor = Int64(cursor)
            head.version = Int64(try row["version"] as Int? ?? 0)
            return head
        }
    }
}
