import HubCore
import HubSQL

/// The start of a project's checklists.
package struct ChecklistsPart: Sendable {
    /// Those after the one in which the part ends are left out.
    package var checklists: [ChecklistContents] = []
    /// There are more open todos, or more checklists.
    package var hasMore = false
}

extension TodoOperations {
    /// At most `limit` open todos. What is done or dropped lies folded away, so each checklist lists a tenth as many of those.
    package func checklists(in project: Project.ID, limit: Int) throws -> ChecklistsPart {
        guard try workspace.projects.count(.todo, in: project, upTo: limit + 1) > limit else {
            return ChecklistsPart(checklists: try checklists(in: project))
        }
        var part = ChecklistsPart()
        var room = limit
        for checklist in try lists(in: project) {
            part.hasMore = room == 0
            guard !part.hasMore else { break }
            let open = try todos(in: checklist, where: "done_on IS NULL AND NOT \(Self.isDropped)", limit: room + 1)
            let done = try todos(
                in: checklist, where: "done_on NOT NULL AND NOT \(Self.isDropped)", limit: limit / 10 + 1)
            let dropped = try todos(in: checklist, where: Self.isDropped, limit: limit / 10 + 1)
            var contents = try ChecklistContents(checklist, holding: (open.prefix(room) + done + dropped).map(detail))
            try countUnlisted(of: &contents)
            part.checklists.append(contents)
            part.hasMore = open.count > room
            room = max(0, room - open.count)
        }
        return part
    }

    /// Of a row of `todos`. Asked so, it needs only indexes.
    static var isDropped: SQL {
        "(todos.rowid IN (SELECT rowid FROM todos INDEXED BY todos_that_are_dropped WHERE is_dropped))"
    }

    private func todos(in checklist: Checklist, where condition: SQL, limit: Int) throws -> [Todo] {
        try sql.all(
            """
            SELECT * FROM todos WHERE checklist_id = \(checklist.id) AND deleted_at IS NULL AND \(condition)
            ORDER BY position, rowid LIMIT \(limit)
            """)
    }

    private func countUnlisted(of contents: inout ChecklistContents) throws {
        let listed = (
            open: contents.tally.total - contents.done.count, done: contents.done.count, dropped: contents.dropped.count
        )
        contents.unlisted = try sql.all(
            """
            SELECT count(*) FILTER (WHERE done_on IS NULL AND rule IS NULL AND NOT \(Self.isDropped)) AS open,
                count(*) FILTER (WHERE done_on NOT NULL AND NOT \(Self.isDropped)) AS done, count(*) FILTER (WHERE \(Self.isDropped)) AS dropped
            FROM todos WHERE checklist_id = \(contents.checklist.id) AND deleted_at IS NULL
            """
        ) { row in
            try (
                row["open"] as Int - listed.open, row["done"] as Int - listed.done,
                row["dropped"] as Int - listed.dropped
            )
        }[0]
    }

    /// What a menu of a project's todos starts with: those that expenses or quotes name, and `limit` others, the open ones first.
    package func choices(in project: Project.ID, limit: Int) throws -> [Todo] {
        try workspace.require(.view, in: project)
        let live: SQL = "project_id = \(project) AND deleted_at IS NULL"
        let named: SQL = """
            SELECT todo_id FROM expenses WHERE project_id = \(project) AND todo_id NOT NULL AND \(workspace.shows("expenses.id"))
            UNION SELECT todo_id FROM quotes WHERE project_id = \(project) AND \(workspace.shows("quotes.id"))
            """
        return try sql.all(
            """
            SELECT * FROM todos NOT INDEXED WHERE \(live) AND rowid IN (
                SELECT rowid FROM todos WHERE id IN (\(named))
                UNION SELECT * FROM (SELECT rowid FROM todos WHERE \(live) ORDER BY done_on NOT NULL, rowid LIMIT \(limit)))
            ORDER BY done_on NOT NULL, rowid
            """)
    }
}
