import HubCore
import HubFront
import HubStore
import HubWording

extension Routes {
    mutating func addIdeas() {
        page(Address.ideas) { call, workspace in
            try Screen(title: L(.allIdeas), tab: .more) {
                PageHeader(L(.allIdeas), back: (Address.more, L(.more)))
                try IdeasView(nil, call, workspace)
            }
        }
        add(
            "POST", Address.ideas,
            .telling { call, workspace in
                let id: Idea.ID = try call.newID()
                let idea = try workspace.ideas.addOnce(id, withPicture(IdeaEdit(sorting: call.fields), call, workspace))
                return idea.id == id ? nil : .linkAlreadyHere
            })
        edits { workspace, id, edit, call in try workspace.ideas.update(id, withPicture(edit, call, workspace)) }
        writes(
            add: { workspace, id, edit in try workspace.ideas.addTag(id, edit) },
            update: { workspace, id, edit in try workspace.ideas.updateTag(id, edit) })
        write("/ideas/:idea/heart") { call, workspace in
            try workspace.ideas.setHeart(call.fields.flag("hearted") ?? true, for: call.id("idea"))
        }
        write("/ideas/:idea/preview") { call, workspace in try workspace.ideas.retryPreview(of: call.id("idea")) }
        write("/ideas/:idea/todos") { call, workspace in try workspace.ideas.addTodo(from: call.id("idea"), TodoEdit())
        }
        write("/purchase-plans") { call, workspace in
            try workspace.ideas.addTodo(
                call.newID(), from: call.fields.required("ideaID"), call.edit(),
                list: call.fields.required("list") as Title)
        }
        add(
            "GET", "/ideas/:idea/picture/:version",
            .picture { call, workspace in
                try workspace.ideas.detail(of: workspace.find(call.id("idea") as Idea.ID)).picture
            })
        direct("GET", "/ideas/:idea/original/:version") { call, visit in
            try visit.hub.response(withOriginalOf: call.id("idea"), as: visit.signedIn())
        }
        add(
            "GET", "/todos/:todo/picture/:version",
            .picture { call, workspace in
                try workspace.todos.detail(of: workspace.find(call.id("todo") as Todo.ID)).picture
            })
    }
}

private func withPicture(_ edit: IdeaEdit, _ call: Call, _ workspace: Workspace) throws -> IdeaEdit {
    var edit = edit
    if let picture = try call.picture(in: workspace) { edit.picture = picture }
    return edit
}
