import HubBrowser
import HubHTML
import HubRules
import HubWording

/// The editor's buttons. On a phone they stand above the keyboard.
struct FormatBar: Component {
    private typealias Button = (command: String, title: Phrase, icon: Icon)

    /// Nil for a note.
    var form: TextForm?
    var isOnDesk = false

    var body: Markup {
        div(.class("format-bar needs-script"), .role("toolbar"), .ariaLabel(L(.formatting))) {
            for button in buttons {
                IconButton(icon: button.icon, name: L(button.title), action: .part("command", key: button.command))
            }
        }
        template(Attribute(Mark.part, "find-bar")) { FindBar(reachesManuscript: isOnDesk && form != .note) }
    }

    private var buttons: [Button] {
        let emphasis: [Button] = [("italic", .italic, .italic), ("bold", .bold, .bold)]
        let own: [Button] =
            switch form {
            case nil, .note:
                [
                    ("underline", .underline, .underline), ("heading", .heading, .heading),
                    ("bullets", .bulletList, .bullets),
                    ("numbers", .numberedList, .numbers), ("checklist", .checklist, .check), ("link", .link, .link),
                ]
            case .prose:
                [("heading", .heading, .heading), ("break", .sceneBreak, .stars), ("name", .linkByName, .link)]
            case .verse: [("indent", .indentLine, .onward), ("name", .linkByName, .link)]
            case .screenplay: []
            }
        let comment: [Button] = form == nil ? [] : [("comment", .privateComment, .remark)]
        let find: [Button] = isOnDesk ? [] : [("find", .findAndReplace, .search)]
        return emphasis + own + comment + find + [("undo", .undoTyping, .restore), ("redo", .redoTyping, .redo)]
    }
}

private struct FindBar: Component {
    let reachesManuscript: Bool

    var body: Markup {
        div(.class("find-bar"), .role("search"), .ariaLabel(L(.findAndReplace)), .flag(.local)) {
            div(.class("find-row")) {
                field("find", .findWords)
                span(.class("aside"), .role("status")) {
                    span(
                        .part("found"), .shown(when: "counted"),
                        Attribute(Mark.message, L(.countOf(done: "{place}", total: "{count}"))))
                    span(.shown(when: "unknown"), .hidden()) { L(.cannotFindYet) }
                }
                IconButton(icon: .up, name: L(.previousMatch), action: .part("step", key: "-1"))
                IconButton(icon: .down, name: L(.nextMatch), action: .part("step", key: "1"))
                IconButton(icon: .close, name: L(.closeFind), action: .part("close-find"))
            }
            details(.class("fold")) {
                summary { L(.replaceAndOptions) }
                div(.class("find-row")) {
                    field("replaceWith", .replaceWith)
                    ActionButton(L(.replaceOne), style: "text-button", .part("replace"))
                    ActionButton(L(.replaceAll), style: "text-button", .part("replace-all"))
                }
                div(.class("find-row")) {
                    option("wholeWords", .wholeWords)
                    option("matchCase", .matchCase)
                    if reachesManuscript {
                        ActionButton(L(.inWholeManuscript), style: "text-button", .part("everywhere"))
                    }
                }
            }
        }
    }

    /// It has no name, so that the form around it does not send it.
    private func field(_ key: String, _ title: Phrase) -> Markup {
        input(
            .part("option", key: key), .placeholder(L(title)), .ariaLabel(L(title)), Attribute("autocomplete", "off"),
            Attribute("autocapitalize", "off"), Attribute("autocorrect", "off"))
    }

    private func option(_ key: String, _ title: Phrase) -> Markup {
        label(.class("check-field")) {
            input(.type("checkbox"), .part("option", key: key))
            L(title)
        }
    }
}
