import HubCore
import HubSQL

extension ContentOperations {
    /// The week that holds `day`.
    public func contentWeek(of day: Day) throws -> ContentWeek {
        let start = day.startOfWeek(account.firstWeekday)
        return try ContentWeek(start: start, intention: intention(from: start), pushes: pushes(inWeekFrom: start))
    }

    @discardableResult
    public func setIntention(_ edit: IntentionEdit, forWeekOf day: Day) throws -> ContentWeek {
        var intention = try openIntention(forWeekOf: day)
        intention.text = edit.text?.applied(to: intention.text) ?? intention.text
        intention.targets = intention.targets.merging(edit.targets) { $1 }.filter { $0.value > 0 }
        try workspace.save(intention)
        return try contentWeek(of: day)
    }

    /// The pieces with a push that fell in the week and is not posted, as far as this account may move them.
    public func missedPieces(inWeekOf day: Day) throws -> [Piece] {
        var seen: Set<Todo.ID> = []
        return try pushes(inWeekFrom: day.startOfWeek(account.firstWeekday)).filter {
            !$0.isPosted && seen.insert($0.todoID).inserted
        }
        .map { try piece(workspace.load($0.todoID)) }.filter {
            try workspace.role(in: $0.project.id)?.allows(.edit) == true
        }
    }

    /// Fixes the week's figures, then moves what was missed of the pieces in `carried`, or of all, a week on.
    @discardableResult
    public func reviewWeek(of day: Day, carrying carried: [Todo.ID]?) throws -> ContentWeek {
        var intention = try openIntention(forWeekOf: day)
        let week = try contentWeek(of: day)
        intention.review = week.platforms
        try workspace.save(intention)
        for piece in try missedPieces(inWeekOf: day) where carried?.contains(piece.todo.id) ?? true {
            let isInWeek = { (day: Day?) in day.flatMap { (0...6).contains($0 - week.start) ? ($0 + 7).clamped : nil } }
            // A piece that is partly posted keeps its own day, so that the rest stays in this week.
            // So does one that repeats, since the pieces to come count from it.
            let movesWhole = piece.posted.done == 0 && piece.todo.rule == nil && isInWeek(piece.todo.dueDay) != nil
            for var push in piece.pushes where !push.isPosted && (push.day != nil || !movesWhole) {
                push.day = isInWeek(push.day ?? piece.todo.dueDay) ?? push.day
                try workspace.save(push)
            }
            var move = TodoEdit()
            move.dueDay = isInWeek(piece.todo.dueDay)
            if movesWhole { try workspace.todos.update(piece.todo.id, move) }
        }
        return try contentWeek(of: day)
    }

    /// It may have been made while weeks began on another day.
    func intention(from start: Day) throws -> Intention? {
        try sql.first(
            "SELECT * FROM intentions WHERE project_id = \(account.inboxID) AND deleted_at IS NULL AND day BETWEEN \((start + -3).clamped) AND \((start + 3).clamped) ORDER BY rowid DESC"
        )
    }

    private func openIntention(forWeekOf day: Day) throws -> Intention {
        let start = day.startOfWeek(account.firstWeekday).clamped
        let intention =
            try intention(from: start) ?? workspace.insert(Intention(projectID: account.inboxID, day: start))
        guard intention.review == nil else { throw Refusal(.weekReviewed) }
        return intention
    }

    /// A push belongs to the week for which it is planned. One with no day belongs to the week in which it was posted.
    private func pushes(inWeekFrom start: Day) throws -> [ContentPush] {
        try sql.all(
            """
            SELECT pushes.* FROM todos \(workspace.joinMyProject(on: "todos.project_id")) CROSS JOIN pushes ON todo_id = todos.id
            WHERE format NOT NULL AND todos.deleted_at IS NULL AND pushes.deleted_at IS NULL
            AND coalesce(day, due_day, posted_on) BETWEEN \(start.clamped) AND \((start + 6).clamped) ORDER BY coalesce(day, due_day)
            """)
    }
}
