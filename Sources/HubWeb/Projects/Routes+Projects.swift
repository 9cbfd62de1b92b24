import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore

extension Routes {
    mutating func addProjects() {
        page(Address.projects) { call, workspace in
            try Screen(title: L(.projects), tab: .projects, adds: .project) { try ProjectsView(call, workspace) }
                .openingFromKeptCopy()
        }
        page("/projects/:project") { call, workspace in try .project(call.id("project"), section: nil, call, workspace)
        }
        for section in ProjectSection.allCases {
            page("/projects/:project/\(section.rawValue)") { call, workspace in
                try .project(call.id("project"), section: section, call, workspace)
            }
        }
        add(
            "GET", "/projects/:project/cover/:version",
            .picture { call, workspace in try workspace.projects.summary(of: workspace.find(call.id("project"))).cover }
        )
        page("/projects/:project/move") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            let target: Day? = try? call.fields.optional("to")
            let move = try call.fields.values["to"].map { _ in
                try attempt { try workspace.projects.move(of: project.id, to: call.fields.required("to")) }
            }
            return Screen(
                title: L(.moveTheDate), tab: .projects, project: project, hasAddButton: false,
                isKeptOffline: move == nil
            ) {
                MoveView(project: project, target: target, move: move, today: workspace.today)
            }
        }
        direct("GET", Address.projectChoices) { call, visit in
            let all = try call.fields.flag("all") == true ? [Option(value: "", title: L(.allProjects))] : []
            let projects = try visit.hub.store.read(as: visit.signedIn()) { workspace in
                try call.fields.flag("every") == true
                    ? [workspace.find(workspace.account.inboxID)] + workspace.projects.sorted(in: .name)
                    : workspace.projects.destinations()
            }
            return try visit.options(all + projects.map { Option(value: $0.id.text, title: $0.title) })
        }
        write(Address.projects) { call, workspace in
            try workspace.projects.add(
                call.newID(), withCover(call.edit(), call, workspace),
                firstChecklist: call.fields.optional("checklistID") ?? .init())
        }
        edits { workspace, id, edit, call in try workspace.projects.update(id, withCover(edit, call, workspace)) }
    }
}

private func withCover(_ edit: ProjectEdit, _ call: Call, _ workspace: Workspace) throws -> ProjectEdit {
    var edit = edit
    if let cover = try call.picture(in: workspace) { edit.cover = cover }
    return edit
}
