import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// The manuscript as cards, folder by folder. A script's cards list its scenes.
struct OutlinePage: Component {
    private let facts: DeskFacts
    private let script: ScreenplayPages?
    private var scenes: [Document.ID: SceneList] = [:]

    init(_ facts: DeskFacts, _ workspace: Workspace) throws {
        self.facts = facts
        script =
            try facts.project.kind == .script
            ? ScreenplayPages(workspace.documents.book(of: facts.project).fountain) : nil
        guard var following = script?.scenes[...] else { return }
        for text in facts.tree.manuscript where facts.tree.path(to: text.id).allSatisfy(\.isCompiled) {
            let whole = try workspace.find(text.id)
            let count = ScreenplayPages(TextForm.screenplay.publicPart(of: whole.body)).scenes.count
            scenes[text.id] = SceneList(scenes: following.prefix(count), of: whole)
            following = following.dropFirst(count)
        }
    }

    var body: Markup {
        let roots = facts.tree.manuscriptFolders
        div(.class("outline")) {
            h1(.class("note-title")) { L(.outline) }
            p(.class("eyebrow"), .serversFigure) {
                L(Dotted(script.map { Phrase.pageCount(count: $0.pages.count) }, Phrase.words(facts.progress.total)))
            }
            if roots.isEmpty { cards(in: nil) }
            for root in roots { cards(in: root) }
            if facts.tree.manuscript.isEmpty {
                EmptyState(.note, L(.noDocumentsTitle), L(.emptyOutlineHint)) {
                    ActionButton(L(.newText), icon: .plus, Attribute(Mark.new, "named"))
                }
            }
        }
    }

    /// Texts that stand between two folders are a list of their own, so that the cards are in reading order.
    private func cards(in folder: Document?) -> Markup {
        let contents = facts.tree.contents(of: folder?.id).filter { $0.kind != .file }
        let runs = contents.split(omittingEmptySubsequences: false) { $0.kind == .folder }
        let folders = contents.filter { $0.kind == .folder }
        return section(Attribute(Mark.record, folder?.id.text ?? "")) {
            if let folder, folder.folderID != nil {
                SectionHeader(L(folder.worded)) {
                    LinkButton(L(.readAsOne), to: Address.reading(folder), style: "text-button")
                }
            }
            for (index, run) in runs.enumerated() {
                if !run.isEmpty || contents.isEmpty { list(run) }
                if index < folders.count { cards(in: folders[index]) }
            }
        }
    }

    private func list(_ texts: ArraySlice<Document>) -> Markup {
        ul(
            .class("cards"), Attribute(Mark.list, "card"), Attribute(Mark.scope, "folderID"),
            Attribute(Mark.sorting, "always"),
            Attribute(Mark.address, RecordKind.document.address)
        ) {
            for text in texts { card(text) }
        }
    }

    private func card(_ text: Document) -> Markup {
        li(.class("card"), .record(text.id)) {
            a(.class("binder-row"), .href(Address.document(text.id.text))) {
                span(.ariaHidden) { Slot("status", raw: text.shownStatus.rawValue, class: "status-dot") }
                Slot("name", L(text.worded), class: "row-title")
            }
            WriteForm(.update, .document, .autosave) {
                textarea(
                    .name("synopsis"), .field("synopsis"), .flag(.merges), .placeholder(L(.synopsis)),
                    .ariaLabel(L(Dotted(Phrase.synopsis, text.worded)))
                ) {
                    "\n"
                    text.synopsis
                }
            }
            if let list = scenes[text.id] { list }
            span(.class("meta")) {
                Slot("status", text.shownStatus.title, raw: text.shownStatus.rawValue)
                span { L(facts.form(of: text) == .verse ? .lineCount(count: text.lineCount) : .words(text.wordCount)) }
            }
        }
    }
}
