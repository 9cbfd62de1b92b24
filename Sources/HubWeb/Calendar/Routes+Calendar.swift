import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore

extension Routes {
    mutating func addCalendar() {
        page(Address.calendar) { call, workspace in
            let today = workspace.today
            let state = try CalendarState(call.fields, today: today)
            let days = state.days(firstWeekday: workspace.account.firstWeekday)
            let showsAll = try call.fields.flag("all") == true
            let view = try workspace.calendar.view(
                of: days, on: state.day, state.filter, countingClosed: state.status == .completed,
                limit: showsAll ? .max : 30)
            let onDay = view.entries
            let isTickable = { (entry: AgendaEntry) in
                entry.todo.map { $0.series != nil || $0.dueDay ?? state.day == state.day } == true
            }
            let todos = try onDay.filter(isTickable).compactMap { entry in
                try entry.todo.map { todo in
                    let detail =
                        try todo.series == nil
                        ? workspace.todos.detail(of: todo) : workspace.todos.detail(of: todo, on: state.day)
                    return TodoRow(detail: detail, today: today, project: entry.project, showsDay: false)
                }
            }
            let project = try state.filter.project.map { try workspace.find($0) }
            let mood =
                try state.day <= today
                ? MoodPicker(day: state.day, entry: workspace.journal.entry(on: state.day), today: today) : nil
            let titles =
                try state.status == .completed
                ? [:] : workspace.calendar.titles(of: view, in: days, state.filter, limit: state.span.mostTitles)
            return Screen(title: L(.calendar), tab: .upcoming, presets: "dueDay=\(state.day.text)") {
                CalendarHeader(state: state, today: today, project: project)
                div(.class("stack")) {
                    CalendarGrid(state: state, days: days, loads: view.loads, entries: titles, today: today)
                    CalendarDay(
                        state: state, todos: todos, others: onDay.filter { !isTickable($0) }, hasMore: view.hasMore,
                        today: today, mood: mood)
                }
                TodoTools()
            }
        }
    }
}
