import HubCore
import HubFront
import HubStore

extension Routes {
    mutating func addGuests() {
        write("/guests") { call, workspace in
            guard try call.fields.flag("line") != true else { return try call.addGuestLines(in: workspace) }
            try workspace.guests.add(call.newID(), call.edit())
        }
        write("/guests/lines") { call, workspace in try call.addGuestLines(in: workspace) }
        write("/guests/selection") { call, workspace in
            let changes: FieldChanges<Guest> = try call.edit()
            for id in try call.selection(of: Guest.self) { try workspace.guests.update(id, changes) }
        }
        write("/guests/selection/delete") { call, workspace in
            for id in try Set(call.selection(of: Guest.self)) { try workspace.delete(id) }
        }
        edits { (workspace, id, changes: FieldChanges<Guest>, _) in try workspace.guests.update(id, changes) }
        write("/guest-splits/:guest") { call, workspace in try workspace.guests.split(call.id("guest"), call.edit()) }
        writes(
            add: { workspace, id, changes in try workspace.guests.addTable(id, changes) },
            update: { workspace, id, changes in try workspace.guests.updateTable(id, changes) })
    }
}

extension Call {
    fileprivate func addGuestLines(in workspace: Workspace) throws {
        try workspace.guests.add(
            lines: fields.list("name", String.init(json:)).required("name"),
            ids: fields.list("id", Guest.ID.init(json:)) ?? [],
            to: fields.required("projectID"))
    }
}
