import HubCore
import HubRules
import HubSQL

extension TodoOperations {
    /// Adds a todo to the checklist named, else to its project's first, else to the Inbox.
    @discardableResult
    public func add(_ id: Todo.ID = .init(), _ edit: TodoEdit) throws -> Todo {
        let checklist = try destination(for: edit) ?? firstChecklist(in: account.inboxID)
        var todo = Todo(
            id: id, projectID: checklist.projectID, checklistID: checklist.id, title: try edit.title.required("title"))
        try apply(edit, to: &todo)
        todo.position = try workspace.position(edit.placement, where: "checklist_id = \(checklist.id)")
        try workspace.insert(todo)
        if let assignee = todo.assigneeID { try workspace.notices.tellMembers(.assigned, of: todo, only: assignee) }
        try workspace.notices.tellMembers(.added, of: todo)
        return try applyParts(of: edit, to: id)
    }

    @discardableResult
    public func update(_ id: Todo.ID, _ edit: TodoEdit) throws -> Todo {
        if edit.isPersonal {
            try workspace.require(.view, to: RecordKey(id))
            return try applyParts(of: edit, to: id)
        }
        let stored = try workspace.editable(id)
        var todo = stored
        if edit.checklistID != nil || (edit.projectID ?? todo.projectID) != todo.projectID,
            let checklist = try destination(for: edit)
        {
            todo.checklistID = checklist.id
        }
        try apply(edit, to: &todo)
        // With nothing recorded yet, a new rule only corrects the old one.
        if todo.rule != stored.rule || todo.habit != stored.habit {
            let past = try workspace.repeats.history(of: stored)
            if !past.marks.isEmpty || !past.amounts.isEmpty {
                todo.remember(stored, today: workspace.dayOfAction)
            }
        }
        if edit.placement != nil || todo.checklistID != stored.checklistID {
            todo.position = try workspace.position(edit.placement, where: "checklist_id = \(todo.checklistID)")
        }
        try workspace.save(todo)
        if let assignee = todo.assigneeID, assignee != stored.assigneeID {
            try workspace.notices.tellMembers(.assigned, of: todo, only: assignee)
        }
        if todo.projectID != stored.projectID {
            try workspace.budget.unlinkExpenses(from: todo)
            try workspace.order.settle(todo)
            if edit.tags == nil { try workspace.tags.set(nil, on: RecordKey(id), in: todo.projectID) }
        }
        if edit.movesDependents, todo.rule == nil, let day = todo.dueDay, let before = stored.dueDay, day != before {
            try workspace.order.moveFollowers(of: todo, by: day - before)
        }
        return try applyParts(of: edit, to: id)
    }

    /// A project's todos, open ones first.
    public func all(in project: Project.ID) throws -> [Todo] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project, orderedBy: "done_on NOT NULL, rowid")
    }

    /// A todo that is not in the trash belongs in a checklist that is not, and in that checklist's project.
    func settle(_ id: Todo.ID) throws {
        var todo = try workspace.load(id)
        todo.projectID = try workspace.load(todo.checklistID).projectID
        todo.settle(today: today)
        if todo.isDone { todo.isDropped = false }
        if let assignee = todo.assigneeID, try !workspace.people.isMember(assignee, of: todo.projectID) {
            todo.assigneeID = nil
        }
        try mapCategory(of: &todo)
        try workspace.save(todo)
        try workspace.budget.unlinkExpenses(from: todo)
        try workspace.order.settle(todo)
        try workspace.tags.set(nil, on: RecordKey(id), in: todo.projectID)
        if try workspace.isMarkedDeleted(RecordKey(todo.checklistID)) { try rehome(id) }
    }

    func rehome(_ id: Todo.ID) throws {
        var todo = try workspace.load(id)
        todo.checklistID = try firstChecklist(in: todo.projectID).id
        todo.position = try workspace.position(before: nil, among: .todo, where: "checklist_id = \(todo.checklistID)")
        try workspace.save(todo)
    }

    private func apply(_ edit: TodoEdit, to todo: inout Todo) throws {
        let project = try workspace.load(workspace.load(todo.checklistID).projectID)
        let categoryBefore = todo.categoryID
        let habitBefore = todo.habit
        var edit = edit
        try move(&todo, by: &edit)
        try todo.apply(
            edit, in: project, today: workspace.dayOfAction,
            zone: workspace.projects.timeZone(of: project).zone)
        if let assignee = todo.assigneeID, try !workspace.people.isMember(assignee, of: project.id) {
            guard edit.assigneeID == nil || workspace.action.isLate else {
                throw Refusal(.notAMember, field: "assigneeID")
            }
            todo.assigneeID = nil
        }
        try workspace.habits.chooseFollower(of: &todo, before: habitBefore)
        todo.minutesSpent = min(todo.minutesSpent + (edit.focusMinutes ?? 0), Ledger.Todo.spentMinutes.upperBound)
        if let category = edit.categoryID ?? nil, category != categoryBefore {
            try workspace.require(RecordKey(category), field: "categoryID", in: project.id)
        }
        try mapCategory(of: &todo)
    }

    /// Carries out `when` for one day of a repeat, and for a piece's pushes. The rest it leaves to the edit's other fields.
    private func move(_ todo: inout Todo, by edit: inout TodoEdit) throws {
        guard let text = edit.when else { return }
        let today = workspace.dayOfAction
        guard let when = When(text, today: today.civil, firstWeekday: account.firstWeekday.index) else {
            throw Refusal(.notADay, field: "when")
        }
        if let series = todo.series {
            guard let day = try edit.occurrence ?? workspace.repeats.openOccurrence(of: todo, on: today) else { return }
            todo.exceptions = when.exceptions(moving: day.civil, of: series.schedule, inEvenings: todo.isEvening)
            return
        }
        // The days of the pieces that follow hang on this one's own.
        let keepsDay = try todo.rule != nil && !workspace.content.pushes(of: todo.id).isEmpty
        if !keepsDay { edit.set(when, for: todo) }
        if !keepsDay || when.day != nil {
            try workspace.content.moveNextPushes(of: todo, to: keepsDay ? when.day.map(Day.init(civil:)) : nil)
        }
    }

    /// A todo that has moved takes the category of the same name in its new project.
    private func mapCategory(of todo: inout Todo) throws {
        guard let old = try todo.categoryID.map({ try workspace.load($0) }), old.projectID != todo.projectID else {
            return
        }
        todo.categoryID =
            try old.stamps.deleted == nil ? workspace.budget.category(named: old.name, in: todo.projectID).id : nil
    }

    private func destination(for edit: TodoEdit) throws -> Checklist? {
        let project = try edit.projectID.map { try workspace.container($0, field: "projectID").id }
        guard edit.checklistID != nil else { return try project.map(firstChecklist) }
        let checklist = try workspace.container(edit.checklistID, field: "checklistID")
        guard (project ?? checklist.projectID) == checklist.projectID else {
            throw Refusal(.otherProject, field: "checklistID")
        }
        return checklist.stamps.deleted == nil ? checklist : try firstChecklist(in: checklist.projectID)
    }

    /// The parts of an edit that are stored beside the todo.
    private func applyParts(of edit: TodoEdit, to id: Todo.ID) throws -> Todo {
        let todo = try workspace.load(id)
        // A todo that was done and now repeats is open again.
        if todo.isDone && todo.series != nil {
            try workspace.repeats.eraseParts(.completion, of: id, where: "NOT is_occurrence")
        }
        if let subtasks = edit.subtasks { try replaceSubtasks(of: id, with: subtasks) }
        if let platforms = edit.platforms { try workspace.content.setPlatforms(platforms, of: id) }
        if edit.tags != nil || !edit.addedTags.isEmpty {
            try workspace.tags.set(edit.tags, adding: edit.addedTags, on: RecordKey(id), in: todo.projectID)
        }
        if let blockers = edit.waitsFor { try workspace.order.setBlockers(blockers, of: todo) }
        if let minutes = edit.focusMinutes {
            try workspace.insertPart(
                .focusTime, ["todo_id": id, "account_id": account.id, "day": workspace.dayOfAction, "minutes": minutes])
        }
        // Of a record that is sent back whole, with `done` as it was, the drop is what was meant.
        if todo.isDropped && todo.isDone {
            try workspace.repeats.setDone(false, of: todo, occurrence: nil)
        } else if let isDone = edit.isDone {
            try workspace.repeats.setDone(isDone, of: workspace.load(id), occurrence: edit.occurrence)
        }
        if let isOpen = edit.changes[\.isCostOpen], workspace.seesMoney(in: todo.projectID) {
            try workspace.update(RecordKey(id), ["is_cost_open": isOpen])
        }
        if todo.isPerGuest { try workspace.guests.reprice(in: todo.projectID) }
        if let reminder = edit.reminder { try workspace.notices.setReminder(reminder, of: RecordKey(id)) }
        if let isSilent = edit.isSilent { try workspace.notices.setSilent(isSilent, id) }
        if let isHidden = edit.isHiddenFromCalendar { try workspace.calendar.setHiddenFromCalendar(isHidden, id) }
        return try workspace.load(id)
    }
}
