import HubCore
import HubSQL

/// A todo with its subtasks.
public struct TodoDetail: Sendable {
    public let todo: Todo
    public let subtasks: [Subtask]

    public var steps: Tally { Tally(done: subtasks.count(where: \.isDone), total: subtasks.count) }
}

public struct ChecklistContents: Sendable {
    public let checklist: Checklist
    public let open: [TodoDetail]
    public let done: [TodoDetail]

    public var tally: Tally { Tally(done: done.count, total: open.count + done.count) }
}

extension Workspace {
    @discardableResult
    public func addChecklist(_ id: Checklist.ID = .init(), _ edit: ChecklistEdit) throws -> Checklist {
        var checklist = Checklist(id: id, projectID: try container(edit.projectID, field: "projectID").id)
        checklist.title = try edit.title.required("title")
        checklist.position = try position(edit.placement, where: "project_id = \(checklist.projectID)")
        return try insert(checklist)
    }

    @discardableResult
    public func updateChecklist(_ id: Checklist.ID, _ edit: ChecklistEdit) throws -> Checklist {
        var checklist = try editable(id)
        try requireSameProject(edit.projectID, as: checklist.projectID)
        checklist.title = edit.title ?? checklist.title
        if edit.placement != nil {
            checklist.position = try position(edit.placement, where: "project_id = \(checklist.projectID)")
        }
        return try save(checklist)
    }

    /// A project's checklists with their todos, all in the order that people gave them.
    public func checklists(in project: Project.ID) throws -> [ChecklistContents] {
        try require(.view, in: project)
        let subtasks: [Subtask] = try sql.all(
            """
            SELECT subtasks.* FROM todos CROSS JOIN subtasks ON todo_id = todos.id
            WHERE project_id = \(project) AND todos.deleted_at IS NULL AND subtasks.deleted_at IS NULL
            ORDER BY subtasks.position
            """)
        let steps = Dictionary(grouping: subtasks, by: \.todoID)
        return try records(in: project, orderedBy: "position, rowid").map { (checklist: Checklist) in
            let todos: [Todo] = try sql.all(
                "SELECT * FROM todos WHERE checklist_id = \(checklist.id) AND deleted_at IS NULL ORDER BY position, rowid"
            )
            let details = todos.map { TodoDetail(todo: $0, subtasks: steps[$0.id] ?? []) }
            return ChecklistContents(
                checklist: checklist, open: details.filter { !$0.todo.isDone }, done: details.filter(\.todo.isDone))
        }
    }

    /// Where a todo goes when no checklist is named. A project that has none left gets one.
    func firstChecklist(in project: Project.ID) throws -> Checklist {
        let first: [Checklist] = try records(in: project, orderedBy: "position, rowid LIMIT 1")
        return try first.first ?? insert(Checklist(id: .init(), projectID: project))
    }
}
