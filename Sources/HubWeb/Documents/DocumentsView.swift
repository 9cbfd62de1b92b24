import HubBrowser
import HubCore
import HubFormats
import HubHTML
import HubServices
import HubStore
import HubWording

/// One folder of a project's documents. At the top, files that are only attached to something have a folder of their own.
struct DocumentsView: Component {
    private let project: Project
    private let folder: Document?
    private let tree: DocumentTree
    private let items: [DocumentDetail]
    private let attachedCount: Int
    private let showsAttached: Bool
    private let progress: WritingProgress?
    private let account: Account

    init(_ project: Project, folder: Document?, showsAttached: Bool, _ workspace: Workspace) throws {
        self.project = project
        self.folder = folder
        self.showsAttached = showsAttached
        account = workspace.account
        tree = try workspace.documents.all(in: project.id)
        let attached =
            try folder == nil
            ? Set(workspace.documents.attachedFiles(in: project.id).values.joined().map(\.document.id)) : []
        let contents = tree.contents(of: folder?.id)
        items = try contents.filter { attached.contains($0.id) == showsAttached }.map(workspace.documents.detail)
        attachedCount = showsAttached ? 0 : contents.count - items.count
        progress =
            try folder == nil && !showsAttached && (project.kind.isWriting || !tree.manuscript.isEmpty)
            ? workspace.documents.writingProgress(of: project) : nil
    }

    var body: Markup {
        if let folder {
            let above = tree.path(to: folder.folderID).last
            PageHeader(
                L(folder.worded), eyebrow: words(in: folder).map(L),
                back: (Address.holder(of: folder, in: project), above.map { L($0.worded) } ?? project.title))
        }
        if showsAttached {
            SectionHeader(L(.attachedFiles)) {
                LinkButton(L(.documents), to: Address.project(project, .documents), style: "text-button")
            }
        }
        div(.class("narrow stack")) {
            if let progress { GoalCard(progress: progress) }
            if !items.isEmpty { toolbar }
            RecordList(
                kind: .document, scope: showsAttached ? "none" : nil,
                style: account.documentLayout == .grid ? "document-grid" : "card rows", sorting: .editing
            ) { Markup.each(items) { DocumentRow(item: $0, facts: facts(of: $0)) } }
            if attachedCount == 0 {
                div(.class("if-list-empty")) { EmptyState(.folder, L(.noDocumentsTitle), L(.noDocumentsHint)) }
            }
            desk
            actions
        }
        RowTemplate(kind: .document) { DocumentRow(item: nil, facts: nil) }
        EditTools(kind: "document")
        WritingSheet(
            kind: .document, title: L(.text), titleField: "name",
            form: folder.map { tree.form(of: $0, in: project.kind) } ?? project.kind.textForm
        ) { place }
        sheets
    }

    private var toolbar: Markup {
        div(.class("toolbar"), .record(account.id)) {
            WriteForm(.update, to: Address.settings, attributes: [.autosave]) {
                Segments(name: "documentLayout", title: L(.layout), selected: account.documentLayout, showsTitle: false)
            }
            if items.count > 1 { EditToggle() }
        }
    }

    @MarkupBuilder private var actions: Markup {
        if attachedCount > 0 {
            ul(.class("card rows")) {
                LinkRow(
                    icon: .clip, title: L(Dotted(Phrase.attachedFiles, attachedCount)),
                    address: Address.project(project, .documents) + "?attached=true")
            }
        }
        div(.class("card rows unless-editing")) {
            ActionButton(L(.newText), icon: .note, style: "row menu-row soft", .opensNew(.document))
            ActionButton(L(.newFolder), icon: .folder, style: "row menu-row soft", Attribute(Mark.new, "folder"))
            UploadButton(kind: .document, title: L(.uploadFiles), icon: .clip) { place }
            ActionButton(L(.importText), icon: .inbox, style: "row menu-row soft", Attribute(Mark.new, "import"))
            if project.kind.isWriting && (folder == nil || folder?.isManuscript == true) {
                WordImportRow(project: project)
            }
        }
    }

    @MarkupBuilder private var desk: Markup {
        ul(.class("card rows unless-editing")) {
            if let folder, tree.wordCount(of: folder) > 0 {
                LinkRow(icon: .note, title: L(.readAsOne), address: Address.reading(folder))
            }
            if progress != nil {
                LinkRow(icon: .grid, title: L(.outline), address: Address.project(project, page: .outline))
                LinkRow(icon: .download, title: L(.compile), address: Address.project(project, page: .compile))
                LinkRow(icon: .mail, title: L(.submissions), address: Address.project(project, page: .submissions))
            }
        }
    }

    @MarkupBuilder private var sheets: Markup {
        RecordSheet(kind: .document, newTitle: L(.newFolder), editTitle: L(.folder), name: "folder") {
            span(.onlyWhenNew, .hidden()) {
                place
                HiddenField(name: "kind", value: Document.Kind.folder.rawValue)
            }
            nameAndFolder
            CheckField(name: "manuscript", title: L(.isManuscript))
        }
        RecordSheet(kind: .document, newTitle: L(.document), editTitle: L(.document), name: "item") { nameAndFolder }
        RecordSheet(kind: .document, newTitle: L(.importText), editTitle: L(.importText), name: "import") {
            place
            FileField(name: "file", title: L(.file), isRequired: true)
            EncodingMenu(confirms: true)
        }
    }

    @MarkupBuilder private var place: Markup {
        HiddenField(name: "projectID", value: project.id.text)
        if let folder { HiddenField(name: "folderID", value: folder.id.text) }
    }

    @MarkupBuilder private var nameAndFolder: Markup {
        TitleField(name: "name", title: L(.documentName))
        div(.onlyWhenEditing) { FolderMenu(tree: tree, selected: folder?.id) }
    }

    private func words(in document: Document) -> Phrase? {
        let count = tree.wordCount(of: document)
        return count > 0 || document.kind == .text ? .words(count) : nil
    }

    private func facts(of item: DocumentDetail) -> Dotted {
        let document = item.document
        return Dotted(
            document.kind == .folder
                ? Phrase.itemCount(count: tree.contents(of: document.id).count) : item.upload?.wordedSize,
            words(in: document))
    }
}

private struct DocumentRow: Component {
    /// Nil in the template.
    let item: DocumentDetail?
    let facts: Dotted?

    var body: Markup {
        let document = item?.document
        li(
            .class("row document"), .id(document?.id.text), .record(document?.id),
            .pending(item?.picture?.isWaiting == true)
        ) {
            FileBadge(file: item)
            a(
                .class("row-main"), .href(document.map { Address.document($0.id.text) } ?? "#"),
                Attribute(Mark.edit, literal: item == nil ? "document" : nil)
            ) {
                Slot("name", document.map { L($0.worded) }, class: "row-title")
                if let facts { span(.class("meta")) { L(facts) } }
            }
            if let document {
                button(
                    .type("button"), .class("icon-button soft unless-editing"),
                    .ariaLabel(L(.optionsOf(name: document.worded))),
                    .opensEdit(sheet: document.kind == .folder ? "folder" : "item")
                ) {
                    Icon.more
                }
                span(.hidden()) { Slot("manuscript", raw: String(document.isManuscript)) }
            }
        }
    }
}

extension Upload {
    var wordedSize: Phrase {
        size < 1_000_000 ? .kilobytes(size: (size + 999) / 1_000) : .megabytes(size: (size + 500_000) / 1_000_000)
    }
}
