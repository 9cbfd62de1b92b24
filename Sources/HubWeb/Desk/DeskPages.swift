import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

struct WritingPage: Component {
    let text: Document
    let facts: DeskFacts

    var body: Markup {
        let form = facts.form(of: text)
        let length = TextLength(words: text.wordCount, lines: text.lineCount)
        div(.class("text-page"), .record(text.id), .look("form", form.rawValue)) {
            if let folder = facts.tree[text.folderID] {
                a(.class("eyebrow"), .href(Address.reading(folder))) { L(folder.worded) }
            }
            h1(.class("unseen")) { L(text.worded) }
            WriteForm(.update, .document, .class("note-editor"), .autosave) {
                TextFields(
                    titleField: "name", title: text.name == .untitled ? nil : text.name.text, text: text.body,
                    form: form)
            }
        }
        div(.class("desk-status")) {
            span {
                span(.part("length")) { L(.length(length, of: text.body, as: form)) }
                span(.shown(when: "saved")) { L(Dotted("", Phrase.toastSaved)) }
            }
            span(.part("today")) { L(.wordsToday(facts.progress.writtenToday, target: facts.progress.todaysTarget)) }
        }
    }
}

/// A text, or all those in a folder as one, without what is private.
struct ReadingPage: Component {
    let document: Document
    let facts: DeskFacts
    let bodies: [Document.ID: String]

    var body: Markup {
        let byName = facts.tree.byName
        div(.class("text-page")) {
            p(.class("eyebrow"), .serversFigure) { L(.words(facts.tree.wordCount(of: document))) }
            h1(.class("note-title")) { L(document.worded) }
            if document.kind == .text { reading(document, byName) }
            for (inner, _) in facts.tree.descendants(of: document.id) where inner.kind != .file {
                if inner.kind == .folder {
                    h2(.class("reading-folder")) { L(inner.worded) }
                } else {
                    a(.class("reading-name eyebrow"), .href(Address.document(inner.id.text))) { L(inner.worded) }
                    reading(inner, byName)
                }
            }
        }
    }

    private func reading(_ text: Document, _ byName: [String: Document]) -> Markup {
        let form = facts.form(of: text)
        let linked = NameLink.replacing(in: form.publicPart(of: bodies[text.id] ?? "")) { link in
            byName[link.key].map { "[\(link.shown)](\(Address.document($0.id.text)))" } ?? link.shown
        }
        return div(.class("reading"), .look("form", form.rawValue)) { MarkdownView(text: linked, form: form) }
    }
}
