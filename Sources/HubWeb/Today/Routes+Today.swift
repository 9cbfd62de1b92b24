import HubBrowser
import HubCore
import HubFigures
import HubFront
import HubHTML
import HubStore
import HubWording

extension Routes {
    mutating func addToday() {
        page(Address.today) { call, workspace in
            let today = workspace.today
            let limit = try call.listLimit(whole: LongList.mostKeptAcrossProjects)
            let projects = try workspace.projects.active(limit: TodayView.projectCount).map { summary in
                ProjectRow(
                    summary: summary, today: today, judgement: try workspace.outlooks.judgement(of: summary.project),
                    forecast: try workspace.budget.visibleForecast(of: summary.project))
            }
            let view = try TodayView(
                today: today, day: workspace.days.whole(limit: limit), limit: limit, inbox: workspace.account.inboxID,
                notices: workspace.notices.open(),
                habits: workspace.habits.all(onlyToday: true), projects: projects)
            return Screen(title: L(.today), tab: .today, presets: "dueDay=\(today.text)") { view }.openingFromKeptCopy()
        }
        for section in DayPlan.Section.allCases {
            write("\(TodayView.address(of: section))/:todo") { call, workspace in
                var edit: TodoEdit = try call.edit()
                let placement = edit.placement
                edit.placement = nil
                if edit.when != nil { try workspace.todos.update(call.id("todo"), edit) }
                try workspace.days.put(call.id("todo"), in: section, placement)
            }
        }
        page(Address.upcoming) { call, workspace in
            // Format 1 had the list of all todos here.
            guard call.fields.values["mine"] == nil else { return try .allTodos(call, workspace) }
            let today = workspace.today
            let limit = try call.listLimit(whole: LongList.mostKeptAcrossProjects)
            let coming = try workspace.days.upcoming(through: today + RowGroup.daysListed, limit: limit)
            let overbooking = try workspace.outlooks.overbooking().map { asked, had, projects in
                Phrase.overbooked(
                    asked: asked.exact, had: had.exact, projects: Phrase.listing(projects.map(\.name.text), most: 5))
            }
            return Screen(title: L(.upcoming), tab: .upcoming, presets: "dueDay=\((today + 1).text)") {
                UpcomingView(today: today, coming: coming, limit: limit, overbooking: overbooking)
            }
            .openingFromKeptCopy()
        }
    }
}
