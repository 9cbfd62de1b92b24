import HubCore
import HubFront
import HubHTML
import HubStore

/// What a day of a repeat can be set to.
enum DayState: String, Choice {
    case done, skipped, open
}

extension Routes {
    mutating func addRepeats() {
        page("/todos/:todo") { call, workspace in
            let todo: Todo = try workspace.find(call.id("todo"))
            let project = try workspace.find(todo.projectID)
            let today = workspace.today
            if todo.format != nil {
                return try Screen(title: L(todo.title), tab: .more, project: project, hasAddButton: false) {
                    try PiecePage(todo, workspace)
                }
            }
            let history = try workspace.repeats.history(of: todo)
            let chosen: Day? = try call.fields.optional("day")
            let limit = try call.listLimit(first: RepeatView.pageSize)
            // The days that are listed, and the one that was tapped, say when they were ticked.
            let oldest = history.marks.keys.sorted(by: >).prefix(limit).last ?? today
            let ticked = try [oldest...max(oldest, today + Limit.rangeDays), (chosen ?? today)...(chosen ?? today)]
                .flatMap {
                    try workspace.repeats.completions(of: todo.id, in: $0)
                }
            let view = try RepeatView(
                detail: workspace.todos.detail(of: todo), project: project, account: workspace.account, today: today,
                history: history,
                streak: todo.series == nil ? nil : workspace.habits.streak(of: todo, on: today, history: history),
                completions: ticked,
                notes: Dictionary(uniqueKeysWithValues: workspace.habits.notes(of: todo.id).map { ($0.day, $0.text) }),
                chosen: todo.series == nil ? nil : chosen.map { try workspace.todos.detail(of: todo, on: $0) },
                limit: limit)
            let checklists = try workspace.todos.lists(in: project.id)
            let categories = try workspace.budget.categories(in: project.id)
            let members = try workspace.people.members(of: project.id)
            return Screen(title: .plain(todo.title.text), tab: .projects, project: project, hasAddButton: false) {
                view
                TodoTools()
                TodoSheet(
                    place: .project(project, checklists: checklists, categories: categories, members: members),
                    others: members.filter { $0.id != workspace.account.id })
            }
        }
        write("/todos/:todo/days") { call, workspace in
            let id = try workspace.find(call.id("todo") as Todo.ID).id
            let day: Day = try call.fields.required("occurrence")
            let state: DayState = try call.fields.required("state")
            if state == .open {
                try workspace.repeats.removeCompletion(of: id, on: day)
            } else {
                try workspace.repeats.complete(id, on: day, skipped: state == .skipped)
            }
        }
        // Each tap is an action of its own, so the action's id serves as the entry's.
        for pattern in ["/todos/:todo/entries", "/amounts/:todo"] {
            write(pattern) { call, workspace in
                try workspace.habits.setEntry(
                    HabitEntry.ID(workspace.action.id.text), of: call.id("todo"),
                    day: call.fields.optional("occurrence") ?? workspace.dayOfAction,
                    amount: HabitAmount(ofEntry: call.fields))
            }
        }
        write("/todos/:todo/day-notes/:day") { call, workspace in
            let id = try workspace.find(call.id("todo") as Todo.ID).id
            try workspace.habits.setNote(call.fields.text("text").required("text"), of: id, on: call.parameter("day"))
        }
        page(Address.habits) { _, workspace in
            var screen = try Screen(title: L(.habits), tab: .more) {
                HabitsView(habits: try workspace.habits.all(onlyToday: false), today: workspace.today)
                NewHabitSheet(inbox: workspace.account.inboxID)
                TodoTools()
            }
            screen.addSheet = (NewHabitSheet.name, L(.newHabit))
            return screen
        }
    }
}
