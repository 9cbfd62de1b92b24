import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

extension Routes {
    /// The sidebar and the palette fetch these, so that no page grows with the number of projects.
    mutating func addPlaces() {
        direct("GET", Address.places) { _, visit in
            let account = try visit.signedIn()
            let places = try visit.hub.store.read(as: account) { workspace in
                let projects = try workspace.projects.allActive()
                return Places(
                    inbox: account.inboxID, projects: projects,
                    judgements: try workspace.outlooks.judgements(of: projects))
            }
            return try visit.fragment(places.body)
        }
    }
}

private struct Places: Component {
    let inbox: Project.ID
    let projects: [Project]
    let judgements: [Project.ID: Judgement]

    var body: Markup {
        div(.part("sidebar")) {
            link(.inbox, .inbox, "\(Address.projects)/\(inbox.text)")
            link(.someday, .archive, Address.someday)
            link(.logbook, .check, Address.logbook)
            if !projects.isEmpty { p { L(.activeProjects) } }
            for project in projects {
                a(.href(Address.project(project)), .tint(project.color)) {
                    ProjectBadge(project: project)
                    span { project.name.text }
                    if let judgement = judgements[project.id] { judgement.mark }
                }
            }
        }
        link(.today, .sun, Address.today)
        link(.upcoming, .calendar, Address.upcoming)
        link(.calendar, .calendar, Address.calendar)
        link(.allTodos, .list, Address.allTodos)
        link(.tags, .tag, Address.tags)
        link(.habits, .ring, Address.habits)
        link(.projects, .grid, Address.projects)
        link(.content, .play, Address.content)
        link(.journal, .note, Address.journal)
        link(.focus, .target, Address.focus)
        link(.weeklyReview, .chart, Address.review)
        link(.insights, .chart, Address.insights)
        link(.trash, .trash, Address.trash)
        link(.settings, .settings, Address.settings)
        link(.help, .info, Address.help)
        link(.newTodo, .plus, "\(Address.allTodos)#new")
        link(.newHabit, .plus, "\(Address.habits)#new")
        link(.newProject, .plus, "\(Address.projects)#new")
        link(.quickNote, .edit, Address.quickNote)
    }

    private func link(_ title: Phrase, _ icon: Icon, _ address: String) -> Markup {
        a(.href(address)) {
            icon
            span { L(title) }
        }
    }
}
