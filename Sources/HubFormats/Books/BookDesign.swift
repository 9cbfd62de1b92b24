import HubCore
import HubRules

/// How a book looks on paper, in a PDF and in a Word file alike. Lengths are in points.
package struct BookDesign {
    /// In the book's own language.
    package struct Words {
        let byline: String
        let length: String
        let contents: String
        let more: String
        let continued: String

        package init(byline: String, length: String, contents: String, more: String, continued: String) {
            self.byline = byline
            self.length = length
            self.contents = contents
            self.more = more
            self.continued = continued
        }
    }

    let book: Book
    let words: Words

    package init(_ book: Book, words: Words) {
        self.book = book
        self.words = words
    }

    /// A script has one layout, whatever the preset.
    var isBound: Bool { book.setup.preset != .standard && !book.isScreenplay }

    var page: (width: Double, height: Double) {
        isBound ? (396, 612) : book.setup.paper == .letter ? PDFCanvas.letter : PDFCanvas.a4
    }

    /// `inner` is on the side of the binding.
    var margins: (top: Double, inner: Double, outer: Double, bottom: Double) {
        guard book.isScreenplay else { return isBound ? (58, 56, 44, 54) : (72, 72, 72, 72) }
        let column = Double(ScreenplayRow.width) * Self.letterWidth
        return (72, 108, page.width - 108 - column, page.height - 72 - Double(ScreenplayPages.rowsOnAPage) * 12)
    }

    /// Of a script's type.
    static let letterWidth = 7.2

    var width: Double { page.width - margins.inner - margins.outer }
    var fontName: String { book.isScreenplay ? "Courier New" : "Times New Roman" }
    /// It has the same widths, and is free.
    var freeFontName: String { book.isScreenplay ? "Liberation Mono" : "Liberation Serif" }
    var fontSize: Double { isBound ? 11 : 12 }
    var lineHeight: Double { book.isScreenplay ? 12 : isBound ? 14.5 : 24 }
    var verseLineHeight: Double { isBound ? 14.5 : 15 }
    var indent: Double { isBound ? 16 : 36 }
    var headingSize: Double { isBound ? 16 : 12 }
    var sceneBreak: String { isBound ? "* * *" : "#" }

    /// How far down its page a part or a chapter starts. A poem starts at the top.
    var drop: Double { page.height * (isBound ? 0.14 : 0.2) }

    /// What stands before the page's number.
    var runningHead: String {
        if book.isScreenplay { return "" }
        let surname = book.author.split(separator: " ").last.map(String.init) ?? book.author
        return "\(surname.prefix(24)) / \(book.title.uppercased().prefix(40)) / "
    }

    /// The author's name comes first, unless it was typed there.
    var contactLines: [String] {
        let typed = book.setup.contact.withoutBlankEnds.lines.map(String.init).filter { !$0.isEmpty }.prefix(12)
        return (typed.contains(book.author) ? [] : [book.author]) + typed
    }
}
