import HubCore
import HubFront
import HubStore

extension Routes {
    mutating func addIdeas() {
        write("/ideas") { try $1.addIdea($0.newID(), IdeaEdit(sorting: $0.fields)) }
        edits { (workspace, id, edit: IdeaEdit, _) in try workspace.updateIdea(id, edit) }
        writes({ try $0.addTag($1, $2) }, { try $0.updateTag($1, $2) })
        write("/ideas/:idea/preview") { try $1.retryPreview(of: $0.id("idea")) }
        add(
            "GET", "/ideas/:idea/picture/:version",
            .picture { try $1.detail(of: $1.find($0.id("idea") as Idea.ID)).picture })
    }
}
