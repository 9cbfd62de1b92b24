import Foundation
import HubCore

private struct KeepNote: Decodable {
    struct Item: Decodable {
        let text, name, url: String?
        let isChecked: Bool?
    }

    let title, textContent: String?
    let isTrashed: Bool
    let isPinned: Bool?
    let listContent, labels, annotations: [Item]?
    let attachments: [JSON]?
}

/// Google Keep and Evernote.
extension TaskFile {
    /// A list becomes a checklist, and a text a note. False for any other JSON.
    mutating func readKeep(_ json: [UInt8]) throws -> Bool {
        try JSON.checkSize(of: json)
        guard let kept = try? JSONDecoder().decode(KeepNote.self, from: Data(json)) else { return false }
        format = .keep
        projects = [ImportedProject()]
        guard !kept.isTrashed else { return true }
        let title = kept.title ?? ""
        let labels = (kept.labels ?? []).compactMap(\.name)
        projects[0].todos = (kept.listContent ?? []).filter { $0.text?.isBlank == false }.map { item in
            var todo = ImportedTodo(title: item.text ?? "", list: Title(shortening: title))
            todo.isDone = item.isChecked == true
            todo.note(labels: labels)
            return todo
        }
        if kept.listContent == nil {
            let text = kept.textContent ?? ""
            let links = (kept.annotations ?? []).compactMap(\.url).filter { !text.contains($0) }
            var note = ImportedNote(title: title, body: Self.paragraphs([text] + links, tags: labels))
            note.isPinned = kept.isPinned == true
            projects[0].notes = [note]
        }
        if kept.attachments?.isEmpty == false { remarks.append(ImportRemark(title, .file)) }
        return true
    }

    mutating func readEvernote(_ text: String) throws {
        guard let export = XMLElement(decoded: text) else { throw Refusal(.damagedFile) }
        projects = [ImportedProject()]
        for note in export.children where note.name == "note" {
            let texts = { (name: String) in note.children.filter { $0.name == name }.map(\.text) }
            let title = texts("title").joined()
            let body = NoteMarkup.markdown(of: texts("content").joined())
            let tasks = note.children.filter { $0.name == "task" }.map { task in
                let isDone = task.all("taskStatus").first?.text == "completed"
                return "- [\(isDone ? "x" : " ")] \(task.all("title").first?.text ?? "")"
            }
            let parts = [body, tasks.joined(separator: "\n")] + note.all("source-url").prefix(1).map(\.text)
            projects[0].notes.append(ImportedNote(title: title, body: Self.paragraphs(parts, tags: texts("tag"))))
            if !texts("resource").isEmpty { remarks.append(ImportRemark(title, .file)) }
        }
    }

    private static func paragraphs(_ parts: [String], tags: [String]) -> String {
        (parts + [tags.map { "#" + $0 }.joined(separator: " ")]).filter { !$0.isBlank }.joined(separator: "\n\n")
    }
}

/// Evernote's HTML as Markdown: paragraphs, headings, lists, boxes and links.
private struct NoteMarkup {
    private var lines: [String] = []
    private var line = ""
    /// What the next text begins with, such as a bullet.
    private var lead = ""
    private var listDepth = 0
    private var link: String?

    static func markdown(of html: String) -> String {
        var markup = NoteMarkup()
        HTMLScanner.scan(utf8: Array(html.utf8)) { markup.take($0) }
        markup.endLine()
        let isItem = { (line: String) in line.drop { $0 == " " }.hasPrefix("- ") }
        return zip(markup.lines, [""] + markup.lines).map { line, before in
            (before.isEmpty ? "" : isItem(line) && isItem(before) ? "\n" : "\n\n") + line
        }.joined()
    }

    private mutating func take(_ event: HTMLScanner.Event) {
        switch event {
        case .text(let text): line += text.replacing("\n", with: " ")
        case .start("en-todo", let attributes): lead = box(isTicked: attributes["checked"] == "true")
        case .start("li", let attributes):
            endLine()
            let style = attributes["style"]?.filter { $0 != " " } ?? ""
            lead = style.contains("--en-checked") ? box(isTicked: style.contains("--en-checked:true")) : bullet
        case .start("a", let attributes):
            link = attributes["href"].flatMap { try? WebLink($0) }?.text
        case .end("a"):
            if let link, !line.hasSuffix(link) { line += " <\(link)>" }
        case .start(let name, _) where ["ul", "ol"].contains(name):
            endLine()
            listDepth += 1
        case .end(let name) where ["ul", "ol"].contains(name):
            endLine()
            listDepth -= 1
        case .start(let name, _) where ["h1", "h2", "h3"].contains(name):
            endLine()
            lead = String(repeating: "#", count: Int(name.dropFirst()) ?? 1) + " "
        case .end(let name) where ["td", "th"].contains(name): line += " "
        case .start(let name, _), .end(let name):
            if ["div", "p", "br", "tr", "li", "h1", "h2", "h3", "h4", "blockquote"].contains(name) { endLine() }
        }
    }

    private var bullet: String { String(repeating: "  ", count: max(0, min(8, listDepth - 1))) + "- " }

    private func box(isTicked: Bool) -> String { bullet + (isTicked ? "[x] " : "[ ] ") }

    private mutating func endLine() {
        let text = line.trimmingCharacters(in: .whitespaces)
        line = ""
        guard !text.isEmpty else { return }
        lines.append(lead + text)
        lead = ""
    }
}
