import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// A project's tree, with its counts. It is the same on every page, so an old kept page can take a newer one.
struct Binder: Component {
    private let facts: DeskFacts
    private let inManuscript: Set<Document.ID>
    private var tree: DocumentTree { facts.tree }

    init(facts: DeskFacts) {
        self.facts = facts
        inManuscript = Set(facts.tree.manuscript.map(\.id))
    }

    var body: Markup {
        let roots = tree.manuscriptFolders.filter { $0.folderID == nil }
        let progress = facts.progress
        let today = [progress.today.text, String(progress.writtenToday), progress.todaysTarget.map(String.init) ?? ""]
        nav(
            .class("binder"), .ariaLabel(L(.binder)), .part("binder"), .flag(.scrolls),
            Attribute(Mark.value, today.joined(separator: " "))
        ) {
            div(.class("spread")) {
                BackLink(address: Address.project(facts.project, .documents), title: facts.project.title)
                EditToggle()
            }
            for root in roots {
                div(.record(root.id)) {
                    h2(.class("eyebrow"), .serversFigure) {
                        a(.href(Address.reading(root))) { L(Dotted(root.worded, Figure(tree.wordCount(of: root)))) }
                    }
                    list(tree.contents(of: root.id))
                }
            }
            div(.class("binder-actions unless-editing")) {
                ActionButton(L(.newText), icon: .plus, style: "binder-row soft", Attribute(Mark.new, "named"))
                ActionButton(L(.newFolder), icon: .folder, style: "binder-row soft", Attribute(Mark.new, "folder"))
            }
            if !roots.isEmpty { h2(.class("eyebrow")) { L(.notInBook) } }
            div(Attribute(Mark.record, "")) {
                list(tree.contents(of: nil).filter { $0.kind != .file && !roots.contains($0) })
            }
            if facts.project.kind.isWriting || !facts.submissions.isEmpty { submissions }
        }
        RowTemplate(kind: .document) {
            li {
                a(.class("binder-row row-main"), .href("#"), .opensEdit(.document)) {
                    Slot("status", raw: nil, class: "status-dot")
                    Slot("name", text: nil, class: "row-title")
                }
            }
        }
        EditTools(kind: "document")
    }

    private func list(_ documents: [Document]) -> Markup {
        RecordList(kind: .document, scope: "folderID", style: "binder-list", sorting: .always) {
            for document in documents { document.kind == .folder ? folder(document) : leaf(document) }
        }.body
    }

    private func folder(_ folder: Document) -> Markup {
        let contents = tree.contents(of: folder.id)
        let isCounted = tree.descendants(of: folder.id).contains { inManuscript.contains($0.document.id) }
        return li(.record(folder.id)) {
            details {
                summary(.class("binder-row")) {
                    folder.preset?.icon ?? Icon.folder
                    Slot("name", L(folder.worded), class: "row-title")
                    span(.class("aside")) { L(Figure(isCounted ? tree.wordCount(of: folder) : contents.count)) }
                }
                list(contents)
            }
        }
    }

    private func leaf(_ document: Document) -> Markup {
        let isCounted = inManuscript.contains(document.id)
        let status = document.shownStatus
        return li(.record(document.id)) {
            a(
                .class("binder-row row-main"), .href(Address.document(document.id.text)),
                Attribute(Mark.value, isCounted ? String(document.wordCount) : nil)
            ) {
                if isCounted {
                    Slot("status", status.title, raw: status.rawValue, class: "status-dot")
                } else {
                    document.kind == .file ? Icon.clip : Icon.note
                }
                Slot("name", L(document.worded), class: "row-title")
                if isCounted { span(.class("aside")) { L(length(of: document)) } }
            }
        }
    }

    private func length(of text: Document) -> any Worded {
        facts.form(of: text) == .verse ? Phrase.lineCount(count: text.lineCount) : Figure(text.wordCount)
    }

    private var submissions: Markup {
        let out = facts.submissions.count { $0.status == .out }
        return a(.class("binder-row"), .href(Address.project(facts.project, page: .submissions))) {
            Icon.mail
            span(.class("row-title")) { L(.submissions) }
            if out > 0 { span(.class("aside")) { L(.submissionsOut(number: out)) } }
        }
    }
}

extension FolderPreset {
    var icon: Icon {
        switch self {
        case .characters: .people
        case .research: .bulb
        case .locations: .pin
        case .cuts: .archive
        case .manuscript, .poems, .drafts, .scenes, .story: .folder
        }
    }
}
