import HubCore
import HubFormats
import HubStore

/// A task as we served it, and as a client has sent it back.
struct TaskChange {
    let served: TaskFields
    let sent: TaskFields
    let doneOn: Day?
    /// The days of a repeat that it newly says were done or left out.
    let marks: [Day: History.Mark]
    /// Its PRODID.
    let client: String

    var sentRule: RepeatRule? { sent.rule.flatMap { try? RepeatRule($0) } }
    var servedRecurrence: Recurrence? { served.rule.flatMap { try? RepeatRule($0) }?.recurrence }

    /// Its end aside.
    var keepsRule: Bool {
        sentRule?.recurrence.map { $0.withoutEnd == servedRecurrence?.withoutEnd } ?? (sent.rule == served.rule)
    }

    var countDrop: Int? {
        guard case .count(let before) = servedRecurrence?.end, case .count(let after) = sentRule?.recurrence?.end else {
            return nil
        }
        return before - after
    }
}

extension TaskListView {
    func update(_ todo: Todo, by change: TaskChange) throws {
        let sent = change.sent
        let served = change.served
        var edit = TodoEdit()
        if sent.title != served.title { edit.title = title(in: sent) }
        if sent.notes != served.notes || sent.title.count > Limit.titleCharacters {
            edit.notes = try TextEdit(Title.overflow(of: sent.title) + sent.notes)
        }
        if sent.priority != served.priority { edit.priority = sent.priority }
        if sent.tags != served.tags { edit.tags = Array(tagNames(in: sent).prefix(Limit.itemCount)) }
        if workspace.account.notices.sendsAlarms && sent.alarm != served.alarm {
            edit.reminder = .some(reminder(for: sent))
        }
        if sent.isCancelled != served.isCancelled { edit.changes[\.isDropped] = sent.isCancelled }
        changeRule(in: &edit, by: change)
        let move = changeDay(of: todo, in: &edit, by: change)
        let updated = try applyWhatCanBeKept(of: edit, to: todo)
        guard !sent.isCancelled else { return }
        workspace.leavesCostsOpen = true
        if updated.series != nil {
            try mark(updated, by: change, move: move)
        } else if sent.isDone && !updated.isDone {
            try workspace.repeats.complete(todo.id, on: min(change.doneOn ?? workspace.today, workspace.today))
        } else if !sent.isDone, let day = updated.doneOn {
            try workspace.repeats.removeCompletion(of: todo.id, on: day)
        }
    }

    private func changeRule(in edit: inout TodoEdit, by change: TaskChange) {
        let rule = change.sentRule
        if !change.keepsRule {
            edit.rule = .some(rule)
            edit.dueDay = .some(change.sent.due?.day)
        } else if let end = rule?.recurrence?.end, end != change.servedRecurrence?.end {
            // A count runs from the due day, and a client that moves that on lowers it.
            guard case .count = end else { return edit.rule = rule }
            guard change.sent.due == change.served.due else { return }
            edit.rule = rule
            edit.dueDay = change.sent.due?.day
        }
    }

    /// Answers with what it means, if a repeat was moved on to a later day of its own.
    private func changeDay(of todo: Todo, in edit: inout TodoEdit, by change: TaskChange) -> RepeatMove? {
        let series = change.keepsRule ? todo.series : nil
        let new = change.sent.due
        if let series, change.served.rule != nil, let old = change.served.due, let new, new.time == old.time,
            series.occurs(on: new.day)
        {
            // An earlier day comes from a client that has not yet heard of a tick, and must not move the start.
            guard new.day > old.day else { return nil }
            let move = RepeatMove(
                of: series, from: old.day, to: new.day, countDrop: change.countDrop, client: change.client,
                today: workspace.today)
            if move == .putOff {
                edit.dueDay = new.day
                if change.countDrop != nil { edit.rule = change.sentRule }
            }
            return move
        }
        guard new != change.served.due else { return nil }
        // A day that the rule lacks is meant for this once, and so is any for a day that was served without its rule.
        let isOffRule =
            new.flatMap { due in series.map { !Series($0.rule, from: due.day).occurs(on: due.day) } } == true
        let movesOneDay = isOffRule || (change.served.rule == nil && change.keepsRule && todo.rule?.recurrence != nil)
        if new?.day != change.served.due?.day {
            if movesOneDay { edit.when = new?.day.text } else { edit.dueDay = .some(new?.day) }
        }
        edit.dueTime = .some(new?.time)
        return nil
    }

    /// One task that is refused stops Tasks.org from syncing its whole list, so a rule that cannot be gives way.
    private func applyWhatCanBeKept(of edit: TodoEdit, to todo: Todo) throws -> Todo {
        var lesser = edit
        do { return try workspace.todos.update(todo.id, edit) } catch let refusal as Refusal {
            switch refusal.cause {
            case .endBeforeStart:
                // The day on which a rule starts always counts.
                var once = (edit.rule ?? todo.rule)?.recurrence
                once?.end = .count(1)
                lesser.rule = .some(once.map(RepeatRule.init))
            case .overLimit(.history) where todo.rule != nil: lesser.dueDay = nil
            case .overLimit(.history), .badRule: lesser.rule = nil
            default: throw refusal
            }
        }
        return try workspace.todos.update(todo.id, lesser)
    }

    private func mark(_ todo: Todo, by change: TaskChange, move: RepeatMove?) throws {
        for (day, mark) in change.marks { try workspace.repeats.complete(todo.id, on: day, skipped: mark == .skipped) }
        switch move {
        case .ticked(let day): try workspace.calendar.completeOnce(todo, from: day)
        case .tickedEach(let days): for day in days { try workspace.repeats.complete(todo.id, on: day) }
        case .passedOver(let day) where !change.sent.isDone:
            guard try workspace.repeats.history(of: todo, in: day...day).marks.isEmpty else { return }
            try workspace.repeats.complete(todo.id, on: day, skipped: true)
        default:
            guard change.sent.isDone, !change.served.isDone, let day = (change.sent.due ?? change.served.due)?.day
            else { return }
            try workspace.calendar.completeOnce(todo, from: day)
        }
    }
}

extension Recurrence {
    fileprivate var withoutEnd: Recurrence {
        var rule = self
        rule.end = .never
        return rule
    }
}
