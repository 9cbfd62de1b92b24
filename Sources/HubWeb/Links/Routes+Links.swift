import HubCore
import HubFront
import HubStore
import HubWording

extension Routes {
    mutating func addLinks() {
        direct("GET", "/projects/:project/share") { call, visit in
            let isPublic = try InvitationReach(visit.hub.phones, visited: visit.origin).isAnyone
            return try visit.page { workspace in
                let project: Project = try workspace.find(call.id("project"))
                return try Screen(title: L(.shareOutside), tab: .projects, project: project, hasAddButton: false) {
                    try ShareView(project, publicOrigin: isPublic ? visit.sharedOrigin : nil, workspace)
                }
            }
        }
        direct("GET", "/projects/:project/handout.pdf") { call, visit in
            try visit.hub.response(as: visit.signedIn(), call.handout)
        }
        write("/projects/:project/links") { call, workspace in try call.addLink(in: workspace) }
        write("/links/:link/delete") { call, workspace in try workspace.links.revoke(call.id("link")) }
    }
}
