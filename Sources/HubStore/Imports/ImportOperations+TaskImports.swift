import HubCore
import HubSQL

extension ImportOperations {
    /// Without the rows that an earlier import brought to the project.
    public func newRows(of imported: ImportedProject, in project: Project.ID) throws -> ImportedProject {
        let known = try importedKeys(in: project)
        var fresh = imported
        fresh.todos = imported.todos.filter { !known.contains($0.key) }
        fresh.ideas = imported.ideas.filter { !known.contains($0.key) }
        fresh.texts = imported.texts.filter { !known.contains($0.key) }
        fresh.notes = imported.notes.filter { !known.contains($0.key) }
        fresh.guests = imported.guests.filter { !known.contains($0.key) }
        return fresh
    }

    /// Adds the rows as one import. `progress` is called for each.
    public func add(
        named name: Title, of imported: ImportedProject, to projectID: Project.ID, progress: () -> Void
    ) throws {
        let project = try workspace.find(projectID, for: .edit)
        let listsBefore = try Set((workspace.records(in: projectID) as [Checklist]).map(\.id))
        var lists: [Title?: Checklist.ID] = [:]
        var brought: [(record: RecordKey, key: String?)] = []
        let loose: [Title?] = imported.todos.contains { $0.list == nil } ? [nil] : []
        for title in loose + imported.lists + imported.todos.map(\.list) where lists[title] == nil {
            lists[title] = try workspace.todos.checklist(named: title, in: projectID, mayRenameFirst: loose.isEmpty).id
        }
        for row in imported.todos {
            brought.append((RecordKey(try add(row, to: lists[row.list], in: project).id), row.key))
            progress()
        }
        for row in imported.ideas {
            var edit = IdeaEdit()
            edit.projectID = projectID
            edit.link = row.link
            edit.title = row.title
            edit.tags = row.tags
            edit.notes = try TextEdit(row.notes)
            let idea = RecordKey(try workspace.ideas.add(.init(), edit).id)
            if let added = row.addedAt, added < now { try workspace.update(idea, ["created_at": added]) }
            brought.append((idea, row.key))
            progress()
        }
        for row in imported.notes {
            var edit = ProjectNoteEdit()
            edit.projectID = projectID
            edit.title = row.title
            edit.body = try TextEdit(row.body)
            edit.changes[\.isPinned] = row.isPinned
            brought.append((RecordKey(try workspace.notes.add(.init(), edit).id), row.key))
            progress()
        }
        for row in imported.guests {
            var guest = row.guest
            guest.id = .init()
            guest.projectID = projectID
            brought.append((RecordKey(try workspace.insert(guest).id), row.key))
            progress()
        }
        if !imported.guests.isEmpty { try workspace.guests.reprice(in: projectID) }
        brought += try add(imported.texts, to: project.id, progress: progress)
        try addImportRecord(
            Import(id: .init(), projectID: projectID, name: name, count: imported.count),
            of: brought + Set(lists.values).subtracting(listsBefore).map { (RecordKey($0), nil) })
    }

    /// They go into the manuscript, and are not among the day's words.
    private func add(_ texts: [ImportedText], to project: Project.ID, progress: () -> Void) throws -> [(
        record: RecordKey, key: String?
    )] {
        guard !texts.isEmpty else { return [] }
        let home = try workspace.documents.all(in: project).manuscriptFolders.first?.id
        var open: [Document] = []
        var brought: [(record: RecordKey, key: String?)] = []
        let add = { (name: Title, kind: Document.Kind, body: String, folder: Document.ID?) in
            var edit = DocumentEdit()
            edit.projectID = project
            edit.kind = kind
            edit.name = name
            edit.body = try TextEdit(body)
            edit.folderID = .some(folder ?? home)
            edit.isImported = true
            return try workspace.documents.add(.init(), edit)
        }
        for text in texts {
            open = zip(open, text.folders).prefix { $0.name == $1 }.map(\.0)
            for name in text.folders.dropFirst(open.count) {
                open.append(try add(name, .folder, "", open.last?.id))
                brought += open.suffix(1).map { (RecordKey($0.id), nil) }
            }
            brought.append((RecordKey(try add(text.name, .text, text.body, open.last?.id).id), text.key))
            progress()
        }
        return brought
    }

    private func add(_ row: ImportedTodo, to list: Checklist.ID?, in project: Project) throws -> Todo {
        var edit = TodoEdit()
        edit.checklistID = list
        edit.title = row.title
        edit.priority = row.priority
        edit.notes = try TextEdit(row.notes)
        edit.dueDay = row.day
        edit.dueTime = row.time
        edit.isHabit = row.habit != nil
        edit.reminder = row.reminder
        edit.changes[\.repeatsAfterDone] = row.repeatsAfterDone
        if let habit = row.habit { edit.setGoal(of: habit) }
        edit.subtasks = row.subtasks.map { title, isDone in
            var step = SubtaskEdit(title: title)
            step.isDone = isDone
            return (nil, step)
        }
        // A repeat that is done has stopped, and one that cannot stand, such as one that ends before it starts, stays as text.
        var trial = Todo(id: .init(), projectID: project.id, checklistID: .init(), title: row.title)
        edit.rule = row.isDone ? nil : row.rule
        if let rule = row.rule,
            row.isDone || (try? trial.apply(edit, in: project, today: today, zone: account.timeZone.zone)) == nil
        {
            edit.rule = nil
            edit.isHabit = false
            edit.notes = try TextEdit([row.notes, rule.text].filter { !$0.isEmpty }.joined(separator: "\n\n"))
        }
        edit.changes[\.isDropped] = row.isDropped
        let todo = try workspace.todos.add(.init(), edit)
        if row.isDone { try workspace.repeats.complete(todo.id, on: min(today, row.doneOn ?? today)) }
        guard todo.series != nil else { return todo }
        for (day, mark) in row.history.marks {
            try workspace.repeats.complete(todo.id, on: day, skipped: mark == .skipped)
        }
        for (day, amount) in row.history.amounts {
            try workspace.habits.setEntry(.init(), of: todo.id, day: day, amount: HabitAmount(amount))
        }
        for (day, text) in row.dayNotes { try workspace.habits.setNote(TextEdit(text), of: todo.id, on: day) }
        return todo
    }
}
