extension PDFDocument {
    package struct Picture {
        let jpeg: [UInt8]
        let width: Int
        let height: Int
        let caption: String

        package init(jpeg: [UInt8], width: Int, height: Int, caption: String) {
            self.jpeg = jpeg
            self.width = width
            self.height = height
            self.caption = caption
        }
    }

    private static let gap = 12.0
    private static let tallest = 260.0
    private static let captionLines = 3

    /// Side by side, each whole and over its caption.
    package func gallery(_ pictures: [Picture], columns: Int) {
        let width = (Self.width + Self.gap) / Double(columns) - Self.gap
        let style = PDFCanvas.Style(size: 8.5, color: Self.soft)
        for start in stride(from: 0, to: pictures.count, by: columns) {
            let cells = pictures[start...].prefix(columns).map { picture in
                let scale = min(width / Double(picture.width), Self.tallest / Double(picture.height))
                let caption = canvas.paragraph(StyledText(picture.caption), style, width: width)
                return (picture: picture, scale: scale, height: Double(picture.height) * scale + 4, caption: caption)
            }
            let height =
                cells.map { $0.height + Double(min($0.caption.lineCount, Self.captionLines)) * style.lineHeight }.max()
                ?? 0
            makeRoom(for: height)
            for (column, cell) in cells.enumerated() {
                let left = Self.margin + Double(column) * (width + Self.gap)
                canvas.draw(cell.picture, x: left, y: top, scale: cell.scale)
                for line in 0..<min(cell.caption.lineCount, Self.captionLines) {
                    canvas.draw(
                        line: line, of: cell.caption, x: left, top: top + cell.height + Double(line) * style.lineHeight)
                }
            }
            top += height + Self.gap
        }
    }
}
