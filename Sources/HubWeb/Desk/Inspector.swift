import HubBrowser
import HubCore
import HubHTML
import HubHTTP
import HubRules
import HubStore
import HubWording

/// What is known of one text, beside it.
struct Inspector: Component {
    private static let mostVersionsShown = 4

    let text: Document
    let facts: DeskFacts
    let versions: [TextVersion]

    private var tree: DocumentTree { facts.tree }
    private var address: String { Address.document(text.id.text) }

    var body: Markup {
        aside(.class("inspector"), .ariaLabel(L(.details)), .record(text.id)) {
            WriteForm(.update, .document, .class("fields"), .autosave) {
                longText("synopsis", .synopsis, text.synopsis)
                Segments(name: "status", title: L(.status), selected: text.shownStatus)
                target
                longText("notes", .notes, text.notes)
            }
            if facts.form(of: text) == .screenplay { scenes } else { links }
            mentions
            history
            WriteForm(.update, .document, .class("fields"), .autosave) {
                FolderMenu(tree: tree, selected: text.folderID)
                formMenu
                CheckField(name: "compiled", title: L(.goesIntoCompiled), isOn: text.isCompiled)
            }
            actions
        }
    }

    private func longText(_ name: StaticString, _ title: Phrase, _ value: String) -> Labelled {
        Labelled(L(title)) {
            textarea(.name(name), .field(name), Attribute("rows", "2"), .flag(.merges)) {
                "\n"
                value
            }
        }
    }

    private var target: Markup {
        div(.class("stack")) {
            Labelled(L(.wordTarget)) {
                input(
                    .type("number"), .name("wordTarget"), .field("wordTarget"), .value(text.wordTarget.map(String.init))
                )
            }
            if let target = text.wordTarget {
                div(.serversFigure) {
                    span(.class("aside")) { L(.countOf(done: Figure(text.wordCount), total: Figure(target))) }
                    Meter(value: text.wordCount, total: target)
                }
            }
        }
    }

    private var formMenu: Labelled {
        Labelled(L(.textForm)) {
            select(.name("form"), .field("form")) {
                Option(value: "", title: L(.automatic))
                for form in TextForm.allCases {
                    Option(value: form.rawValue, title: form.title, isSelected: form == text.form)
                }
            }
        }
    }

    @MarkupBuilder private var links: Markup {
        let named = NameLink.all(in: text.body).prefix(100)
        let byName = named.isEmpty ? [:] : tree.byName
        let mentions = tree.mentions
        group(.inThisText, isShown: !named.isEmpty) {
            for link in named {
                if let found = byName[link.key] {
                    let count = mentions[link.key]?.count ?? 0
                    row(
                        icon(of: found), L(found.worded), to: Address.document(found.id.text),
                        count > 1 ? .textCount(count: count) : nil)
                } else {
                    ActionButton(
                        L(.makeNoteFor(name: link.name)), icon: .plus, style: "binder-row soft",
                        .group([Attribute(Mark.new, "named"), .presets(presets(forNoteOn: link))]))
                }
            }
        }
    }

    private func presets(forNoteOn link: NameLink) -> String {
        let folders = tree.contents(of: nil)
        let home = folders.first { $0.preset == .characters } ?? folders.first { $0.preset == .research }
        return URLCoding.query(["name": link.name.text, "folderID": home?.id.text ?? ""])
    }

    @MarkupBuilder private var mentions: Markup {
        let texts = tree.mentions[text.name.key] ?? []
        group(.mentionedIn, isShown: !texts.isEmpty) {
            for other in texts {
                row(
                    icon(of: other), L(other.worded),
                    to: Address.document(other.id.text) + Address.match("[[" + text.name.text), nil)
            }
        }
    }

    @MarkupBuilder private var scenes: Markup {
        let all = ScreenplayPages(TextForm.screenplay.publicPart(of: text.body)).scenes
        group(.folderScenes, isShown: !all.isEmpty) { SceneList(scenes: all, of: text) }
    }

    @MarkupBuilder private var history: Markup {
        let later = [text.wordCount] + versions.map(\.wordCount)
        group(.versions, isShown: true) {
            for (version, after) in zip(versions.prefix(Self.mostVersionsShown), later) {
                let change = after - version.wordCount
                row(
                    .clock, version.wordedTime(for: facts.account, today: facts.progress.today),
                    to: "\(address)/versions?earlier=\(version.id)",
                    Phrase(joining: [change > 0 ? Phrase("+") : nil, Phrase(Figure(change))], with: ""))
            }
            row(.restore, L(.allVersions), to: "\(address)/versions", nil)
        }
    }

    private var actions: Markup {
        div {
            row(.note, L(.modeRead), to: Address.reading(text), nil)
            ActionButton(L(.splitAtCursor), icon: .scissors, style: "binder-row", .opensEdit(sheet: "split"))
            if let above = tree.predecessor(of: text) {
                WriteForm(
                    .remove, to: "\(address)/merge",
                    attributes: [.then(Address.document(above.id.text)), Attribute(Mark.message, L(.toastMerged))]
                ) {
                    HiddenField(name: "intoID", value: above.id.text)
                    button(.class("binder-row")) {
                        Icon.up
                        span { L(.mergeIntoText(name: above.worded)) }
                    }
                }
            }
            WriteForm(.remove, .document, .then(Address.holder(of: text, in: facts.project))) {
                button(.class("binder-row danger")) {
                    Icon.trash
                    span { L(.delete) }
                }
            }
        }
    }

    private func icon(of document: Document) -> Icon {
        tree.path(to: document.folderID).compactMap(\.preset).last?.icon ?? .note
    }

    @MarkupBuilder private func group(_ title: Phrase, isShown: Bool, @MarkupBuilder rows: () -> Markup) -> Markup {
        if isShown {
            div {
                h2(.class("field-name")) { L(title) }
                rows()
            }
        }
    }

    private func row(_ icon: Icon, _ title: Text, to address: String, _ remark: Phrase?) -> Markup {
        a(.class("binder-row"), .href(address)) {
            icon
            span(.class("row-title")) { title }
            if let remark { span(.class("aside")) { L(remark) } }
        }
    }
}
