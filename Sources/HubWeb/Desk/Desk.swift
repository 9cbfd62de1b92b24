import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// What every page of the desk knows of its project.
struct DeskFacts {
    let project: Project
    let tree: DocumentTree
    let progress: WritingProgress
    let submissions: [Submission]
    let account: Account

    init(_ project: Project, _ workspace: Workspace) throws {
        self.project = project
        tree = try workspace.documents.all(in: project.id)
        progress = try workspace.documents.writingProgress(of: project)
        submissions = try workspace.submissions.all(in: project.id)
        account = workspace.account
    }

    func form(of document: Document) -> TextForm { tree.form(of: document, in: project.kind) }
}

/// The binder, what is being written or read, and for a text its inspector. A phone shows one of them at a time.
struct Desk: Component {
    enum View {
        case writing(Document, Inspector)
        case reading(Document)
        case outline
    }

    let facts: DeskFacts
    let view: View
    @MarkupBuilder let content: () -> Markup

    private var project: Project { facts.project }

    private var current: Document? {
        switch view {
        case .writing(let document, _), .reading(let document): document
        case .outline: nil
        }
    }

    private var inspector: Inspector? { if case .writing(_, let inspector) = view { inspector } else { nil } }

    var body: Markup {
        let outline = Address.project(project, page: .outline)
        div(.class("desk"), .behaviour("desk"), Attribute(Mark.address, outline)) {
            div(.class("desk-main")) {
                header(.class("desk-bar")) { bar }
                content()
            }
            Binder(facts: facts)
            if let inspector { inspector }
            panes
        }
        DeskSheets(
            facts: facts, folder: current.flatMap { $0.kind == .folder ? $0.id : $0.folderID }, text: inspector?.text)
    }

    @MarkupBuilder private var bar: Markup {
        let text = current.flatMap { $0.kind == .text ? $0 : nil } ?? lastWritten
        a(.class("icon-button desk-back"), .href(Address.project(project, .documents)), .ariaLabel(L(.documents))) {
            Icon.back
        }
        nav(.class("pills"), .ariaLabel(L(.layout))) {
            if let text {
                a(.class("desk-view"), .href(Address.document(text.id.text)), .ariaCurrent(inspector != nil)) {
                    span { L(.text) }
                }
            }
            a(.class("desk-view"), .href(Address.project(project, page: .outline)), .ariaCurrent(current == nil)) {
                span { L(.outline) }
            }
        }
        if let text = inspector?.text {
            FormatBar(form: facts.form(of: text), isOnDesk: true)
            IconButton(icon: .search, name: L(.findAndReplace), action: .part("command", key: "find"))
            label(.class("icon-button toggle needs-script")) {
                input(.type("checkbox"), .part("focus-mode"), .ariaLabel(L(.focusMode)))
                Icon.target
            }
        } else {
            IconButton(icon: .search, name: L(.replaceInManuscript), action: .opensEdit(sheet: "replace"))
        }
        a(.class("button quiet compile"), .href(Address.project(project, page: .compile))) {
            Icon.download
            span { L(.compile) }
        }
    }

    private var lastWritten: Document? { facts.tree.manuscript.max { $0.stamps.modified < $1.stamps.modified } }

    private var panes: Markup {
        let main = current == nil ? Phrase.outline : .text
        let all = [("binder", Phrase.binder), ("main", main)] + (inspector == nil ? [] : [("inspector", .details)])
        return div(.class("desk-panes"), .role("radiogroup"), .ariaLabel(L(.sections))) {
            div(.class("segments")) {
                for (value, title) in all {
                    label {
                        input(.type("radio"), .name("pane"), .value(value), .checked(value == "main"))
                        span { L(title) }
                    }
                }
            }
        }
    }
}
