import HubBrowser
import HubCore
import HubHTML
import HubStore

struct ProjectsView: Component {
    let projects: [ProjectSummary]
    let judgements: [Project.ID: Judgement]
    let status: ProjectStatus
    let kind: ProjectKind?
    let account: Account
    let today: Day

    var body: Markup {
        let shown = projects.filter { $0.project.status == status && $0.project.kind == (kind ?? $0.project.kind) }
        let isManual = account.projectOrder == .manual
        PageHeader(title: L(.projects)) {
            if isManual && shown.count > 1 { EditToggle() }
            a(.class("icon-button"), .href(Address.templates), .ariaLabel(L(.templates))) { Icon.copy }
            span(.record(account.id)) {
                IconButton(icon: .sort, name: L(.sortAndView), action: .opensEdit(sheet: "view"))
            }
        }
        filters
        kinds
        RecordList(
            kind: .project, style: account.projectLayout == .grid ? "project-grid" : "card rows project-list",
            sorting: isManual ? .editing : nil
        ) {
            Markup.each(shown) {
                ProjectRow(summary: $0, today: today, judgement: judgements[$0.project.id] ?? Judgement())
            }
        }
        div(.class("if-list-empty")) {
            if status == .active {
                EmptyState(.grid, projects.isEmpty ? L(.firstProjectTitle) : L(.noActiveProjects), L(.firstProjectHint))
                {
                    ActionButton(L(.newProject), icon: .plus, .opensNew(.project))
                    LinkButton(L(.startFromTemplate), to: Address.templates, style: "text-button")
                }
            } else {
                EmptyState(.archive, L(.nothingHere), L(.noFinishedProjectsHint))
            }
        }
        RowTemplate(kind: .project) { WaitingProjectRow(today: today) }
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

    @MarkupBuilder private var kinds: Markup {
        let present = ProjectKind.allCases.filter { kind in
            projects.contains { $0.project.status == status && $0.project.kind == kind }
        }
        let address = "\(Address.projects)?status=\(status.rawValue)"
        if present.count > 1 || kind != nil {
            nav(.class("pills chips"), .ariaLabel(L(.kind))) {
                a(.href(address), .ariaCurrent(kind == nil)) { span { L(.allKinds) } }
                for choice in present {
                    a(.href("\(address)&kind=\(choice.rawValue)"), .ariaCurrent(choice == kind)) {
                        span { choice.title }
                    }
                }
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
