import Foundation
import HubCore
import HubRules
import HubSQL

/// A todo or a subtask as a CalDAV client knows it.
public struct TaskItem: Sendable {
    public enum Subject: Sendable {
        /// `next` is the day of a repeat that is open, and nil once it has ended.
        case todo(Todo, next: Day?, reminder: Reminder?)
        case subtask(Subtask, parentUID: String)
    }

    public let key: RecordKey
    public let subject: Subject
    public let identity: TaskIdentity
    public var doneAt: Date?
    public var tags: [Title] = []
}

/// The names that a client chose for a task, and its own text of it. For one made here, they come from its id.
public struct TaskIdentity: Sendable {
    public var uid: String
    /// The last part of its address.
    public var name: String
    public var parentUID: String?
    public var text: String?

    public init(uid: String, name: String, parentUID: String? = nil, text: String? = nil) {
        self.uid = uid
        self.name = name
        self.parentUID = parentUID
        self.text = text
    }

    init(ofRecord id: String) { self.init(uid: id, name: id + ".ics") }
}

/// A project as one account's CalDAV clients know it.
public struct TaskList: Sendable {
    public let project: Project
    public let role: Role
    /// The last part of its address.
    public var name: String
    /// What a client has set that we do not model, such as an exact colour.
    public var color: String?
    public var order: String?
    /// The log's last row about it.
    public let version: Int
}

extension CalendarOperations {
    /// Archived projects are left out. With `name`, only that one.
    public func taskLists(named name: String? = nil) throws -> [TaskList] {
        try sql.all(
            """
            SELECT projects.*, role, coalesce(own.name, projects.id) AS address, own.color AS own_color, sort_order,
            (SELECT sequence FROM changes WHERE project_id = projects.id ORDER BY action DESC, sequence DESC LIMIT 1) AS version
            FROM memberships CROSS JOIN projects ON projects.id = memberships.project_id
            LEFT JOIN task_lists AS own ON own.project_id = projects.id AND own.account_id = memberships.account_id
            WHERE memberships.account_id = \(account.id) AND deleted_at IS NULL AND status != 'archived' AND address = coalesce(\(name), address)
            """
        ) {
            try TaskList(
                project: Project(row: $0), role: $0["role"], name: $0["address"], color: $0["own_color"],
                order: $0["sort_order"],
                version: max(
                    $0["version"] as Int? ?? 0, workspace.cursorOfRestore, settingsVersion(owner: $0["owner_id"])))
        }
    }

    public func remember(_ list: TaskList) throws {
        try sql.run(
            "REPLACE INTO task_lists VALUES (\(workspace.find(list.project.id).id), \(account.id), \(list.name), \(list.color), \(list.order))"
        )
    }

    /// Counted and quota habits are left out, since a tick cannot say them. With `todo`, just that one and its subtasks.
    public func taskItems(in project: Project.ID, of todo: String? = nil) throws -> [TaskItem] {
        try workspace.require(.view, in: project)
        let isUnmeasured: SQL =
            "coalesce(target_amount, \(Int(Portion.one.units))) = \(Int(Portion.one.units)) AND unit IS NULL AND NOT at_most AND target_period IS NOT 'week'"
        let served: SQL =
            "\(todo.map { "todos.id = \($0) AND +project_id" } ?? "project_id" as SQL) = \(project) AND todos.deleted_at IS NULL AND coalesce(daily_target, 1) = 1 AND weekly_quota IS NULL AND \(isUnmeasured)"
        let reminders =
            try todo.map { id in try workspace.notices.reminder(of: RecordKey(.todo, id)).map { [id: $0] } ?? [:] }
            ?? workspace.notices.reminders()
        let tags = try workspace.tags.namesByTodo(in: project)
        var uids: [Todo.ID: String] = [:]
        let todos = try sql.all(
            """
            SELECT todos.*, uid, name, parent_uid, text, CASE WHEN done_on NOT NULL THEN (SELECT max(completed_at) FROM completions WHERE todo_id = todos.id) END AS done_at
            FROM todos LEFT JOIN task_identities ON record_id = todos.id WHERE \(served)
            """
        ) { row in
            let todo = try Todo(row: row)
            let identity = try identity(in: row, of: todo.id.text)
            uids[todo.id] = identity.uid
            return try TaskItem(
                key: RecordKey(todo.id),
                subject: .todo(todo, next: openDay(of: todo), reminder: reminders[todo.id.text]), identity: identity,
                doneAt: row["done_at"], tags: tags[todo.id] ?? [])
        }
        return try todos
            + sql.all(
                """
                SELECT subtasks.*, uid, name, parent_uid, text, rule NOT NULL AS repeats FROM todos CROSS JOIN subtasks ON todo_id = todos.id
                LEFT JOIN task_identities ON record_id = subtasks.id WHERE \(served) AND subtasks.deleted_at IS NULL
                """
            ) { row in
                var subtask = try Subtask(row: row)
                if try row["repeats"] {
                    subtask.isDone = try workspace.todos.detail(of: workspace.load(subtask.todoID)).subtasks.contains {
                        $0.id == subtask.id && $0.isDone
                    }
                }
                return try TaskItem(
                    key: RecordKey(subtask.id), subject: .subtask(subtask, parentUID: uids[subtask.todoID] ?? ""),
                    identity: identity(in: row, of: subtask.id.text), doneAt: subtask.stamps.modified)
            }
    }

    public func taskItem(_ key: RecordKey) throws -> TaskItem? {
        guard let project = try workspace.projectID(of: key),
            let todo = try key.kind == .todo ? key : workspace.parent(of: key)
        else {
            return nil
        }
        return try taskItems(in: project, of: todo.id).first { $0.key == key }
    }

    public func taskItem(named name: String, in project: Project.ID) throws -> TaskItem? {
        try tasks(where: "name = \(name)", orWithID: String(name.dropLast(4))).filter { $0.project == project }
            .compactMap { try taskItem($0.key) }.first { $0.identity.name == name }
    }

    /// In any of my projects, in the trash too.
    public func tasks(withUID uid: String) throws -> [(key: RecordKey, project: Project.ID)] {
        try tasks(where: "uid = \(uid)", orWithID: uid)
    }

    /// The todos that name `uid` as their parent and came before it.
    public func orphans(of uid: String, in project: Project.ID) throws -> [TaskItem] {
        try tasks(where: "parent_uid = \(uid)", orWithID: "").filter { $0.project == project && $0.key.kind == .todo }
            .compactMap { try taskItem($0.key) }
    }

    public func setIdentity(_ identity: TaskIdentity, of key: RecordKey) throws {
        try workspace.require(.edit, to: key)
        try sql.run(
            "REPLACE INTO task_identities VALUES (\(key.id), \(identity.uid), \(identity.name), \(identity.parentUID), \(identity.text))"
        )
        try workspace.log([Change(key, .touch)], for: workspace.audience(of: key))
    }

    /// The tasks that changed after the log's row `version` and are still there, and the names of those that have gone.
    /// With `isNewDay`, repeats count as changed, since their open day may have moved on.
    public func taskChanges(in project: Project.ID, after version: Int, isNewDay: Bool) throws -> (
        changed: [TaskItem], gone: [String]
    ) {
        try workspace.require(.view, in: project)
        let recent: SQL =
            "FROM changes WHERE sequence > \(version) AND coalesce(account_id, \(account.id)) = \(account.id)"
        let action: Int? = try sql.value(
            "SELECT action FROM changes WHERE sequence <= \(version) ORDER BY sequence DESC LIMIT 1")
        let own: SQL = "\(recent) AND project_id = \(project) AND action >= \(action ?? 0)"
        var ids = Set<String>(try sql.column("SELECT record_id \(own) AND kind IN ('todo', 'subtask')"))
        if isNewDay {
            ids.formUnion(
                try sql.column("SELECT id FROM todos WHERE rule NOT NULL AND +project_id = \(project)") as [String])
        }
        if try sql.exists("SELECT 1 \(own) AND (field = 'time_zone' OR kind = \(RecordKind.tag) AND field NOT NULL)")
            || settingsVersion(owner: workspace.load(project).ownerID) > version
        {
            ids.formUnion(try taskItems(in: project).map(\.key.id))
        }
        let todos = Set<String>(try ids.map { try sql.value("SELECT todo_id FROM subtasks WHERE id = \($0)") ?? $0 })
        let changed = try todos.flatMap { try taskItems(in: project, of: $0) }
        for todo in todos {
            ids.formUnion(try sql.column("SELECT id FROM subtasks WHERE todo_id = \(todo)") as [String])
        }
        let names = try ids.map {
            try sql.value("SELECT name FROM task_identities WHERE record_id = \($0)") ?? TaskIdentity(ofRecord: $0).name
        }
        return (
            changed,
            try Set(names).subtracting(changed.map(\.identity.name)).filter {
                try taskItem(named: $0, in: project) == nil
            }.sorted()
        )
    }

    /// Whether it was in that project within the log's memory, and has been moved from it.
    public func hasLeft(_ key: RecordKey, _ project: Project.ID) throws -> Bool {
        try sql.exists(
            "SELECT 1 FROM changes WHERE project_id = \(project) AND record_id = \(key.id) AND operation = 'leave'")
    }

    public func setPosition(_ position: Int, of key: RecordKey) throws {
        try workspace.require(.edit, to: key)
        try workspace.update(key, ["position": position])
    }

    /// A client says in one of several ways, often in two at once, that a repeat was done on `day`.
    /// Like a tick on its row, that completes the latest day that is due.
    public func completeOnce(_ todo: Todo, from day: Day) throws {
        guard !todo.repeatsAfterDone else { return try workspace.repeats.setDone(true, of: todo, occurrence: nil) }
        let marks = try workspace.repeats.history(of: todo, in: day...max(day, today)).marks
        // A day that was only passed over may yet be reported as done.
        guard marks.allSatisfy({ $0.key == day && $0.value == .skipped }) else { return }
        try workspace.repeats.complete(
            todo.id, on: todo.habit == nil ? max(day, todo.series?.last(through: today) ?? day) : day)
    }

    public func repeatingTodo(titled title: Title, on day: Day, in project: Project.ID) throws -> Todo? {
        try
            (sql.all(
                "SELECT * FROM todos WHERE rule NOT NULL AND +project_id = \(workspace.find(project).id) AND title = \(title) AND deleted_at IS NULL"
            ) as [Todo])
            .first { $0.series?.occurs(on: day) == true }
    }

    /// The log's last row about a setting that changes how every task is written.
    private func settingsVersion(owner: Account.ID) throws -> Int {
        try sql.value(
            """
            SELECT max(sequence) FROM changes WHERE project_id IS NULL AND kind = \(RecordKind.account)
                AND record_id IN (\(account.id), \(owner)) AND field IN ('sends_alarms', 'reminder_time', 'time_zone')
            """) ?? 0
    }

    private func openDay(of todo: Todo) throws -> Day? {
        try workspace.repeats.currentOccurrence(of: todo, on: today)?.overdueSince
            ?? workspace.repeats.openOccurrence(of: todo, on: today)
    }

    private func identity(in row: HubSQL.Row, of id: String) throws -> TaskIdentity {
        try (row["uid"] as String?).map {
            try TaskIdentity(uid: $0, name: row["name"], parentUID: row["parent_uid"], text: row["text"])
        } ?? TaskIdentity(ofRecord: id)
    }

    private func tasks(where condition: SQL, orWithID id: String) throws -> [(key: RecordKey, project: Project.ID)] {
        let ids: [String] = try sql.column(
            """
            SELECT record_id FROM task_identities WHERE \(condition)
            UNION SELECT \(id) WHERE NOT EXISTS (SELECT 1 FROM task_identities WHERE record_id = \(id))
            """)
        return try ids.flatMap {
            [RecordKey(.todo, $0), RecordKey(.subtask, $0)]
        }.compactMap { key in
            try workspace.projectID(of: key).flatMap {
                try workspace.role(in: $0) == nil || workspace.isMarkedDeleted(RecordKey($0)) ? nil : (key, $0)
            }
        }
    }
}
