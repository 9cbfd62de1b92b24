import HubCore
import HubSQL

public struct ChecklistContents: Sendable {
    public let checklist: Checklist
    /// A repeat stays here, ticked or not, until it has ended.
    public let open: [TodoDetail]
    public let done: [TodoDetail]
    public let ended: [TodoDetail]
    public let dropped: [TodoDetail]
    /// How many more one-offs it has, where only a part was asked for.
    package var unlisted = (open: 0, done: 0, dropped: 0)

    package var all: [TodoDetail] { open + done + ended + dropped }
    package var droppedCount: Int { dropped.count + unlisted.dropped }

    public var tally: Tally {
        let doneCount = done.count + unlisted.done
        return Tally(done: doneCount, total: open.count { $0.todo.rule == nil } + unlisted.open + doneCount)
    }

    init(_ checklist: Checklist, holding details: [TodoDetail]) {
        let kept = details.filter { !$0.todo.isDropped }
        self.checklist = checklist
        open = kept.filter { !$0.todo.isDone && !$0.hasEnded }
        done = kept.filter(\.todo.isDone)
        ended = kept.filter(\.hasEnded)
        dropped = details.filter(\.todo.isDropped)
    }
}

extension TodoOperations {
    @discardableResult
    public func addChecklist(_ id: Checklist.ID = .init(), _ edit: ChecklistEdit) throws -> Checklist {
        var checklist = Checklist(id: id, projectID: try workspace.container(edit.projectID, field: "projectID").id)
        try edit.changes.requireComplete()
        edit.changes.apply(to: &checklist)
        checklist.position = try workspace.position(edit.placement, where: "project_id = \(checklist.projectID)")
        return try workspace.insert(checklist)
    }

    @discardableResult
    public func updateChecklist(_ id: Checklist.ID, _ edit: ChecklistEdit) throws -> Checklist {
        var checklist = try workspace.editable(id)
        try workspace.requireSameProject(edit.projectID, as: checklist.projectID)
        edit.changes.apply(to: &checklist)
        if edit.placement != nil {
            checklist.position = try workspace.position(edit.placement, where: "project_id = \(checklist.projectID)")
        }
        return try workspace.save(checklist)
    }

    /// A project's checklists with their todos, all in the order that people gave them.
    public func checklists(in project: Project.ID) throws -> [ChecklistContents] {
        try workspace.require(.view, in: project)
        let subtasks: [Subtask] = try sql.all(
            """
            SELECT subtasks.* FROM todos CROSS JOIN subtasks ON todo_id = todos.id
            WHERE project_id = \(project) AND todos.deleted_at IS NULL AND subtasks.deleted_at IS NULL
            ORDER BY subtasks.position
            """)
        let hidden: Set<Todo.ID> = Set(
            try sql.column("SELECT todo_id FROM todo_hidings WHERE account_id = \(account.id)"))
        let notes = try workspace.notes.linkedNotes(in: project)
        let leads = try workspace.notices.storedLeads()
        let tags = try workspace.tags.namesByTodo(in: project)
        let blockers = try workspace.order.blockers(in: project)
        let order = try workspace.order.order(in: project)
        let linked = try workspace.budget.linkedExpenses(in: project)
        let remarks = try workspace.remarks.all(in: project, about: .todo)
        let today = today
        let rates = try workspace.load(project).rates
        let spent = Dictionary(grouping: linked, by: \.todoID)
        let steps = Dictionary(grouping: subtasks, by: \.todoID)
        return try workspace.records(in: project, orderedBy: "position, rowid").map { (checklist: Checklist) in
            let todos: [Todo] = try sql.all(
                "SELECT * FROM todos WHERE checklist_id = \(checklist.id) AND deleted_at IS NULL ORDER BY position, rowid"
            )
            let details = try todos.map { todo in
                var detail = try detail(
                    of: todo, subtasks: steps[todo.id] ?? [],
                    in: workspace.repeats.currentOccurrence(of: todo, on: today),
                    isHidden: hidden.contains(todo.id))
                if !leads.isEmpty { detail.remind(minutesBefore: leads[todo.id.text]) }
                if !tags.isEmpty { detail.tags = tags[todo.id] ?? [] }
                if !blockers.isEmpty { detail.waitsFor = blockers[todo.id.text]?.map(Todo.ID.init(stored:)) ?? [] }
                if !order.places.isEmpty { detail.place = order[todo.id.text] }
                if !notes.isEmpty { detail.linkedNotes = notes[todo.id.text] ?? [] }
                if !remarks.isEmpty { detail.remarks = remarks[todo.id.text] ?? [] }
                let expenses = spent.isEmpty ? nil : spent[todo.id]
                if todo.estimate != nil || expenses != nil {
                    detail.cost = Cost(of: todo, expenses: expenses ?? [], rates: rates)
                }
                return detail
            }
            return ChecklistContents(checklist, holding: details)
        }
    }

    /// Without their todos.
    package func lists(in project: Project.ID) throws -> [Checklist] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project, orderedBy: "position, rowid")
    }

    /// Unticks a checklist's one-off todos and their subtasks, so that it can be used again.
    public func resetChecklist(_ id: Checklist.ID) throws {
        let checklist = try workspace.find(id, for: .edit)
        for todo: Todo in try sql.all("SELECT * FROM todos WHERE checklist_id = \(checklist.id) AND deleted_at IS NULL")
        where todo.series == nil {
            // What was bought last time does not cover the next.
            if todo.isDone { try workspace.budget.unlinkExpenses(from: todo, where: "status = \(ExpenseStatus.paid)") }
            try workspace.repeats.setDone(false, of: todo, occurrence: nil)
            for subtask in try subtasks(of: todo.id) { try workspace.update(RecordKey(subtask.id), ["is_done": false]) }
        }
    }

    /// It is made if need be. The untitled list that a project starts with takes the name, if nothing is in it.
    func checklist(named name: Title?, in project: Project.ID, mayRenameFirst: Bool = true) throws -> Checklist {
        guard let name else { return try firstChecklist(in: project) }
        let lists: [Checklist] = try workspace.records(in: project)
        if let known = lists.first(where: { $0.title?.key == name.key }) { return known }
        var edit = ChecklistEdit()
        edit.projectID = project
        edit.title = name
        let isUnused =
            try mayRenameFirst && lists.count == 1 && lists[0].title == nil
            && workspace.touched.contains(RecordKey(lists[0].id))
            && !sql.exists("SELECT 1 FROM todos WHERE checklist_id = \(lists[0].id)")
        return try isUnused ? updateChecklist(lists[0].id, edit) : addChecklist(.init(), edit)
    }

    /// Where a todo goes when no checklist is named. A project that has none left gets one.
    func firstChecklist(in project: Project.ID) throws -> Checklist {
        let first: [Checklist] = try workspace.records(in: project, orderedBy: "position, rowid LIMIT 1")
        return try first.first ?? workspace.insert(Checklist(id: .init(), projectID: project))
    }
}
