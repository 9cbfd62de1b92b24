import HubRules

/// A project's documents, each folder's in the order that people gave them.
public struct DocumentTree: Sendable {
    private let byFolder: [Document.ID?: [Document]]
    private let byID: [Document.ID: Document]

    public init(_ documents: [Document]) {
        byFolder = Dictionary(grouping: documents, by: \.folderID)
        byID = Dictionary(uniqueKeysWithValues: documents.map { ($0.id, $0) })
    }

    package subscript(id: Document.ID?) -> Document? { id.flatMap { byID[$0] } }

    public func contents(of folder: Document.ID?) -> [Document] { byFolder[folder] ?? [] }

    /// Everything in a folder, in reading order, with how deep it lies.
    public func descendants(of folder: Document.ID?, depth: Int = 0) -> [(document: Document, depth: Int)] {
        depth > Limit.nestingDepth
            ? [] : contents(of: folder).flatMap { [($0, depth)] + descendants(of: $0.id, depth: depth + 1) }
    }

    /// From the top of the tree down to `id` itself.
    public func path(to id: Document.ID?) -> [Document] {
        id.flatMap { byID[$0] }.map {
            sequence(first: $0) { $0.folderID.flatMap { byID[$0] } }.prefix(Limit.nestingDepth + 1).reversed()
        } ?? []
    }

    public func wordCount(of document: Document) -> Int {
        descendants(of: document.id).reduce(document.wordCount) { $0 + $1.document.wordCount }
    }

    /// The texts in the folders that are marked as the manuscript or, with none marked, all texts.
    public var manuscript: [Document] {
        let roots = manuscriptFolders
        let held = roots.isEmpty ? descendants(of: nil) : roots.flatMap { descendants(of: $0.id) }
        return held.map(\.document).filter { $0.kind == .text }
    }

    /// The outermost of those that are marked.
    package var manuscriptFolders: [Document] {
        descendants(of: nil).map(\.document).filter {
            $0.isManuscript && !path(to: $0.folderID).contains(where: \.isManuscript)
        }
    }

    /// Of a text, or of the texts in a folder.
    package func form(of document: Document, in kind: ProjectKind) -> TextForm {
        let folders = path(to: document.folderID) + [document]
        if let own = folders.compactMap(\.form).last { return own }
        return folders.contains { $0.preset?.holdsNotes == true } ? .note : kind.textForm
    }

    /// The text that comes before it in its folder, with nothing between.
    package func predecessor(of text: Document) -> Document? {
        contents(of: text.folderID).prefix { $0.id != text.id }.last.flatMap { $0.kind == .text ? $0 : nil }
    }

    /// What `[[Name]]` leads to, by the name's key. What is outside the manuscript comes first.
    package var byName: [String: Document] {
        let inBook = Set(manuscript.map(\.id))
        let all = descendants(of: nil).map(\.document).filter { $0.preset == nil }
        let ordered = all.filter { !inBook.contains($0.id) } + all.filter { inBook.contains($0.id) }
        return Dictionary(ordered.map { ($0.name.key, $0) }) { first, _ in first }
    }

    /// The texts that link to each name, by its key, in reading order.
    package var mentions: [String: [Document]] {
        descendants(of: nil).reduce(into: [:]) { mentions, found in
            for key in found.document.linkedNames.split(separator: "\n") {
                mentions[String(key), default: []].append(found.document)
            }
        }
    }
}

extension ProjectKind {
    package var textForm: TextForm {
        self == .poetry ? .verse : self == .script ? .screenplay : isWriting ? .prose : .note
    }
}
