import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubRules
import HubStore

extension Screen {
    /// With no section, the one that suits the project.
    static func project(_ id: Project.ID, section: ProjectSection?, _ call: Call, _ workspace: Workspace) throws
        -> Screen
    {
        let project: Project = try workspace.find(id)
        let summary = try workspace.projects.summary(of: project)
        let section = section ?? ProjectSection.all(for: project)[0]
        let sections = try ProjectSection.offered(for: project, open: section, in: workspace)
        let today = workspace.today
        return try Screen(title: project.title, tab: .projects, project: project, adds: section.adds) {
            ProjectHeader(
                summary: summary, section: section, sections: sections,
                mainSections: try ProjectSection.main(among: sections, of: project, open: section, in: workspace),
                today: today, isOwner: project.ownerID == workspace.account.id)
            switch section {
            case .overview: try OverviewPage(project, workspace)
            case .checklists:
                try ChecklistsView(project, limit: call.listLimit(first: ChecklistsView.firstPart), workspace)
            case .content:
                let stream = try StreamView(project, call, workspace)
                div(.class("narrow stack")) {
                    stream
                    ul(.class("card rows")) {
                        LinkRow(
                            icon: .calendar, title: L(.calendar),
                            address: "\(Address.calendar)?view=month&project=\(project.id.text)")
                    }
                }
            case .ideas:
                try IdeasView(project, call, workspace)
            case .documents:
                try DocumentsView(project, folder: nil, showsAttached: call.fields.flag("attached") == true, workspace)
            case .budget: try BudgetView(project, filter: ExpenseFilter(call), workspace)
            case .guests:
                try GuestsView(
                    project: project, ledger: workspace.guests.ledger(of: project),
                    grouping: call.fields.optional("view").flatMap(GuestList.Grouping.init(rawValue:)) ?? .households)
            case .notes:
                try NotesView(project, limit: call.listLimit(), workspace)
            case .timeline: Timeline(project: project, ledger: try workspace.outlooks.ledger(of: project), today: today)
            case .details:
                ProjectDetails(
                    summary: summary,
                    forecast: try workspace.seesMoney(in: id) ? workspace.budget.storedFigures(of: id).forecast : nil,
                    account: workspace.account,
                    today: today)
            }
        }
        .openingFromKeptCopy(when: project.status == .active)
    }
}
