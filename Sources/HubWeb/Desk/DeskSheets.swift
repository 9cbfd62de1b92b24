import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct DeskSheets: Component {
    /// A project's id follows it.
    static let replacements = "\(RecordKind.document.address)/replacements"

    let facts: DeskFacts
    /// The one that is open, or holds the text that is.
    let folder: Document.ID?
    let text: Document?

    private var home: Document? { facts.tree[folder] ?? facts.tree.manuscriptFolders.first }

    var body: Markup {
        RecordSheet(
            kind: .document, newTitle: L(.newText), editTitle: L(.text), name: "named", landing: Address.document(":id")
        ) { nameAndFolder(home?.id) }
        RecordSheet(kind: .document, newTitle: L(.newFolder), editTitle: L(.folder), name: "folder") {
            HiddenField(name: "kind", value: Document.Kind.folder.rawValue)
            nameAndFolder(facts.tree.manuscriptFolders.first?.id)
        }
        WritingSheet(
            kind: .document, title: L(.text), titleField: "name",
            form: home.map(facts.form) ?? facts.project.kind.textForm
        ) {}
        replace
        if let text { split(text) }
    }

    @MarkupBuilder private func nameAndFolder(_ selected: Document.ID?) -> Markup {
        HiddenField(name: "projectID", value: facts.project.id.text)
        TitleField(name: "name", title: L(.documentName))
        FolderMenu(tree: facts.tree, selected: selected)
    }

    private var replace: Sheet {
        Sheet(name: "replace", style: "sheet typing") {
            header(.replaceInManuscript, action: .replaceAll)
            WriteForm(
                .save, to: Self.replacements, attributes: [.id("sheet-form"), .class("fields"), .flag(.sendsUnchanged)]
            ) {
                div(.class("pair")) {
                    Labelled(L(.findWords)) { input(.name("find"), .flag(.always), Attribute("autocomplete", "off")) }
                    Labelled(L(.replaceWith)) {
                        input(.name("replaceWith"), .flag(.always), Attribute("autocomplete", "off"))
                    }
                    CheckField(name: "wholeWords", title: L(.wholeWords))
                    CheckField(name: "matchCase", title: L(.matchCase))
                }
                div(.behaviour("matches"), Attribute(Mark.address, Address.project(facts.project, page: .matches)))
            }
        }
    }

    private func split(_ text: Document) -> Sheet {
        Sheet(name: "split", style: "sheet typing") {
            header(.splitAtCursor, action: .splitNow)
            form(.id("sheet-form"), .class("fields"), .behaviour("split"), Attribute(Mark.message, L(.toastSplit))) {
                p(.class("hint"), .shown(when: "nowhere")) { L(.splitNeedsCursor) }
                div(.class("fields"), .shown(when: "ready")) {
                    p(.class("hint")) { L(.splitStartsWith) }
                    p(.class("card padded"), .part("tail"))
                    Labelled(L(.nameOfNewText)) {
                        input(.name("name"), .value(text.name.numbered(2).text), .flag(.required))
                    }
                    Labelled(L(.folderForBoth), hint: L(.folderForBothHint)) { input(.name("folderName")) }
                }
            }
        }
    }

    private func header(_ title: Phrase, action: Phrase) -> Markup {
        div(.class("sheet-header")) {
            ActionButton(L(.cancel), style: "text-button", .part("close"))
            h2(.id("sheet-title")) { L(title) }
            button(.class("text-button strong"), Attribute("form", "sheet-form")) { L(action) }
        }
    }
}
