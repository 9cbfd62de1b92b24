import HubCore
import HubSQL

/// One thing that happens on a day, with whom to ring about it.
public struct RunSheetItem: Sendable {
    public let todo: Todo
    public let assignee: Title?
    /// Those whom its expenses go to.
    public let vendors: [Vendor]
}

extension LinkOperations {
    /// In the order of their times, and those with none last.
    public func runSheet(of project: Project.ID, on day: Day) throws -> [RunSheetItem] {
        let vendors = try workspace.budget.vendors(in: project)
        let todos: [Todo] = try workspace.records(in: project, orderedBy: "due_time IS NULL, due_time, position")
        return try todos.filter {
            !$0.isDropped && $0.habit == nil && ($0.series?.days(in: day...day).contains(day) ?? ($0.dueDay == day))
        }.map { todo in
            let paid: [Vendor.ID?] = try sql.column(
                "SELECT vendor_id FROM expenses WHERE todo_id = \(todo.id) AND deleted_at IS NULL")
            return try RunSheetItem(
                todo: todo, assignee: todo.assigneeID.flatMap(workspace.people.name),
                vendors: vendors.filter { paid.contains($0.id) })
        }
    }

    /// The days to come that have a todo with a time, and the target.
    public func runSheetDays(of project: Project, limit: Int) throws -> [Day] {
        let timed: [Day] = try sql.column(
            """
            SELECT DISTINCT due_day FROM todos WHERE project_id = \(project.id) AND due_time NOT NULL AND due_day >= \(today)
            AND deleted_at IS NULL AND NOT is_dropped ORDER BY due_day LIMIT \(limit)
            """)
        return Set(timed + [project.targetDay].compactMap { $0 }).sorted()
    }
}
