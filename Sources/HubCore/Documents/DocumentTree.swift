/// A project's documents, each folder's in the order that people gave them.
public struct DocumentTree: Sendable {
    private let byFolder: [Document.ID?: [Document]]
    private let byID: [Document.ID: Document]

    public init(_ documents: [Document]) {
        byFolder = Dictionary(grouping: documents, by: \.folderID)
        byID = Dictionary(uniqueKeysWithValues: documents.map { ($0.id, $0) })
    }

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
        let isAnyMarked = byID.values.contains(where: \.isManuscript)
        return descendants(of: nil).map(\.document).filter {
            $0.kind == .text && (!isAnyMarked || path(to: $0.id).contains(where: \.isManuscript))
        }
    }
}
