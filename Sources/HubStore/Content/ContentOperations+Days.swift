import HubCore
import HubSQL

extension ContentOperations {
    /// A piece is due, and overdue, when one of its pushes is. Nil for any other todo.
    func nextPushDay(of todo: Todo) throws -> Day? {
        todo.format == nil ? nil : try pushes(of: todo.id).nextDay(of: todo)
    }

    /// Moves the pushes that are due next, and any that are overdue. With no day they go by their piece's.
    func moveNextPushes(of todo: Todo, to day: Day?) throws {
        guard let next = try nextPushDay(of: todo) else { return }
        for var push in try pushes(of: todo.id) where !push.isPosted {
            guard let due = push.day ?? todo.dueDay, due == next || due < today else { continue }
            push.day = day
            try workspace.save(push)
        }
    }

    /// A piece keeps its own captions, links and figures, so one that repeats hands its rule on to a new piece.
    func addSequel(to piece: Todo, doneOn day: Day) throws {
        guard piece.format != nil, piece.rule?.recurrence != nil, let ownDay = piece.dueDay else { return }
        try workspace.update(RecordKey(piece.id), ["rule": nil as String?, "repeats_after_done": false])
        guard let next = piece.sequel(doneOn: day) else { return }
        var sequel = piece
        sequel.id = .init()
        sequel.dueDay = next.day
        sequel.rule = next.rule
        sequel.ideaID = nil
        sequel.minutesSpent = 0
        sequel.isCostOpen = false
        sequel.position = try workspace.position(
            before: nil, among: .todo, where: "checklist_id = \(piece.checklistID)")
        try workspace.insert(sequel)
        try workspace.todos.copyParts(of: piece, to: sequel)
        try workspace.notices.setReminder(workspace.notices.reminder(of: RecordKey(piece.id)), of: RecordKey(sequel.id))
        // Pushes that went out some days apart do so again.
        let old = try pushes(of: piece.id)
        let first = old.map { $0.day ?? ownDay }.min() ?? ownDay
        for (was, var push) in try zip(old, pushes(of: sequel.id)) {
            push.day = was.day.flatMap { $0 == first ? nil : (next.day + ($0 - first)).clamped }
            push.time = was.time
            try workspace.save(push)
        }
    }
}
