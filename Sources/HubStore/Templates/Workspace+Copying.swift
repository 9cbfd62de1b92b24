import HubCore
import HubSQL

extension Workspace {
    /// Makes a new project with another's checklists, todos and categories, but none of its ticks or payments.
    /// Days keep their distance from the target, and repeats start today.
    @discardableResult
    public func copyProject(_ sourceID: Project.ID, as id: Project.ID, _ edit: ProjectEdit) throws -> Project {
        let source = try find(sourceID)
        var project = Project(id: id, ownerID: account.id, name: source.name, currency: source.currency)
        (project.kind, project.description, project.color) = (source.kind, source.description, source.color)
        (project.emoji, project.budget, project.rates) = (source.emoji, source.budget, source.rates)
        project.timeZone = source.timeZone
        try project.apply(edit)
        try add(uniquelyNamed(project, renamingFreely: edit.name == nil))
        for var category: ExpenseCategory in try records(in: sourceID) {
            (category.id, category.projectID) = (.init(), id)
            try insert(category)
        }
        for contents in try checklists(in: sourceID) {
            var checklist = contents.checklist
            (checklist.id, checklist.projectID) = (.init(), id)
            try insert(checklist)
            for detail in contents.open + contents.done + contents.ended {
                try copy(detail, from: source, to: checklist, in: project)
            }
        }
        return try load(id)
    }

    private func copy(_ detail: TodoDetail, from source: Project, to checklist: Checklist, in project: Project) throws {
        var todo = detail.todo
        (todo.id, todo.projectID, todo.checklistID) = (.init(), project.id, checklist.id)
        todo.restart(on: today, oldTarget: source.targetDay, newTarget: project.targetDay)
        (todo.ideaID, todo.assigneeID) = (nil, nil)
        let category = try todo.categoryID.map { try load($0) }
        todo.categoryID = try category.flatMap {
            try named($0.name, where: "project_id = \(project.id)") as ExpenseCategory?
        }?.id
        try insert(todo)
        for push in try pushes(of: detail.todo.id) {
            try insert(ContentPush(id: .init(), todoID: todo.id, platform: push.platform))
        }
        for var subtask in detail.subtasks {
            (subtask.id, subtask.todoID, subtask.isDone) = (.init(), todo.id, false)
            try insert(subtask)
        }
    }
}
