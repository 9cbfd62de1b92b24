import HubCore

/// The pages of a book's PDF, filled from top to bottom, with their running heads.
final class BookPages {
    enum Alignment {
        case left, center, right
    }

    let design: BookDesign
    let canvas: PDFCanvas
    var top: Double
    /// The title page is 0.
    private var number = 0
    private var startsSection = false

    init(_ design: BookDesign) throws {
        self.design = design
        canvas = try PDFCanvas(title: design.book.title, size: design.page)
        top = design.margins.top
    }

    var bottom: Double { design.page.height - design.margins.bottom }

    private var isVerso: Bool { design.isBound && !number.isMultiple(of: 2) }
    private var left: Double { isVerso ? design.margins.outer : design.margins.inner }

    func style(size: Double? = nil, lineHeight: Double? = nil, isBold: Bool = false) -> PDFCanvas.Style {
        let size = size ?? design.fontSize
        return PDFCanvas.Style(
            size: size, isBold: isBold, family: design.freeFontName, color: 0,
            spacing: (lineHeight ?? design.lineHeight) / size)
    }

    /// No line of it is left alone at the foot or the head of a page.
    func write(_ text: StyledText, _ style: PDFCanvas.Style, inset: Double = 0, _ alignment: Alignment = .left) {
        let paragraph = canvas.paragraph(text, style, width: design.width - inset)
        for line in 0..<paragraph.lineCount {
            let rest = paragraph.lineCount - line
            let together = line == 0 ? (rest == 3 ? 3 : min(2, rest)) : rest == 2 ? 2 : 1
            keep(Double(together) * style.lineHeight)
            draw(line, of: paragraph, inset: inset, alignment)
            top += style.lineHeight
        }
    }

    /// One line that is known to fit, wherever it stands.
    func stamp(_ text: StyledText, _ style: PDFCanvas.Style, at y: Double, inset: Double = 0, _ alignment: Alignment) {
        let below = top
        top = y
        draw(0, of: canvas.paragraph(text, style, width: design.page.width), inset: inset, alignment)
        top = below
    }

    /// Turns the page unless so much still fits on it.
    func keep(_ height: Double) {
        if top + height > bottom + 0.01 && top > design.margins.top { turn() }
    }

    func turn(toSection: Bool = false) {
        writeHead()
        canvas.endPage()
        number += 1
        startsSection = toSection
        top = design.margins.top
    }

    func finish() throws -> [UInt8] {
        writeHead()
        return try canvas.finish()
    }

    private func draw(_ line: Int, of paragraph: PDFCanvas.Paragraph, inset: Double, _ alignment: Alignment) {
        let slack = alignment == .left ? 0 : design.width - inset - paragraph.width(ofLine: line)
        canvas.draw(line: line, of: paragraph, x: left + inset + (alignment == .center ? slack / 2 : slack), top: top)
    }

    private func writeHead() {
        let book = design.book
        guard number > (design.isBound || book.isScreenplay ? 1 : 0) else { return }
        guard design.isBound else {
            let head = design.runningHead + String(number) + (book.isScreenplay ? "." : "")
            return stamp(StyledText(head), style(), at: 36, .right)
        }
        let small = style(size: 8.5)
        stamp(StyledText(String(number - 1)), small, at: bottom + 16, .center)
        if !startsSection {
            stamp(
                StyledText(String((isVerso ? book.author : book.title).prefix(60))).with(.italic), small, at: 28,
                .center)
        }
    }
}
