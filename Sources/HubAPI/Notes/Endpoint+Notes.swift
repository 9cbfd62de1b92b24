import HubCore
import HubStore

private let note = Representation<ProjectNote>(
    "Note",
    [
        Property("id", .readOnly) { $0.id }, Property("projectID") { $0.projectID }.noting("The Inbox, if not given."),
        Property("title") { $0.title }, Property("body") { $0.body }, Property("pinned") { $0.isPinned },
        Property("version") { $0.version }.noting(
            "Send the one that an edit of `body` started from, and it is merged with later edits."),
    ], Property.stamps { $0.stamps })

extension Endpoint {
    static let notes = note.endpoints(
        at: "/notes", detail: { $1 }, add: { try $0.addNote($1, $2) }, update: { try $0.updateNote($1, $2) })
}
