import HubCore
import HubSQL

extension ProjectOperations {
    /// Makes a new project with another's checklists, todos and categories, but none of its ticks or payments.
    /// Days keep their distance from the target, and repeats start today.
    @discardableResult
    public func copy(_ sourceID: Project.ID, as id: Project.ID, _ edit: ProjectEdit) throws -> Project {
        try copy(sourceID, as: id, edit, fitting: false, learning: false)
    }

    /// With `fitting`, the days are squeezed into the time that is left. With `learning`, the real prices and hours
    /// become the estimates.
    @discardableResult
    package func copy(_ sourceID: Project.ID, as id: Project.ID, _ edit: ProjectEdit, fitting: Bool, learning: Bool)
        throws -> Project
    {
        let source = try workspace.find(sourceID)
        var project = Project(id: id, ownerID: account.id, name: source.name, currency: source.currency)
        project.kind = source.kind
        project.description = source.description
        project.color = source.color
        project.emoji = source.emoji
        project.budget = source.budget
        project.rates = source.rates
        project.timeZone = source.timeZone
        project.hoursPerWeek = source.hoursPerWeek
        project.bufferDays = source.bufferDays
        try project.apply(edit)
        try add(workspace.uniquelyNamed(project, renamingFreely: edit.name == nil))
        for var category: ExpenseCategory in try workspace.records(in: sourceID) {
            category.id = .init()
            category.projectID = id
            try workspace.insert(category)
        }
        var copies: [(original: TodoDetail, todo: Todo)] = []
        for contents in try workspace.todos.checklists(in: sourceID) {
            var checklist = contents.checklist
            checklist.id = .init()
            checklist.projectID = id
            try workspace.insert(checklist)
            for detail in contents.open + contents.done + contents.ended {
                copies.append((detail, try copy(detail, from: source, to: checklist, in: project, learning: learning)))
            }
        }
        let newIDs = Dictionary(uniqueKeysWithValues: copies.map { ($0.todo.id, $1.id) })
        for (original, todo) in copies {
            try workspace.order.setBlockers(original.waitsFor.compactMap { newIDs[$0] }, of: todo)
        }
        try workspace.guests.reprice(in: id)
        if fitting { try fitToTimeLeft(project) }
        return try workspace.load(id)
    }

    /// Squeezes the days that follow the target, so that none has passed.
    package func fitToTimeLeft(_ project: Project) throws {
        guard let target = project.targetDay else { return }
        let todos = try workspace.todos.all(in: project.id)
        let items = try todos.compactMap { todo in
            try todo.daysBeforeTarget.map {
                OffsetFit.Item(
                    key: todo.id, offset: $0, leadDays: todo.leadDays,
                    waitsFor: try workspace.order.blockers(of: todo.id))
            }
        }
        let fit = OffsetFit(items, into: target - today)
        for var todo in todos {
            todo.daysBeforeTarget = fit.offsets[todo.id] ?? todo.daysBeforeTarget
            todo.follow(target: target)
            try workspace.save(todo)
        }
    }

    private func copy(
        _ detail: TodoDetail, from source: Project, to checklist: Checklist, in project: Project, learning: Bool
    ) throws -> Todo {
        var todo = detail.todo
        if learning { todo.learn(from: detail.todo, cost: detail.cost) }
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
        return todo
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
