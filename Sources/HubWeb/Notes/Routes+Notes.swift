import HubCore
import HubFront
import HubHTML
import HubStore

extension Routes {
    mutating func addNotes() {
        page("/notes/:note") { call, workspace in
            let note: ProjectNote = try workspace.find(call.id("note"))
            let project = try workspace.find(note.projectID)
            return Screen(
                title: note.label.map(Text.plain) ?? L(.untitled), tab: .projects, project: project, hasAddButton: false
            ) {
                NotePage(note: note, project: project)
            }
        }
        writes({ try $0.addNote($1, $2) }, { try $0.updateNote($1, $2) })
    }
}
