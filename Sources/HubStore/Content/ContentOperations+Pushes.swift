import HubCore
import HubSQL

public struct Piece: Sendable {
    public let todo: Todo
    public let project: Project
    public let pushes: [ContentPush]
    public let picture: Picture?

    public var posted: Tally { Tally(done: pushes.count(where: \.isPosted), total: pushes.count) }
    /// When its next push is due.
    public var day: Day? { pushes.nextDay(of: todo) ?? todo.dueDay ?? todo.doneOn }
}

extension [ContentPush] {
    func nextDay(of piece: Todo) -> Day? { filter { !$0.isPosted }.compactMap { $0.day ?? piece.dueDay }.min() }
}

/// A piece is done exactly when its pushes are, whichever of them is ticked.
extension ContentOperations {
    public func pushes(of todo: Todo.ID) throws -> [ContentPush] {
        try (sql.all("SELECT * FROM pushes WHERE todo_id = \(todo) AND deleted_at IS NULL") as [ContentPush]).sorted {
            $0.platform < $1.platform
        }
    }

    public func piece(_ todo: Todo) throws -> Piece {
        try Piece(
            todo: todo, project: workspace.load(todo.projectID), pushes: pushes(of: todo.id),
            picture: todo.picture.flatMap(workspace.uploads.picture))
    }

    /// The open pieces, the soonest first, with those done this week. With `completed`, only those that are done, the latest first.
    public func pieces(in project: Project.ID?, on platform: Platform?, completed: Bool, limit: Int) throws -> [Piece] {
        var conditions: [SQL] = ["format NOT NULL", "todos.deleted_at IS NULL"]
        conditions.append(
            try project.map { "project.id = \(try workspace.find($0).id)" }
                ?? "project.status != \(ProjectStatus.archived)")
        if let platform {
            conditions.append(
                "EXISTS (SELECT 1 FROM pushes WHERE todo_id = todos.id AND platform = \(platform) AND deleted_at IS NULL)"
            )
        }
        let state: SQL =
            completed
            ? "done_on NOT NULL ORDER BY done_on DESC"
            : "NOT is_dropped AND (done_on IS NULL OR done_on >= \(today.startOfWeek(account.firstWeekday))) ORDER BY due_day IS NULL, due_day, due_time"
        let todos: [Todo] = try sql.all(
            "SELECT todos.* FROM todos \(workspace.joinMyProject(on: "todos.project_id")) WHERE \(SQL(joining: conditions + [state], with: " AND ")) LIMIT \(limit)"
        )
        return try todos.map(piece)
    }

    @discardableResult
    public func addPush(_ id: ContentPush.ID = .init(), _ edit: ContentPushEdit) throws -> ContentPush {
        var todo = try workspace.container(edit.todoID, field: "todoID")
        let platform = try edit.platform.required("platform")
        guard try !pushes(of: todo.id).contains(where: { $0.platform == platform }) else {
            throw Refusal(.nameTaken(platform.text), field: "platform")
        }
        todo.format = todo.format ?? .short
        todo.habit = nil
        try workspace.save(todo)
        return try updatePush(workspace.insert(ContentPush(id: id, todoID: todo.id, platform: platform)).id, edit)
    }

    @discardableResult
    public func updatePush(_ id: ContentPush.ID, _ edit: ContentPushEdit) throws -> ContentPush {
        var push = try workspace.editable(id)
        guard (edit.todoID ?? push.todoID) == push.todoID, (edit.platform ?? push.platform) == push.platform else {
            throw Refusal(.unknownField, field: "platform")
        }
        push.apply(edit)
        try workspace.save(push)
        if let isPosted = edit.isPosted { try setPosted(isPosted, [push]) }
        try followPushes(of: push.todoID)
        return try workspace.load(id)
    }

    /// A push that is taken off goes to the trash, and comes back with its caption when its platform is chosen again.
    func setPlatforms(_ edit: PlatformsEdit, of todo: Todo.ID) throws {
        let current = try pushes(of: todo)
        let wanted = edit.applied(to: current.map(\.platform))
        for platform in wanted where !current.contains(where: { $0.platform == platform }) {
            if let old: String = try sql.value(
                "SELECT id FROM pushes WHERE todo_id = \(todo) AND platform = \(platform)")
            {
                try workspace.restore(RecordKey(.push, old))
            } else {
                try workspace.insert(ContentPush(id: .init(), todoID: todo, platform: platform))
            }
        }
        for push in current where !wanted.contains(push.platform) { try workspace.trash(RecordKey(push.id)) }
        try followPushes(of: todo)
    }

    func followPushes(of id: Todo.ID) throws {
        let pushes = try pushes(of: id)
        guard !pushes.isEmpty, case let todo = try workspace.load(id), pushes.allSatisfy(\.isPosted) != todo.isDone
        else {
            return
        }
        if todo.isDone {
            try workspace.repeats.eraseParts(.completion, of: id, where: "NOT is_occurrence")
        } else {
            try workspace.repeats.complete(id, on: workspace.dayOfAction)
        }
    }

    /// Ticking a piece posts what is left of it. Reopening it takes back only the pushes that finished it.
    func leadPushes(of id: Todo.ID) throws {
        let pushes = try pushes(of: id)
        guard !pushes.isEmpty else { return }
        if try workspace.load(id).isDone { return try setPosted(true, pushes) }
        let last = pushes.compactMap(\.postedAt).max()
        if pushes.allSatisfy(\.isPosted) { try setPosted(false, pushes.filter { $0.postedAt == last }) }
    }

    private func setPosted(_ isPosted: Bool, _ pushes: [ContentPush]) throws {
        for var push in pushes where push.isPosted != isPosted {
            (push.postedOn, push.postedAt, push.postedBy) =
                isPosted ? (workspace.dayOfAction, workspace.madeAt, account.id) : (nil, nil, nil)
            try workspace.save(push)
        }
    }
}
