import HubCore
import HubHTML
import HubWording

struct NotesView: Component {
    let project: Project.ID
    let notes: [ProjectNote]
    let account: Account
    let today: Day

    var body: Markup {
        RecordList(kind: .note, scope: "projectID", style: "note-grid", addsFirst: true) {
            for note in notes {
                li(.class("note card"), .record(note.id)) {
                    a(.class("row-main"), .href(Address.note(note.id.text))) {
                        NotePreview(note: note)
                        span(.class("meta")) {
                            if note.isPinned { PinMark() }
                            L(account.day(at: note.stamps.modified).worded(seenOn: today))
                        }
                    }
                }
            }
        }
        div(.class("if-list-empty")) {
            EmptyState(.note, L(.noNotesTitle), L(.noNotesHint)) {
                ActionButton(L(.newNote), icon: .plus, .opensNew(.note))
            }
        }
        // A note that the server has not seen yet has no page, so it opens in the sheet in which it was written.
        RowTemplate(kind: .note) {
            li(.class("note card")) { a(.class("row-main"), .href("#"), .opensEdit(.note)) { NotePreview(note: nil) } }
        }
        Sheet(name: "note", style: "sheet tall") {
            div(.class("sheet-header")) {
                span()
                h2(.id("sheet-title")) { L(.note) }
                ActionButton(L(.done), style: "text-button strong", Attribute("data-close"))
            }
            WriteForm(.save, .note, .class("note-editor"), .autosave) {
                HiddenField(name: "projectID", value: project.text)
                NoteFields(note: nil)
            }
        }
    }
}

private struct NotePreview: Component {
    let note: ProjectNote?

    var body: Markup {
        Slot("title", text: note?.title?.text, class: "row-title")
        Slot("body", text: note?.body, class: "note-preview")
        if let note, note.label == nil { span(.class("row-title")) { L(.untitled) } }
    }
}

/// A note on a page of its own, saved as it is typed.
struct NotePage: Component {
    let note: ProjectNote
    let project: Project

    var body: Markup {
        let list = Address.project(project, .notes)
        div(.class("note-page"), .record(note.id)) {
            h1(.class("unseen")) { note.label.map(Text.plain) ?? L(.untitled) }
            div(.class("spread")) {
                BackLink(address: list, title: project.title)
                div(.class("buttons needs-script")) {
                    WriteForm(.update, .note, .autosave) {
                        label(.class("icon-button toggle")) {
                            input(
                                .type("checkbox"), .name("pinned"), .field("pinned"), .checked(note.isPinned),
                                .ariaLabel(L(.pin)))
                            Icon.pin
                        }
                    }
                    WriteForm(.remove, .note, .then(list)) {
                        button(.class("icon-button"), .ariaLabel(L(.delete))) { Icon.trash }
                    }
                }
            }
            WriteForm(.update, .note, .class("note-editor"), .autosave) { NoteFields(note: note) }
        }
    }
}

private struct NoteFields: Component {
    let note: ProjectNote?

    var body: Markup {
        textarea(
            .class("note-title"), .name("title"), .field("title"), .placeholder(L(.noteTitle)),
            .ariaLabel(L(.noteTitle)),
            Attribute("rows", "1"), Attribute("data-line")
        ) { note?.title?.text ?? "" }
        // HTML drops a line break that comes straight after the tag, so one is given for it to drop.
        textarea(
            .class("note-body"), .name("body"), .field("body"), .placeholder(L(.noteBodyHint)),
            .ariaLabel(L(.noteBody)), Attribute("data-merges")
        ) {
            "\n"
            note?.body ?? ""
        }
    }
}
