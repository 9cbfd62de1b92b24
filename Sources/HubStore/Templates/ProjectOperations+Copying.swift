import HubCore
import HubSQL

extension ProjectOperations {
    /// Makes a new project with another's checklists, todos and categories, but none of its ticks or payments.
    /// Days keep their distance from the target, and repeats start today.
    @discardableResult
    public func copy(_ sourceID: Project.ID, as id: Project.ID, _ edit: ProjectEdit) throws -> Project {
        let source = try workspace.find(sourceID)
        var project = Project(id: id, ownerID: account.id, name: source.name, currency: source.currency)
        project.kind = source.kind
        project.description = source.description
        project.color = source.color
        project.emoji = source.emoji
        project.budget = source.budget
        project.rates = source.rates
        project.timeZone = source.timeZone
        try project.apply(edit)
        try add(workspace.uniquelyNamed(project, renamingFreely: edit.name == nil))
        for var category: ExpenseCategory in try workspace.records(in: sourceID) {
            category.id = .init()
            category.projectID = id
            try workspace.insert(category)
        }
        for contents in try workspace.todos.checklists(in: sourceID) {
            var checklist = contents.checklist
            checklist.id = .init()
            checklist.projectID = id
            try workspace.insert(checklist)
            for detail in contents.open + contents.done + contents.ended {
                try copy(detail, from: source, to: checklist, in: project)
            }
        }
        return try workspace.load(id)
    }

    private func copy(_ detail: TodoDetail, from source: Project, to checklist: Checklist, in project: Project) throws {
        var todo = detail.todo
        todo.id = .init()
        todo.projectID = project.id
        todo.checklistID = checklist.id
        todo.restart(on: today, oldTarget: source.targetDay, newTarget: project.targetDay)
        todo.ideaID = nil
        todo.assigneeID = nil
        let category = try todo.categoryID.map { try workspace.load($0) }
        todo.categoryID = try category.flatMap {
            try workspace.named($0.name, where: "project_id = \(project.id)") as ExpenseCategory?
        }?.id
        try workspace.insert(todo)
        try workspace.todos.copyParts(of: detail.todo, to: todo)
    }
}

extension TodoOperations {
    /// Its platforms, tags and steps, with nothing ticked.
    func copyParts(of source: Todo, to copy: Todo) throws {
        for push in try workspace.content.pushes(of: source.id) {
            try workspace.insert(ContentPush(id: .init(), todoID: copy.id, platform: push.platform))
        }
        let tags = try workspace.tags.all(on: RecordKey(source.id)).map(\.name)
        try workspace.tags.set(tags, on: RecordKey(copy.id), in: copy.projectID)
        for var subtask in try subtasks(of: source.id) {
            subtask.id = .init()
            subtask.todoID = copy.id
            subtask.isDone = false
            try workspace.insert(subtask)
        }
    }
}
