import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// A note on a page of its own, saved as it is typed. What it looks like follows each save.
struct NotePage: Component {
    private enum Mode: String, Named {
        case read, write

        var title: Text { self == .read ? L(.modeRead) : L(.modeWrite) }
    }

    let note: ProjectNote
    let project: Project
    let files: [DocumentDetail]
    let links: [LinkedRecord]
    let linkable: [LinkedRecord]
    let thread: CommentThread

    private var address: String { Address.note(note.id.text) }

    var body: Markup {
        div(.class("note-page"), .record(note.id), .behaviour("note")) {
            h1(.class("unseen")) { note.label.map(Text.plain) ?? L(.untitled) }
            bar
            WriteForm(.update, .note, .class("note-editor"), .autosave) {
                TextFields(titleField: "title", title: note.title?.text, text: note.body)
                FormatBar()
                div(.class("reading"), Attribute(Mark.value, note.body)) { MarkdownView(text: note.body) }
            }
            div(.class("narrow stack")) {
                attachments
                linked
                thread
                CommentTemplate()
            }
        }
    }

    private var bar: Markup {
        let list = Address.project(project, .notes)
        return div(.class("spread")) {
            BackLink(address: list, title: project.title)
            div(.class("buttons needs-script")) {
                Segments(name: "mode", title: L(.layout), selected: Mode.read, showsTitle: false)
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
    }

    @MarkupBuilder private var attachments: Markup {
        for file in files {
            if let thumbnail = file.picture?.thumbnail {
                img(
                    .class("attached-picture"), .src(Address.picture(of: RecordKey(file.document.id), thumbnail)),
                    Attribute("alt", file.document.name.text),
                    Attribute("width", String(thumbnail.width)), Attribute("height", String(thumbnail.height)))
            }
        }
        div(.class("card")) {
            FileList(files: files, holder: RecordKey(note.id), style: "rows")
            UploadButton(kind: .attachment, address: "\(address)/files", title: L(.attachFiles), icon: .clip) {
                HiddenField(name: "holderID", value: note.id.text)
            }
        }
        WaitingFiles()
    }

    @MarkupBuilder private var linked: Markup {
        if !links.isEmpty { SectionHeader(L(.linkedTo)) }
        ul(.class("card rows")) {
            for link in links {
                li(.class("row")) {
                    link.key.kind.icon
                    a(.class("row-main"), .href(Address.record(link.key, in: project.id))) {
                        link.label.map(Text.plain) ?? L(.untitled)
                    }
                    WriteForm(.update, to: "\(address)/links") {
                        HiddenField(name: "target", value: link.key.id)
                        button(
                            .class("icon-button soft"), .name("linked"), .value("false"),
                            .ariaLabel(L(.unlink(name: link.label ?? "")))
                        ) { Icon.close }
                    }
                }
            }
        }
        if !linkable.isEmpty {
            WriteForm(.update, to: "\(address)/links", attributes: [.class("field needs-script")]) {
                select(.name("target"), .ariaLabel(L(.linkTo)), .flag(.sends), .behaviour("todo-menu")) {
                    Option(value: "", title: L(.linkTo))
                    for link in linkable {
                        Option(value: link.key.id, title: L(Dotted(link.label, link.key.kind.phrase)))
                    }
                }
            }
        }
        ul(.class("card rows")) { LinkRow(icon: .clock, title: L(.versions), address: "\(address)/versions") }
    }
}
