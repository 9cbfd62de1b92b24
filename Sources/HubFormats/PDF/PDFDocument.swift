/// A report, written from top to bottom. Whatever is too long for its page goes on on the next.
package final class PDFDocument {
    package struct Column {
        let heading: String
        /// Its share of the page's width.
        let share: Double
        let isFigure: Bool

        package init(_ heading: String, _ share: Double, isFigure: Bool = false) {
            self.heading = heading
            self.share = share
            self.isFigure = isFigure
        }
    }

    static let margin = 50.0
    static let width = PDFCanvas.a4.width - 2 * margin
    static let (soft, rule) = (0x6B625A, 0xDDD6CC)
    private static let bottom = PDFCanvas.a4.height - 60

    let canvas: PDFCanvas
    var top = margin
    private let title: String
    private let accent: Int
    private var page = 1

    package init(title: String, subtitle: String, accent: Int) throws {
        canvas = try PDFCanvas(title: title)
        self.title = title
        self.accent = accent
        write(StyledText(title), .init(size: 22, isBold: true, color: accent))
        write(StyledText(subtitle), .init(color: Self.soft))
        top += 8
    }

    /// It is kept with the first lines of what follows.
    package func heading(_ text: StyledText, level: Int = 1) {
        makeRoom(for: level == 1 ? 170 : 70)
        top += top > Self.margin ? (level == 1 ? 18 : 10) : 0
        write(text, level == 1 ? .init(size: 13.5, isBold: true, color: accent) : .init(size: 10.5, isBold: true))
        top += 4
    }

    package func paragraph(_ text: StyledText, indent: Int = 0, color: Int? = nil) {
        var style = PDFCanvas.Style()
        style.color = color ?? style.color
        write(text, style, indent: Double(min(indent, 12)) * 16)
        top += style.size / 2
    }

    /// The headings are repeated on each page. A row is split only if it is longer than half a page.
    package func table(_ columns: [Column], rows: some Sequence<[StyledText]>, total: [StyledText]? = nil) {
        let headings = {
            guard columns.contains(where: { !$0.heading.isEmpty }) else { return }
            self.row(columns.map { StyledText($0.heading) }, columns, .init(size: 8, isBold: true, color: Self.soft)) {}
        }
        makeRoom(for: 50)
        headings()
        for cells in rows { row(cells, columns, .init(size: 9), onNewPage: headings) }
        if let total { row(total, columns, .init(size: 9, isBold: true), onNewPage: headings) }
        top += 6
    }

    package func newPage() {
        writeFooter()
        canvas.endPage()
        page += 1
        top = Self.margin
    }

    package func finish() throws -> [UInt8] {
        writeFooter()
        return try canvas.finish()
    }

    /// Answers whether that took a new page.
    @discardableResult
    func makeRoom(for height: Double) -> Bool {
        guard top + height > Self.bottom else { return false }
        newPage()
        return true
    }

    /// One line, cut at `width`.
    func label(_ text: String, _ style: PDFCanvas.Style, x: Double, y: Double, width: Double, endsAtX: Bool = false) {
        canvas.draw(
            line: 0, of: canvas.paragraph(StyledText(text), style, width: width), x: x, top: y, endsAtX: endsAtX)
    }

    private func write(_ text: StyledText, _ style: PDFCanvas.Style, indent: Double = 0) {
        let paragraph = canvas.paragraph(text, style, width: Self.width - indent)
        for line in 0..<paragraph.lineCount {
            makeRoom(for: style.lineHeight)
            canvas.draw(line: line, of: paragraph, x: Self.margin + indent, top: top)
            top += style.lineHeight
        }
    }

    private func row(_ cells: [StyledText], _ columns: [Column], _ style: PDFCanvas.Style, onNewPage: () -> Void) {
        let widths = columns.map { [all = columns.reduce(0) { $0 + $1.share }] in $0.share / all * Self.width }
        let paragraphs = zip(cells, widths).map { canvas.paragraph($0, style, width: $1 - 6) }
        let lineCount = paragraphs.map(\.lineCount).max() ?? 1
        if lineCount < 28 && makeRoom(for: Double(lineCount) * style.lineHeight + 8) { onNewPage() }
        top += 4
        for line in 0..<lineCount {
            if makeRoom(for: style.lineHeight) { onNewPage() }
            var left = Self.margin
            for (index, paragraph) in paragraphs.enumerated() {
                let isFigure = columns[index].isFigure
                if line < paragraph.lineCount {
                    canvas.draw(
                        line: line, of: paragraph, x: isFigure ? left + widths[index] : left, top: top,
                        endsAtX: isFigure)
                }
                left += widths[index]
            }
            top += style.lineHeight
        }
        top += 4
        canvas.fill(x: Self.margin, y: top, width: Self.width, height: 0.5, color: Self.rule)
    }

    private func writeFooter() {
        let style = PDFCanvas.Style(size: 7.5, color: Self.soft)
        label(title, style, x: Self.margin, y: Self.bottom + 22, width: Self.width - 40)
        label(String(page), style, x: Self.margin + Self.width, y: Self.bottom + 22, width: 40, endsAtX: true)
    }
}
