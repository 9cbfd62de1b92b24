import HubCore
import HubFront
import HubStore
import HubWording

extension Routes {
    mutating func addSubmissions() {
        page("/projects/:project/submissions") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            return try Screen(title: L(.submissions), tab: .projects, project: project, adds: .submission) {
                try SubmissionsView(project, workspace)
            }
        }
        writes(
            add: { workspace, id, edit in try workspace.submissions.add(id, edit) },
            update: { workspace, id, edit in try workspace.submissions.update(id, edit) })
    }
}
