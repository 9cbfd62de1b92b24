import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addPeople() {
        direct("GET", "/projects/:project/people") { call, visit in try visit.peoplePage(call) }
        // The code is shown once and stored only as a hash, so this cannot wait in the outbox.
        direct("POST", "/projects/:project/people") { call, visit in
            let code = SpokenCode.make()
            _ = try visit.hub.store.write(as: visit.signedIn()) { try call.invite(with: code, in: $0) }
            return try visit.peoplePage(call, code: code)
        }
        write("/invitations/:invitation/delete") { call, workspace in
            try workspace.people.withdraw(call.id("invitation"))
        }
        write("/projects/:project/members/:member") { call, workspace in
            try call.changeMember(in: workspace)
        }
        write("/projects/:project/members/:member/delete") { call, workspace in
            try workspace.people.removeMember(call.id("member"), from: call.id("project"))
        }
        add(
            "GET", "/people/:member/picture/:version",
            .picture { call, workspace in try workspace.people.picture(of: call.id("member") as Account.ID) })

        page("/projects/:project/activity") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            let limit = try call.listLimit(first: ActivityView.pageSize)
            return try Screen(title: L(.activity), tab: .projects, project: project, hasAddButton: false) {
                try ActivityView(
                    project: project, entries: workspace.people.activity(in: project.id, limit: limit + 1),
                    limit: limit,
                    members: workspace.people.members(of: project.id), account: workspace.account,
                    today: workspace.today)
            }
        }
        writes(
            add: { workspace, id, changes in try workspace.remarks.add(id, changes) },
            update: { workspace, id, changes in try workspace.remarks.update(id, changes) })
        write("/completions/:completion/cheer") { call, workspace in
            try workspace.people.setCheer(call.fields.flag("cheered") ?? true, for: call.id("completion"))
        }
    }
}

extension Visit {
    /// `code` is that of an invitation that has just been made.
    fileprivate func peoplePage(_ call: Call, code: String? = nil) throws -> Response {
        try page { workspace in
            let project: Project = try workspace.find(call.id("project"))
            let isOwner = project.ownerID == workspace.account.id
            return try Screen(
                title: L(.people), tab: .projects, project: project, hasAddButton: false, isKeptOffline: code == nil
            ) {
                try PeopleView(
                    project: project, members: workspace.people.members(of: project.id),
                    invitations: isOwner ? workspace.people.invitations(to: project.id) : [],
                    made: code.map { (code: $0, link: sharedOrigin + Address.join(code: $0)) },
                    reach: InvitationReach(hub.phones, visited: origin), account: workspace.account,
                    today: workspace.today)
            }
        }
    }
}
