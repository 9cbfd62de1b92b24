import HubCore
import HubRules

/// A text of the manuscript, and the places in it that were looked for.
package struct FoundText: Sendable {
    package let text: Document
    package let matches: [Finder.Match]
}

extension DocumentOperations {
    package func find(_ replacement: Replacement, in project: Project.ID) throws -> [FoundText] {
        try all(in: project).manuscript.map { try workspace.find($0.id) }
            .map { FoundText(text: $0, matches: replacement.finder.matches(in: $0.body)) }
            .filter { !$0.matches.isEmpty }
    }

    /// Throughout the manuscript, its synopses too. No word of it is among the day's.
    /// A character or a note that is linked by those words is renamed, so that the links still lead to it.
    @discardableResult
    public func replace(_ replacement: Replacement, in project: Project.ID) throws -> (places: Int, texts: Int) {
        try workspace.require(.edit, in: project)
        let finder = replacement.finder
        let tree = try all(in: project)
        let found = try find(replacement, in: project)
        guard !found.isEmpty else { throw Refusal(.notInManuscript(replacement.find), field: "find") }
        let byName = tree.byName
        let linked = Set(found.flatMap { NameLink.all(in: $0.text.body) }.compactMap { byName[$0.key] })
        for text in found.map(\.text) {
            var edit = DocumentEdit()
            edit.body = try TextEdit(finder.replacing(in: text.body).text)
            edit.isImported = true
            try update(text.id, edit)
        }
        for text in tree.manuscript where !finder.matches(in: text.synopsis).isEmpty {
            var edit = DocumentEdit()
            edit.changes[text: \.synopsis] = try TextEdit(finder.replacing(in: text.synopsis).text)
            try update(text.id, edit)
        }
        for note in linked where !finder.matches(in: note.name.text).isEmpty {
            var edit = DocumentEdit()
            edit.name = Title(shortening: finder.replacing(in: note.name.text).text)
            try update(note.id, edit)
        }
        return (found.reduce(0) { $0 + $1.matches.count }, found.count)
    }
}
