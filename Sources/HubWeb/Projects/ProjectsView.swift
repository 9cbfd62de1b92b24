import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore

struct ProjectsView: Component {
    private let projects: [Project]
    private let shown: [ProjectRow]
    private let more: ShowMore?
    private let status: ProjectStatus
    private let kind: ProjectKind?
    private let account: Account
    private let today: Day

    init(_ call: Call, _ workspace: Workspace) throws {
        let status: ProjectStatus = try call.fields.optional("status") ?? .active
        let kind: ProjectKind? = try call.fields.optional("kind")
        self.status = status
        self.kind = kind
        account = workspace.account
        today = workspace.today
        projects = try workspace.projects.sorted(in: account.projectOrder)
        let limit = try call.listLimit()
        let matching = projects.filter { $0.status == status && $0.kind == (kind ?? $0.kind) }
        shown = try matching.prefix(limit).map { project in
            try ProjectRow(
                summary: workspace.projects.summary(of: project), today: workspace.today,
                judgement: workspace.outlooks.judgement(of: project))
        }
        let query = "status=\(status == .active ? "" : status.rawValue)&kind=\(kind?.rawValue ?? "")"
        more = matching.count > limit ? ShowMore("\(Address.projects)?\(query)", after: limit) : nil
    }

    var body: Markup {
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
            Markup.each(shown) { $0 }
        }
        if let more { more }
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
            projects.contains { $0.status == status && $0.kind == kind }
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
