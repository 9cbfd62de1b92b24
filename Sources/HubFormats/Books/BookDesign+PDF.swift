import HubCore
import HubRules

extension BookDesign {
    package func pdf() throws -> [UInt8] {
        let pages = try BookPages(self)
        writeTitlePage(on: pages)
        if book.isScreenplay {
            write(script: book.fountain, on: pages, startsPage: true)
        } else {
            for section in book.sections { write(section, on: pages) }
        }
        return try pages.finish()
    }

    /// For an e-book that has no picture of its own.
    package func coverPDF(color: Int) throws -> [UInt8] {
        let size = (width: 400.0, height: 640.0)
        let canvas = try PDFCanvas(title: book.title, size: size)
        canvas.fill(x: 0, y: 0, width: size.width, height: size.height, color: color)
        var top = 170.0
        for (text, fontSize) in [(book.title, book.title.count > 40 ? 24.0 : 40), (book.author, 20)] {
            let style = PDFCanvas.Style(size: fontSize, family: "Liberation Serif", color: 0xFFFFFF, spacing: 1.2)
            let paragraph = canvas.paragraph(StyledText(text), style, width: size.width - 80)
            for line in 0..<paragraph.lineCount {
                canvas.draw(line: line, of: paragraph, x: (size.width - paragraph.width(ofLine: line)) / 2, top: top)
                top += style.lineHeight
            }
            top += 40
        }
        return try canvas.finish()
    }

    private func writeTitlePage(on pages: BookPages) {
        let single = pages.style(lineHeight: 14)
        if !isBound {
            if book.isScreenplay {
                pages.top = pages.bottom - Double(contactLines.count + 4) * single.lineHeight
            } else {
                pages.stamp(StyledText(words.length), single, at: pages.top, .right)
            }
            pages.write(StyledText(contactLines.joined(separator: "\n")), single)
        }
        pages.top = page.height * (isBound ? 0.28 : 0.42)
        let title = isBound ? pages.style(size: 24, lineHeight: 30) : pages.style(lineHeight: 24)
        pages.write(StyledText(isBound ? book.title : book.title.uppercased()), title, .center)
        pages.top += isBound ? 18 : 0
        pages.write(StyledText(isBound ? book.author : words.byline), pages.style(size: isBound ? 14 : nil), .center)
        // The text of a bound book starts on a right-hand page.
        if isBound { pages.turn() }
    }

    /// Its footnotes stand at its end.
    private func write(_ section: Book.Section, on pages: BookPages) {
        pages.turn(toSection: true)
        let isPoem = section.kind == .poem
        pages.top += isPoem ? 0 : drop
        if let title = section.title {
            let style = pages.style(
                size: isPoem ? nil : headingSize, lineHeight: headingSize * 1.5, isBold: !isBound || isPoem)
            pages.write(StyledText(Markdown(title: title)), style, isPoem ? .left : .center)
            pages.top += isPoem ? verseLineHeight : 24
        }
        var notes: [StyledText] = []
        var noteCount = 0
        for (index, scene) in section.scenes.enumerated() {
            if let title = scene.title {
                write(.heading(StyledText(Markdown(title: title)), level: 2), on: pages, as: scene.form, isFirst: true)
            } else if index > 0 {
                write(.rule, on: pages, as: scene.form, isFirst: true)
            }
            guard scene.form != .screenplay else {
                write(script: scene.text, on: pages, startsPage: false)
                continue
            }
            let markdown = Markdown(scene.text, as: scene.form)
            var isFirst = true
            for block in PrintedBlock.all(in: markdown, notesBefore: noteCount) {
                if case .note(let text, _) = block { notes.append(text) }
                write(block, on: pages, as: scene.form, isFirst: isFirst)
                isFirst = if case .paragraph = block { false } else { true }
            }
            noteCount += markdown.children.count { if case .note = $0.kind { true } else { false } }
        }
        if !notes.isEmpty { pages.top += lineHeight }
        for note in notes { pages.write(note, pages.style(size: fontSize - 2, lineHeight: fontSize + 2)) }
    }

    private func write(_ block: PrintedBlock, on pages: BookPages, as form: TextForm, isFirst: Bool) {
        switch block {
        case .note: break
        case .rule: writeBetweenParagraphs(StyledText(sceneBreak), pages.style(), on: pages)
        case .heading(let text, _): writeBetweenParagraphs(text, pages.style(isBold: true), on: pages)
        case .table(let rows):
            for cells in rows {
                let row = cells.dropFirst().reduce(into: cells.first ?? "") { row, cell in
                    row += "  |  "
                    row += cell
                }
                pages.write(row, pages.style())
            }
        case .paragraph(let text, _) where form == .verse:
            var style = pages.style(lineHeight: verseLineHeight)
            style.indent = -indent
            let lines = text.eachLine
            let height = Double(lines.count) * verseLineHeight
            pages.keep(height < page.height / 3 ? height : 0)
            for line in lines { pages.write(line, style) }
            pages.top += verseLineHeight
        case .paragraph(let text, let depth):
            var style = pages.style()
            style.indent = depth > 0 || (isFirst && isBound) ? 0 : indent
            style.isJustified = isBound
            pages.write(text, style, inset: Double(min(depth, 6)) * indent)
        }
    }

    private func writeBetweenParagraphs(_ text: StyledText, _ style: PDFCanvas.Style, on pages: BookPages) {
        let gap = isBound ? lineHeight / 2 : 0
        pages.keep(3 * lineHeight + 2 * gap)
        pages.top += gap
        pages.write(text, style, .center)
        pages.top += gap
    }

    private func write(script: String, on pages: BookPages, startsPage: Bool) {
        // A scene from a script may stand in a book of narrower pages.
        let scale = min(1, width / (Double(ScreenplayRow.width) * Self.letterWidth))
        var style = pages.style(size: 12 * scale, lineHeight: 12)
        style.family = "Liberation Mono"
        for rows in ScreenplayPages(script, more: words.more, continued: words.continued).pages {
            if startsPage { pages.turn() }
            for row in rows {
                pages.keep(12)
                let inset = Double(row.indent) * Self.letterWidth * scale
                pages.stamp(StyledText(Markdown(row.letters)), style, at: pages.top, inset: inset, .left)
                pages.top += 12
            }
        }
    }
}
