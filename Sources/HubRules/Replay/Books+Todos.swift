extension Books {
    /// What quick add understands is laid over the rest of the form.
    mutating func addTypedTodo(_ typed: SentForm) throws(Unforeseeable) {
        guard typed.flag("quickAdd") == true else { return try addTodo(typed.subject, typed) }
        let (line, projectID) = quickLine(typed)
        quickLines[typed.subject] = line
        guard line.link == nil else { return }
        var form = typed
        let timing = line.timing
        form["title"] = line.title
        if let priority = line.priority { form["priority"] = priority.rawValue }
        if let day = timing.day, form["dueDay"] == nil || !timing.isDayOpen { form["dueDay"] = day.text }
        if timing.isEvening { form["evening"] = "true" }
        if timing.isSomeday {
            form["someday"] = "true"
            form["dueDay"] = nil
        }
        if let length = timing.length { form["minutes"] = String(length) }
        if let time = timing.time { form["dueTime"] = time }
        if !line.tags.isEmpty { form["addTags"] = line.tags.joined(separator: ",") }
        if line.project != nil {
            form["projectID"] = projectID
            form["checklistID"] = nil
        }
        if line.estimate != nil { form["estimate"] = nil }
        try addTodo(typed.subject, form, line: line)
    }

    /// Pasted lines, each with its own id.
    mutating func addTypedLines(_ pasted: SentForm) throws(Unforeseeable) {
        for (id, line) in zip(pasted.all("id"), pasted.all("title")) {
            var form = pasted
            form["id"] = id
            form["title"] = line
            try addTypedTodo(form)
        }
    }

    /// Each of the selected todos comes with the day of a repeat that its row showed.
    mutating func updateSelection(_ selection: SentForm) throws(Unforeseeable) {
        let occurrences = selection.all("occurrence")
        for (index, id) in selection.all("ids").enumerated() {
            var form = selection
            form["occurrence"] = occurrences.dropFirst(index).first
            try updateTodo(id, form)
        }
    }

    private mutating func addTodo(_ id: String, _ form: SentForm, line: QuickLine? = nil) throws(Unforeseeable) {
        let place = form.filled("checklistID") ?? form.filled("projectID") ?? settings.inboxID
        try edit(ledgerOf: place, by: form) { ledger throws(Unforeseeable) in
            var todo = Ledger.Todo(id: id, checklistID: ledger.list(named: place))
            todo.price = line?.estimate
            let steps = (form["steps"] ?? "").split { $0.isNewline }.filter { !$0.isBlank }
            for index in steps.indices { todo.steps["\(id) \(index)"] = false }
            try todo.apply(form, in: &ledger)
            if let timing = line?.timing, let pattern = timing.recurrence {
                let ticks = timing.isAfterDone ? Schedule.Ticks(last: nil, count: 0) : nil
                todo.routine = Routine(
                    days: Schedule(pattern, from: todo.dating.day ?? form.day, after: ticks),
                    goal: timing.weeklyQuota.map { _ in Goal() }, weeklyQuota: timing.weeklyQuota)
            }
            // The server makes it a habit or not by more than is known here.
            todo.isRoutineKnown = todo.routine == nil
            // It is there already if only the answer was lost.
            ledger.todos = ledger.todos.filter { $0.id != id } + [todo]
            return [id]
        }
    }

    mutating func updateTodo(_ id: String, _ form: SentForm) throws(Unforeseeable) {
        let source = try ledger(of: id).known()
        let place = form.filled("checklistID") ?? form.filled("projectID")
        if let place, try ledger(of: place).known().id != source.id {
            try move(id, from: source, to: place, form)
        }
        let when = form["when"].flatMap { When($0, today: form.day, firstWeekday: settings.firstWeekday) }
        try edit(ledgerOf: id, by: form) { ledger throws(Unforeseeable) in
            let index = try ledger.index(ofTodo: id)
            var todo = ledger.todos[index]
            if let list = form.filled("checklistID") { todo.checklistID = ledger.list(named: list) }
            if let when { try todo.move(to: when, by: form, in: &ledger) }
            try todo.apply(form, in: &ledger)
            let slip = todo.slip(since: ledger.todos[index])
            ledger.todos[index] = todo
            guard form.flag("moveDependents") == true, slip != 0 else { return [id] }
            return [id] + ledger.moveFollowers(of: id, by: slip).map { $0.id }
        }
    }

    /// What would follow its todo to a later day, and by how many days. Nil if nothing would.
    package func followers(of form: SentForm) -> (todos: [Ledger.Todo], days: Int)? {
        guard form.records.count == 1, let id = form.records.first,
            let before = ledger(of: id)?.todos.first(where: { $0.id == id })
        else { return nil }
        var trial = self
        try? trial.updateTodo(id, form)
        guard var ledger = trial.ledger(of: id),
            let days = ledger.todos.first(where: { $0.id == id })?.slip(since: before), days > 0
        else { return nil }
        let moved = ledger.moveFollowers(of: id, by: days)
        return moved.isEmpty ? nil : (moved, days)
    }

    /// A day of a repeat is set, or an entry added to it.
    mutating func record(onDayOf id: String, _ form: SentForm) throws(Unforeseeable) {
        try edit(ledgerOf: id, by: form) { ledger throws(Unforeseeable) in
            let index = try ledger.index(ofTodo: id)
            let day = try (form.day("occurrence") ?? nil) ?? form.day
            if let state = form["state"] {
                ledger.todos[index].mark(["done": .done, "skipped": .skipped][state], on: day)
            } else {
                let count = try (form.integer("count", in: Routine.entryCounts) ?? nil) ?? 1
                ledger.todos[index].log.add(try form.portion("amount") ?? Portion(count: count), on: day)
            }
            return [id]
        }
    }

    mutating func saveSteps(_ form: SentForm) throws(Unforeseeable) {
        let ids = form.all("id").isEmpty ? [form.subject] : form.all("id")
        try edit(ledgerOf: form.filled("todoID") ?? ids[0], by: form) { ledger throws(Unforeseeable) in
            let index = try ledger.todos.firstIndex { $0.id == form["todoID"] || $0.steps[ids[0]] != nil }.known()
            for id in ids {
                ledger.todos[index].steps[id] = form.flag("done") ?? ledger.todos[index].steps[id] ?? false
            }
            return ids + [ledger.todos[index].id]
        }
    }

    /// What was bought last time does not cover the next.
    mutating func resetList(_ id: String, _ form: SentForm) throws(Unforeseeable) {
        try edit(ledgerOf: id, by: form) { ledger in
            let oneOffs = ledger.todos.indices.filter {
                ledger.todos[$0].checklistID == id && ledger.todos[$0].routine?.days == nil
            }
            for index in oneOffs {
                let todo = ledger.todos[index]
                if todo.isDone { ledger.unlinkExpenses(from: todo.id) { $0.state == .paid } }
                ledger.todos[index].doneOn = nil
                ledger.todos[index].steps = todo.steps.mapValues { _ in false }
            }
            return oneOffs.flatMap { [ledger.todos[$0].id] + ledger.todos[$0].steps.keys }
        }
    }

    /// Its expenses stay behind, and it takes the category of the same name.
    private mutating func move(_ id: String, from source: Ledger, to place: String, _ form: SentForm)
        throws(Unforeseeable)
    {
        var todo = source.todos[try source.index(ofTodo: id)]
        let category = source.categories.first { $0.id == todo.categoryID }
        try edit(ledgerOf: source.id, by: form) { ledger in
            ledger.todos.removeAll { $0.id == id }
            ledger.unlinkExpenses(from: id) { _ in true }
            return []
        }
        try edit(ledgerOf: place, by: form) { ledger in
            todo.checklistID = ledger.list(named: place)
            todo.categoryID = category.map { ledger.category(named: $0.name) }
            todo.tags = ledger.tags(named: todo.tags)
            todo.dating.follow(target: ledger.target)
            todo.waitsFor = []
            ledger.todos.append(todo)
            return [id] + todo.steps.keys
        }
    }
}

extension Ledger {
    func index(ofTodo id: String) throws(Unforeseeable) -> Int { try todos.firstIndex { $0.id == id }.known() }

    /// The checklist with that id if it is there, else the first.
    fileprivate mutating func list(named id: String) -> String { lists.contains { $0.id == id } ? id : firstList() }

    fileprivate mutating func unlinkExpenses(from todoID: String, where isWanted: (Spending) -> Bool) {
        for index in expenses.indices where expenses[index].todoID == todoID && isWanted(expenses[index].spending) {
            expenses[index].todoID = nil
        }
    }

    fileprivate mutating func category(named name: String) -> String {
        if let known = categories.first(where: { $0.name.lowercased() == name.lowercased() }) { return known.id }
        categories.append(Category(id: name, name: name, tint: Category.tintOfNew))
        return name
    }

    /// As the project spells them, each once and in order. Those that it lacks are made.
    mutating func tags(named names: [String]) -> [String] {
        for name in names where !tags.contains(where: { $0.lowercased() == name.lowercased() }) { tags.append(name) }
        let wanted = Set(names.map { $0.lowercased() })
        return tags.filter { wanted.contains($0.lowercased()) }.sorted { $0.lowercased() < $1.lowercased() }
    }
}

extension Ledger.Todo {
    /// By how many days it has moved. A todo that lacks a day, before or after, has not.
    fileprivate func slip(since before: Ledger.Todo) -> Int {
        guard routine == nil, let day = dating.day, let earlier = before.dating.day else { return 0 }
        return day - earlier
    }
}
