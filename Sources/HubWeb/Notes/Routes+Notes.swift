import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore
import HubWording

extension Routes {
    mutating func addNotes() {
        page(Address.quickNote) { _, workspace in
            let inbox = try workspace.find(workspace.account.inboxID)
            var screen = try Screen(title: L(.quickNote), tab: .more, project: inbox, adds: .note) {
                PageHeader(L(.quickNote), back: (Address.project(inbox, .notes), L(.inbox)))
                p(.class("hint"), .behaviour("add-at-once")) { L(.quickNoteHint) }
                try NotesView(inbox, limit: LongList.firstPart, workspace)
            }
            screen.manifest = "note.webmanifest"
            return screen
        }
        page("/notes/:note") { call, workspace in
            let note: ProjectNote = try workspace.find(call.id("note"))
            let project = try workspace.find(note.projectID)
            return try Screen(
                title: note.label.map(Text.plain) ?? L(.untitled), tab: .projects, project: project, hasAddButton: false
            ) {
                try NotePage(
                    note: note, project: project, files: workspace.documents.files(of: RecordKey(note.id)),
                    links: workspace.notes.links(of: note),
                    linkable: workspace.notes.linkable(in: project.id, mostTodos: LongList.firstPart),
                    thread: CommentThread(
                        others: workspace.people.others(in: project.id),
                        list: CommentList(
                            comments: workspace.remarks.all(about: RecordKey(note.id)), today: workspace.today,
                            style: "rows")))
            }
        }
        write("/notes/:note/files") { call, workspace in
            let note: ProjectNote = try workspace.find(call.id("note"))
            try workspace.documents.addFile(
                call.newID(), call.upload.required("file"), attachedTo: [RecordKey(note.id)])
        }
        write("/notes/:note/files/:document/delete") { call, workspace in
            try workspace.documents.detach(call.id("document"), from: RecordKey(call.id("note") as ProjectNote.ID))
        }
        write("/notes/:note/links") { call, workspace in
            let note = try workspace.find(call.id("note") as ProjectNote.ID).id
            try workspace.notes.setLink(
                call.fields.flag("linked") ?? true, from: note,
                to: workspace.notes.linkTarget(call.fields.required("target"))
            )
        }
        writes(
            add: { workspace, id, edit in try workspace.notes.add(id, edit) },
            update: { workspace, id, edit in try workspace.notes.update(id, edit) })
    }
}
