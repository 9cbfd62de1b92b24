import HubCore
import HubFormats
import HubStore

/// A client sends whole tasks. Only what differs from what we served is applied, so costs, pushes and relative dates survive.
extension TaskListView {
    /// `calendar` has a task with a UID. `existing` is what has that name now.
    package func put(_ calendar: ICalendar, named name: String, over existing: TaskItem?) throws {
        let task = calendar.children[try calendar.masterIndex.orMissing()]
        let fields = TaskFields(task, in: zone.zone)
        let project = try workspace.find(list.project.id, for: .edit).id
        var identity = TaskIdentity(
            uid: try task["UID"].orMissing().text, name: name, parentUID: fields.parentUID)
        guard (existing?.identity.uid ?? identity.uid) == identity.uid else { throw Refusal(.identifierInUse) }
        var known = try existing ?? adopt(uid: identity.uid)
        if let item = known, item.key.kind == .subtask, try outgrowsSubtask(fields, served: self.fields(of: item)) {
            try workspace.calendar.forgetTask(item.key)
            known = nil
        }
        // Apple's Reminders reports a day of a repeat as a task of its own, which is done.
        if known == nil, fields.isDone, fields.rule == nil, let day = fields.due?.day,
            let series = try workspace.calendar.repeatingTodo(titled: title(in: fields), on: day, in: project)
        {
            return try workspace.calendar.completeOnce(series, from: day)
        }
        var first = TodoEdit()
        first.projectID = project
        first.title = title(in: fields)
        let item =
            try known ?? workspace.calendar.taskItem(RecordKey(workspace.todos.add(.init(), first).id)).orMissing()
        let served = known == nil ? TaskFields() : try self.fields(of: item)
        let marks = try newMarks(in: calendar, over: known)
        var kept = calendar
        let keepsOwnAlarm = try fields.alarm == served.alarm && known.flatMap(clientText).map(hasOwnAlarm) == true
        let isOwnAlarm = fields.alarm != nil && (!workspace.account.notices.sendsAlarms || keepsOwnAlarm)
        kept.replace(
            Self.ownAlarmMark, with: [isOwnAlarm ? .init(Self.ownAlarmMark, value: workspace.account.id.text) : nil])
        // Categories that are not tags yet, and that this leaves as they are, must go on being served.
        let predatesTags = item.tags.isEmpty && !fields.tags.isEmpty && fields.tags == served.tags
        kept.replace(Self.tagsMark, with: [predatesTags ? nil : .init(Self.tagsMark, value: "TRUE")])
        identity.text = String(decoding: kept.bytes, as: UTF8.self)
        try workspace.calendar.setIdentity(identity, of: item.key)
        if let order = fields.order, order != served.order {
            try workspace.calendar.setPosition(order << Self.orderShift, of: item.key)
        }
        switch item.subject {
        case .subtask(let subtask, _):
            var edit = SubtaskEdit(title: fields.title == served.title ? nil : title(in: fields))
            edit.isDone = fields.isDone == served.isDone ? nil : fields.isDone
            try workspace.todos.updateSubtask(subtask.id, edit)
        case .todo(let todo, _, _):
            let change = TaskChange(
                served: served, sent: fields, doneOn: task["COMPLETED"]?.moment(in: zone.zone)?.day, marks: marks,
                client: calendar["PRODID"]?.value ?? "")
            try update(todo, by: change)
            for orphan in try [workspace.calendar.taskItem(item.key)].compactMap({ $0 })
                + workspace.calendar.orphans(of: identity.uid, in: project)
            { try joinParent(orphan) }
        }
    }

    package func delete(_ item: TaskItem) throws {
        switch item.subject {
        case .todo(let todo, _, _): try workspace.delete(todo.id)
        case .subtask(let subtask, _): try workspace.delete(subtask.id)
        }
    }

    /// Apple's Reminders may drop the link to the parent in any edit, so losing it counts only if that is the whole change.
    private func outgrowsSubtask(_ fields: TaskFields, served: TaskFields) -> Bool {
        let isMoved =
            fields.parentUID.map { $0 != served.parentUID }
            ?? (fields.title == served.title && fields.isDone == served.isDone)
        return isMoved || fields.due != nil || !fields.notes.isEmpty || fields.priority != .unset
    }

    /// The task with that UID from another list or from the trash, brought here. Clients move a task by putting and deleting it.
    private func adopt(uid: String) throws -> TaskItem? {
        for (key, project) in try workspace.calendar.tasks(withUID: uid)
        where try workspace.role(in: project)?.allows(.edit) == true {
            let live = try workspace.calendar.taskItem(key)
            if live != nil && project == list.project.id { throw Refusal(.identifierInUse) }
            // An iPhone may tick a task at its old address after it was moved here in the app. It stays where it is.
            if try live != nil && workspace.calendar.hasLeft(key, list.project.id) { return live }
            guard key.kind == .todo || project == list.project.id else { continue }
            try workspace.restore(Identifier(key.id))
            var move = TodoEdit()
            move.projectID = list.project.id
            if key.kind == .todo { try workspace.todos.update(Todo.ID(key.id), move) }
            if let item = try workspace.calendar.taskItem(key) { return item }
        }
        return nil
    }

    /// A day that we served as left out may since have been taken back here, so sending it again says nothing.
    private func newMarks(in calendar: ICalendar, over known: TaskItem?) throws -> [Day: History.Mark] {
        let sent = try marks(in: calendar)
        guard let known, !sent.isEmpty else { return sent }
        let served = try marks(in: self.calendar(of: known))
        return sent.filter { served[$0.key] != $0.value }
    }

    private func marks(in calendar: ICalendar) throws -> [Day: History.Mark] {
        calendar.children[try calendar.masterIndex.orMissing()].marks(with: calendar.children, in: zone.zone)
    }

    /// Subtasks have one level, so a subtask's child joins the todo above both.
    private func joinParent(_ item: TaskItem) throws {
        guard case .todo(let todo, _, _) = item.subject, let uid = item.identity.parentUID,
            let parent = try workspace.calendar.tasks(withUID: uid).filter({ $0.project == list.project.id })
                .compactMap({
                    try workspace.calendar.taskItem($0.key)
                }).first
        else { return }
        let holder =
            switch parent.subject {
            case .todo(let todo, _, _): todo.id
            case .subtask(let subtask, _): subtask.todoID
            }
        // A subtask that a client moved before its parent has come a second time, with that parent.
        for twin in try workspace.calendar.taskItems(in: list.project.id, of: holder.text)
        where twin.key != item.key && twin.key.kind == .subtask && twin.identity.uid == item.identity.uid {
            try workspace.calendar.forgetTask(twin.key)
        }
        if let subtask = try workspace.calendar.demote(todo, under: holder) {
            try workspace.calendar.setIdentity(item.identity, of: RecordKey(subtask.id))
        }
    }

    func title(in fields: TaskFields) -> Title { Title(shortening: fields.title) ?? .untitled }
}
