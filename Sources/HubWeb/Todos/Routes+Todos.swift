import HubCore
import HubFront
import HubStore

extension Routes {
    mutating func addTodos() {
        // A pasted list: one `id` and one `title` for each line.
        write("/todos/lines") { call, workspace in
            var edit = TodoEdit()
            edit.checklistID = try call.fields.required("checklistID") as Checklist.ID
            let ids = try call.fields.list("id", Todo.ID.init(json:)) ?? []
            let titles = try call.fields.list("title") { try Title.lines(in: String(json: $0)) }.required("title")
                .joined()
            for (index, title) in titles.enumerated() {
                edit.title = title
                try workspace.addTodo(index < ids.count ? ids[index] : Todo.ID(), edit)
            }
        }
        write("/todos/selection") { call, workspace in
            let edit: TodoEdit = try call.edit()
            for id in try call.selection { try workspace.updateTodo(id, edit) }
        }
        write("/todos/selection/delete") { call, workspace in
            for id in try call.selection { try workspace.delete(id) }
        }
        writes(
            add: { (workspace, id, edit: TodoEdit, call) in
                var edit = edit
                edit.subtasks = try Refusal.naming("steps") { try Title.lines(in: call.typed("steps")) }.map {
                    (nil, SubtaskEdit(title: $0))
                }
                return try workspace.addTodo(id, edit)
            }, update: { workspace, id, edit, _ in try workspace.updateTodo(id, edit) })
        writes({ try $0.addChecklist($1, $2) }, { try $0.updateChecklist($1, $2) })
        writes({ try $0.addSubtask($1, $2) }, { try $0.updateSubtask($1, $2) })
    }
}

extension Call {
    fileprivate var selection: [Todo.ID] { get throws { try fields.list("ids", Todo.ID.init(json:)).required("ids") } }
}
