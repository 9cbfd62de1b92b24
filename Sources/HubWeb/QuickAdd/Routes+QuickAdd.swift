import HubCore
import HubFront
import HubHTTP
import HubStore
import HubWording

extension Routes {
    mutating func addQuickAdd() {
        // A line that waited offline arrives as it was typed, and is read here like any other.
        add(
            "POST", "/todos",
            .telling { call, workspace in
                var edit = try call.editBesideTitle()
                edit.subtasks = try Refusal.naming("steps") { try Title.lines(in: call.typed("steps")) }.map {
                    (nil, SubtaskEdit(title: $0))
                }
                let isKnownLink = try workspace.todos.add(
                    typed: call.typed("title"), id: call.newID(), edit, ignoring: call.ignoredParts)
                return isKnownLink ? .linkAlreadyHere : workspace.notice
            })
    }
}

extension Call {
    func editBesideTitle() throws -> TodoEdit {
        try TodoEdit(fields.replacingValues(with: fields.values.filter { $0.key != "title" }))
    }

    /// What quick add is to leave in the title: all of it, unless the form asks for it.
    var ignoredParts: Set<QuickAdd.Part> {
        get throws {
            guard try fields.flag("quickAdd") == true else { return Set(QuickAdd.Part.allCases) }
            return Set(try fields.list("ignore", QuickAdd.Part.init(json:)) ?? [])
        }
    }
}
