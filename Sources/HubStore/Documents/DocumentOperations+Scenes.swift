import HubCore
import HubRules
import HubSQL

/// How a text is cut in two.
public struct TextSplit: Sendable {
    /// What stays. With the text that it was cut from as its base, edits that have arrived since are kept.
    public let head: TextEdit
    public let tail: String
    /// Of the new text.
    public var name: Title?
    /// Of a new folder for both, in the text's place.
    public var folderName: Title?

    public init(head: TextEdit, tail: String) {
        self.head = head
        self.tail = tail
    }
}

/// Splitting and merging only move words, so they are not among the day's.
extension DocumentOperations {
    /// Answers with the new text, which follows the old one.
    @discardableResult
    public func split(_ id: Document.ID, _ split: TextSplit, as newID: Document.ID = .init()) throws -> Document {
        let text = try workspace.container(id, field: "id")
        guard text.kind == .text else { throw Refusal(.notAText) }
        var head = split.head.text.withoutBlankEnds
        var tail = split.tail.withoutBlankEnds
        guard Prose.wordCount(head) + Prose.wordCount(tail) <= Prose.wordCount("\(head)\n\(tail)") else {
            throw Refusal(.insideComment)
        }
        Footnotes.moveNotes(from: &head, to: &tail)
        Footnotes.moveNotes(from: &tail, to: &head)

        var kept = moving(try TextEdit(head, base: split.head.base))
        var rest = moving(try TextEdit(tail))
        rest.projectID = text.projectID
        rest.name = split.name ?? text.name.numbered(2)
        rest.changes[\.status] = text.status
        rest.changes[\.form] = text.form
        rest.changes[\.isCompiled] = text.isCompiled
        if let name = split.folderName {
            let folder = try addFolder(named: name, before: text).id
            kept.folderID = folder
            rest.folderID = folder
        } else {
            let siblings = try all(in: text.projectID).contents(of: text.folderID)
            rest.folderID = text.folderID
            rest.placement = siblings.drop { $0.id != id }.dropFirst().first.map { .before($0.id) }
        }
        try update(id, kept)
        return try add(newID, rest)
    }

    /// Adds a text to the end of another, with its synopsis and its notes, and moves it to the trash.
    @discardableResult
    public func merge(_ id: Document.ID, into targetID: Document.ID) throws -> Document {
        let text = try workspace.find(id, for: .edit)
        try workspace.require(RecordKey(targetID), field: "intoID", in: text.projectID)
        let target = try Refusal.naming("intoID") { try workspace.find(targetID, for: .edit) }
        guard text.kind == .text, target.kind == .text, id != targetID else {
            throw Refusal(.notAText, field: "intoID")
        }
        let joined = { (first: String, second: String) in
            try TextEdit([first, second].map(\.withoutBlankEnds).filter { !$0.isEmpty }.joined(separator: "\n\n"))
        }
        var labels = Footnotes.marks(in: target.body)
        let addition = Footnotes.relabelling(Self.withFrontMatterAsComment(text.body), avoiding: &labels)
        var edit = moving(try joined(target.body, addition))
        edit.changes[text: \.synopsis] = try joined(target.synopsis, text.synopsis)
        edit.changes[text: \.notes] = try joined(target.notes, text.notes)
        let merged = try update(targetID, edit)
        try workspace.submissions.transfer(from: id, to: targetID)
        try workspace.delete(id)
        return merged
    }

    /// In the middle of a text it would no longer be private.
    private static func withFrontMatterAsComment(_ text: String) -> String {
        let rest = TextForm.prose.withoutFrontMatter(text)
        guard rest.utf8.count < text.utf8.count else { return text }
        let matter = String(decoding: text.utf8.dropLast(rest.utf8.count), as: UTF8.self).withoutBlankEnds
        return "%%\n\(matter)\n%%\n\(rest)"
    }

    private func moving(_ body: TextEdit) -> DocumentEdit {
        var edit = DocumentEdit()
        edit.body = body
        edit.isImported = true
        return edit
    }

    private func addFolder(named name: Title, before text: Document) throws -> Document {
        var edit = DocumentEdit()
        edit.projectID = text.projectID
        edit.kind = .folder
        edit.name = name
        edit.folderID = text.folderID
        edit.placement = .before(text.id)
        return try add(.init(), edit)
    }
}
