import HubCore
import HubFront
import HubStore
import HubWording

extension Routes {
    mutating func addPayers() {
        page("/projects/:project/payers") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            return try Screen(title: L(.whoPaid), tab: .projects, project: project, adds: .payer) {
                try PayersView(project, workspace)
            }
        }
        write("/payers/lines") { call, workspace in
            for (id, name): (Payer.ID, Title) in try call.pastedLines(in: "name") {
                let values: [String: JSON] = ["projectID": call.fields.values["projectID"] ?? .null, "name": name.json]
                try workspace.payers.add(id, FieldChanges(Fields(values)))
            }
        }
        writes(
            add: { workspace, id, changes in try workspace.payers.add(id, changes) },
            update: { workspace, id, changes in try workspace.payers.update(id, changes) })
        writes(
            add: { workspace, id, changes in try workspace.payers.addSettlement(id, changes) },
            update: { workspace, id, changes in try workspace.payers.updateSettlement(id, changes) })
        writes(
            add: { workspace, id, changes in try workspace.payers.addContribution(id, changes) },
            update: { workspace, id, changes in try workspace.payers.updateContribution(id, changes) })
    }
}
