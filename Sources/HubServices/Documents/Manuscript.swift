import Foundation
import HubCore
import HubFormats
import HubStore
import HubWording

/// A project's manuscript as one file, compiled as it was last set up. The raw value ends its address.
package enum Manuscript: String, CaseIterable, Sendable {
    case docx = "manuscript.docx"
    case pdf = "manuscript.pdf"
    case epub = "manuscript.epub"
    case markdown = "manuscript.md"

    package var mediaType: String {
        switch self {
        case .docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
        case .pdf: "application/pdf"
        case .epub: "application/epub+zip"
        case .markdown: "text/markdown; charset=utf-8"
        }
    }
}

extension Hub {
    package func compile(_ id: Project.ID, to manuscript: Manuscript, as account: Account) throws -> Download {
        let source = try BookSource(id, for: account, in: store)
        let book = source.book
        let bytes =
            switch manuscript {
            case .markdown: Array(book.markdown.utf8)
            case .pdf: try source.design.pdf()
            case .docx: try Pandoc.using(folder) { try $0.docx(of: source.design) }
            case .epub:
                try Pandoc.using(folder) {
                    try $0.epub(of: source.design, cover: cover(of: source), chapterLevel: book.hasParts ? 2 : 1)
                }
            }
        return Download(
            name: book.title + manuscript.rawValue.drop { $0 != "." }, mediaType: manuscript.mediaType, bytes: bytes)
    }

    /// A page of the PDF as a JPEG, with the cover as page 0. Only the book's opening is set for it.
    package func preview(page: Int, of id: Project.ID, as account: Account) throws -> [UInt8] {
        var source = try BookSource(id, for: account, in: store)
        source.book.keepOpening()
        return try page == 0
            ? cover(of: source) : pdfPages.picture(ofPage: page, inPDF: source.design.pdf(), height: 1_000)
    }

    private func cover(of source: BookSource) throws -> [UInt8] {
        try source.cover.map { try pictures.cleanCopy(ofFileAt: folder.path(of: $0), within: (1_600, 2_560)) }
            ?? pdfPages.picture(ofPage: 1, inPDF: source.design.coverPDF(color: source.color.rgb), height: 2_560)
    }
}

/// It is read in a moment, so that no transaction stays open while the file is made.
private struct BookSource {
    var book: Book
    let cover: UploadHash?
    let color: Tint

    init(_ id: Project.ID, for account: Account, in store: Store) throws {
        (book, cover, color) = try store.read(as: account) { workspace in
            let project = try workspace.find(id)
            let book = try workspace.documents.book(of: project)
            return (book, try workspace.documents.all(in: id)[book.setup.coverID]?.upload, project.color)
        }
    }

    var design: BookDesign {
        let say = { (phrase: Phrase) in phrase.text(in: book.language) }
        let count = Phrase.words(book.roundedWordCount)
        let isExact = book.wordCount < 1_000
        return BookDesign(
            book,
            words: .init(
                byline: say(.byAuthor(name: book.author)),
                length: say(isExact ? count : .aboutWords(figure: Figure(book.roundedWordCount))),
                contents: say(.tableOfContents), more: say(.scriptMore), continued: say(.scriptContinued)))
    }
}
