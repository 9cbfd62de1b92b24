import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// A title and a text. The field for the text holds it for the form, and scripts/editor shows it.
struct TextFields: Component {
    let titleField: StaticString
    var title: String?
    var text = ""
    /// Nil for a note, which has no private parts and no links by name.
    var form: TextForm?

    var body: Markup {
        textarea(
            .class("note-title"), .name(titleField), .field(titleField), .placeholder(L(.noteTitle)),
            .ariaLabel(L(.noteTitle)), Attribute("rows", "1"),
            .flag(.line)
        ) { title ?? "" }
        // HTML drops a line break that comes straight after the tag, so one is given for it to drop.
        textarea(
            .class("note-body"), .name("body"), .field("body"),
            .placeholder(L(form == .screenplay ? .scriptHint : .noteBodyHint)),
            .ariaLabel(L(.noteBody)), .flag(.merges), .flag(.splices), .behaviour("editor"),
            Attribute(Mark.kind, form?.rawValue)
        ) {
            "\n"
            text
        }
    }
}

/// Where a new note or text is written. One that the server has not seen yet has no page, so it opens here again.
struct WritingSheet: Component {
    let kind: RecordKind
    let title: Text
    let titleField: StaticString
    var form: TextForm?
    @MarkupBuilder let place: () -> Markup

    var body: Markup {
        Sheet(name: kind.rawValue, style: "sheet tall") {
            div(.class("sheet-header")) {
                span()
                h2(.id("sheet-title")) { title }
                ActionButton(L(.done), style: "text-button strong", .part("close"))
            }
            WriteForm(.save, kind, .class("note-editor"), .autosave) {
                place()
                TextFields(titleField: titleField, form: form)
                FormatBar(form: form)
            }
        }
    }
}

/// The other ends of a record's links. They lie in its row, out of sight, and its sheet has a `LinkedMirror`.
struct LinkedList: Component {
    let links: [LinkedRecord]
    let project: Project.ID

    var body: Markup {
        if !links.isEmpty {
            ul(Attribute(Mark.part, "links")) {
                for link in links {
                    LinkRow(
                        icon: link.key.kind.icon, title: link.label.map(Text.plain) ?? L(.untitled),
                        address: Address.record(link.key, in: project))
                }
            }
        }
    }
}

struct LinkedMirror: Component {
    var body: Markup { ul(.class("card rows"), .onlyWhenEditing, Attribute(Mark.mirror, "links")) }
}
