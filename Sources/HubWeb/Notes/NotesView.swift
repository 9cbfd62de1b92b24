import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct NotesView: Component {
    private let project: Project
    private let limit: Int
    private let notes: [ProjectNote]
    private let comments: [String: [RemarkDetail]]
    private let account: Account
    private let today: Day

    init(_ project: Project, limit: Int, _ workspace: Workspace) throws {
        self.project = project
        self.limit = limit
        notes = try workspace.notes.previews(in: project.id, limit: limit + 1)
        comments = try workspace.remarks.all(in: project.id, about: .note)
        account = workspace.account
        today = workspace.today
    }

    var body: Markup {
        let isManual = account.noteOrder == .manual
        if notes.count > 1 {
            div(.class("toolbar"), .record(account.id)) {
                WriteForm(.update, to: Address.settings, attributes: [.autosave]) {
                    Segments(name: "noteOrder", title: L(.sortBy), selected: account.noteOrder, showsTitle: false)
                }
                if isManual { EditToggle() }
            }
        }
        RecordList(
            kind: .note, scope: "projectID", style: "note-grid", sorting: isManual ? .editing : nil,
            addsFirst: !isManual
        ) {
            for note in notes.prefix(limit) {
                li(.class("note card"), .record(note.id)) {
                    a(.class("row-main"), .href(Address.note(note.id.text))) {
                        NotePreview(note: note)
                        span(.class("meta")) {
                            if note.isPinned { PinMark() }
                            L(
                                account.day(
                                    at: account.noteOrder == .created ? note.stamps.created : note.stamps.modified
                                ).worded(seenOn: today))
                        }
                    }
                    if let said = comments[note.id.text] {
                        div(.class("reactions")) { CommentList(comments: said, today: today) }
                    }
                }
            }
        }
        if notes.count > limit { ShowMore(Address.project(project, .notes), after: limit) }
        div(.class("if-list-empty")) {
            EmptyState(.note, L(.noNotesTitle), L(.noNotesHint)) {
                ActionButton(L(.newNote), icon: .plus, .opensNew(.note))
            }
        }
        RowTemplate(kind: .note) {
            li(.class("note card")) { a(.class("row-main"), .href("#"), .opensEdit(.note)) { NotePreview(note: nil) } }
        }
        EditTools(kind: "note")
        WritingSheet(kind: .note, title: L(.note), titleField: "title") {
            HiddenField(name: "projectID", value: project.id.text)
        }
    }
}

private struct NotePreview: Component {
    let note: ProjectNote?

    var body: Markup {
        Slot("title", text: note?.title?.text, class: "row-title")
        Slot("body", text: note.map { Prose.plain($0.body) }, class: "note-preview")
        if let note, note.label == nil { span(.class("row-title")) { L(.untitled) } }
    }
}

extension NoteOrder: Named {
    var title: Text { self == .modified ? L(.sortModified) : self == .created ? L(.sortCreated) : L(.sortManual) }
}
