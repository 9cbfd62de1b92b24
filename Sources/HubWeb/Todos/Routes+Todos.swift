import HubCore
import HubFront
import HubStore

extension Routes {
    mutating func addTodos() {
        write("/checklists/:checklist/reset") { call, workspace in
            try workspace.todos.resetChecklist(call.id("checklist"))
        }
        write("/todos/lines") { call, workspace in
            let edit = try call.editBesideTitle()
            for (id, title): (Todo.ID, Title) in try call.pastedLines() {
                try workspace.todos.add(typed: title.text, id: id, edit, ignoring: call.ignoredParts)
            }
        }
        write("/subtasks/lines") { call, workspace in
            for (id, title): (Subtask.ID, Title) in try call.pastedLines() {
                var edit = SubtaskEdit(title: title)
                edit.todoID = try call.fields.required("todoID") as Todo.ID
                try workspace.todos.addSubtask(id, edit)
            }
        }
        write("/todos/selection") { call, workspace in
            // Each todo comes with the day of a repeat that its row showed, or with a blank.
            let days = try call.fields.list("occurrence") { try $0 == "" ? nil : Day(json: $0) } ?? []
            var edit = try TodoEdit(
                call.fields.replacingValues(with: call.fields.values.filter { $0.key != "occurrence" }))
            for (index, id) in try call.selection(of: Todo.self).enumerated() {
                edit.occurrence = days.indices.contains(index) ? days[index] : nil
                try workspace.todos.update(id, edit)
            }
        }
        write("/todos/selection/delete") { call, workspace in
            for id in try Set(call.selection(of: Todo.self)) { try workspace.delete(id) }
        }
        edits { (workspace, id, edit: TodoEdit, _) in try workspace.todos.update(id, edit) }
        writes(
            add: { workspace, id, edit in try workspace.todos.addChecklist(id, edit) },
            update: { workspace, id, edit in try workspace.todos.updateChecklist(id, edit) })
        writes(
            add: { workspace, id, edit in try workspace.todos.addSubtask(id, edit) },
            update: { workspace, id, edit in try workspace.todos.updateSubtask(id, edit) })
    }
}

extension Call {
    func selection<Owner>(of _: Owner.Type) throws -> [Identifier<Owner>] {
        try fields.list("ids", Identifier<Owner>.init(json:)).required("ids")
    }

    /// A pasted list comes as one `id` and one `title` for each line.
    func pastedLines<Owner>(in field: String = "title") throws -> [(Identifier<Owner>, Title)] {
        let ids = try fields.list("id", Identifier<Owner>.init(json:)) ?? []
        let titles = try fields.list(field) { try Title.lines(in: String(json: $0)) }.required(field).joined()
        return titles.enumerated().map { ($0 < ids.count ? ids[$0] : Identifier(), $1) }
    }
}
