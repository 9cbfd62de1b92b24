import HubBrowser
import HubHTML
import HubStore

/// A dialog that rises from the bottom. The page holds it as a template, which a script copies each time that it opens.
struct Sheet: Component {
    let name: String
    var style: StaticString = "sheet"
    var isBeside = false
    @MarkupBuilder let content: () -> Markup

    var body: Markup {
        template(Attribute(Mark.sheet, name)) {
            dialog(
                .class(style), Attribute("aria-labelledby", "sheet-title"), .flag(.beside, when: isBeside),
                content: content)
        }
    }
}

/// A sheet of buttons or settings, with nothing to save.
struct MenuSheet: Component {
    let name: String
    let title: Text
    @MarkupBuilder let content: () -> Markup

    var body: Markup {
        Sheet(name: name) {
            div(.class("sheet-header")) {
                span()
                h2(.id("sheet-title")) { title }
                ActionButton(L(.done), style: "text-button strong", .part("finish"))
            }
            div(.class("fields"), content: content)
        }
    }
}

/// The form that makes or edits one kind of record.
struct RecordSheet: Component {
    let kind: RecordKind
    let newTitle: Text
    let editTitle: Text
    /// Its name, where a kind has more than one sheet.
    var name: String?
    /// Where it is sent, if not to its kind's own address.
    var address: String?
    var isDeletable = true
    /// Where a new record opens, once the server has it.
    var landing: String?
    /// Saving says something even when no field was changed.
    var sendsUnchanged = false
    var cancelTitle = L(.cancel)
    var style: StaticString = "sheet"
    /// On a wide screen it opens beside the page, and leaving it saves the record.
    var isBeside = false
    @MarkupBuilder let fields: () -> Markup
    /// Forms of their own, below the record's.
    var extras = Markup.empty

    var body: Markup {
        Sheet(name: name ?? kind.rawValue, style: style, isBeside: isBeside) {
            div(.class("sheet-header")) {
                ActionButton(cancelTitle, style: "text-button", .part("close"))
                h2(.id("sheet-title")) {
                    span(.onlyWhenNew) { newTitle }
                    span(.onlyWhenEditing) { editTitle }
                }
                button(.class("text-button strong"), Attribute("form", "sheet-form")) {
                    span(.onlyWhenNew) { L(.add) }
                    span(.onlyWhenEditing) { L(.save) }
                }
            }
            let attributes: [Attribute] = [
                .id("sheet-form"), .class("fields"), Attribute(Mark.kind, kind.rawValue),
                .flag(.sendsUnchanged, when: sendsUnchanged), Attribute(Mark.then, landing),
            ]
            WriteForm(
                .save, to: address ?? kind.address,
                attributes: attributes + (kind == .project ? [.landsInProject] : []), content: fields)
            extras
            if isDeletable { DeleteButton(kind: kind) }
        }
    }
}

/// Deleting asks no question, because it can be undone.
struct DeleteButton: Component {
    let kind: RecordKind
    var destination: String?

    var body: Markup {
        WriteForm(.remove, kind, .class("card"), .onlyWhenEditing, Attribute(Mark.then, destination)) {
            DangerButton(title: L(.delete), icon: .trash)
        }
    }
}

/// Opens a sheet for a new record, filled in from the one that it is inside.
struct CopyRow: Component {
    let title: Text
    let icon: Icon
    let sheet: String
    let presets: String

    var body: Markup {
        ActionButton(
            title, icon: icon, style: "row menu-row",
            .group([Attribute(Mark.new, sheet), .flag(.copies), .presets(presets)]))
    }
}
