import HubCore
import HubHTML
import HubStore

struct ProjectsView: Component {
    let projects: [ProjectSummary]
    let status: ProjectStatus
    let account: Account
    let today: Day

    var body: Markup {
        let shown = projects.filter { $0.project.status == status }
        let isManual = account.projectOrder == .manual
        PageHeader(title: L(.projects)) {
            if isManual && shown.count > 1 { EditToggle() }
            span(.record(account.id)) {
                IconButton(icon: .sort, name: L(.sortAndView), action: .opensEdit(sheet: "view"))
            }
        }
        filters
        RecordList(
            kind: .project, style: account.projectLayout == .grid ? "project-grid" : "card rows project-list",
            sorting: isManual ? .editing : nil
        ) {
            Markup.each(shown) { ProjectRow(summary: $0, today: today) }
        }
        div(.class("if-list-empty")) {
            if status == .active {
                EmptyState(.grid, projects.isEmpty ? L(.firstProjectTitle) : L(.noActiveProjects), L(.firstProjectHint))
                {
                    ActionButton(L(.newProject), icon: .plus, .opensNew(.project))
                }
            } else {
                EmptyState(.archive, L(.nothingHere), L(.noFinishedProjectsHint))
            }
        }
        RowTemplate(kind: .project) { WaitingProjectRow() }
        EditTools(kind: "project")
        ProjectSheet(currency: account.currency)
        MenuSheet(name: "view", title: L(.sortAndView)) {
            SettingsForm {
                ChoiceMenu(name: "projectOrder", title: L(.sortBy), selected: account.projectOrder)
                p(.class("hint")) { L(.myOrderHint) }
                Segments(name: "projectLayout", title: L(.layout), selected: account.projectLayout)
            }
        }
    }

    private var filters: Markup {
        nav(.class("pills"), .ariaLabel(L(.status))) {
            for choice in ProjectStatus.allCases {
                a(
                    .href(Address.projects + (choice == .active ? "" : "?status=\(choice.rawValue)")),
                    .ariaCurrent(choice == status)
                ) {
                    span { choice.title }
                }
            }
            a(.href("\(Address.projects)/\(account.inboxID.text)")) { span { L(.inbox) } }
        }
    }
}
