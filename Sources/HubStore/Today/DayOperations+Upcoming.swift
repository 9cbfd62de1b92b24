import HubCore
import HubSQL

/// What comes after today, the soonest first.
package struct ComingDays: Sendable {
    package var todos: [PlacedTodo] = []
    package var payments: [PlacedPayment] = []
    /// The projects whose target is among those days.
    package var targets: [Project] = []
    package var hasMore = false
}

extension DayOperations {
    /// A repeat is there on each of its days through `lastListed`, or else once. At most `limit` other tasks are read,
    /// and nothing is given of the days after the last of those.
    package func upcoming(through lastListed: Day, limit: Int) throws -> ComingDays {
        var coming = ComingDays()
        let plain = try workspace.todos.activeTodos(
            where: "\(Self.isPlain) AND done_on IS NULL AND due_day > \(today) ORDER BY due_day LIMIT \(limit + 1)")
        coming.hasMore = plain.count > limit
        let reach = (coming.hasMore ? plain.last?.dueDay : nil) ?? Day(civil: .last)
        coming.todos = try plain.prefix(limit).map(workspace.todos.place)
        for brief in try irregularTodos(standingIn: today + 1...reach, limit: limit) {
            let todo = brief.todo
            guard let series = todo.series else {
                if let day = brief.listedDay, day > today, day <= reach, brief.isOpen {
                    coming.todos.append(try workspace.todos.place(todo))
                }
                continue
            }
            let marks = try workspace.repeats.history(of: todo, in: today + 1...today + Limit.rangeDays).marks
            let near = series.days(in: today + 1...lastListed).filter { marks[$0] == nil }
            let days = near.isEmpty ? [series.first(from: lastListed + 1) { marks[$0] == nil }].compactMap { $0 } : near
            for day in days where day <= reach {
                coming.todos.append(
                    try PlacedTodo(
                        detail: workspace.todos.detail(of: todo, on: day), project: workspace.load(todo.projectID)))
            }
        }
        coming.todos.sort(by: PlacedTodo.isDueSooner)
        coming.payments = try payments(where: "day > \(today) AND day <= \(reach)", limit: limit)
        coming.hasMore = coming.hasMore || coming.payments.count == limit
        coming.targets = try workspace.projects.myProjects(
            where: "status = \(ProjectStatus.active) AND target_day > \(today) AND target_day <= \(reach)",
            orderedBy: "target_day")
        return coming
    }
}
