extension PDFDocument {
    /// With `isProse` it is set as a book is.
    package func write(_ markdown: Markdown, isProse: Bool, indent: Int = 0) {
        var marker = StyledText("")
        write(markdown, isProse: isProse, indent: indent, marker: &marker)
    }

    /// `marker` is a list's bullet, waiting for the first paragraph of its item.
    private func write(_ node: Markdown, isProse: Bool, indent: Int, marker: inout StyledText) {
        switch node.kind {
        case .heading(let level): heading(node.styled, level: isProse ? level : 2)
        case .rule: paragraph("* * *", indent: 12, isProse: isProse)
        case .table:
            let rows = node.children.map { $0.children.map(\.styled) }
            table(rows.first?.map { _ in Column("", 1) } ?? [], rows: rows)
        case .list(let start):
            for (index, item) in node.children.enumerated() {
                let box: String? = if case .item(let isTicked?, _) = item.kind { isTicked ? "☑ " : "☐ " } else { nil }
                var marker = StyledText(box ?? start.map { "\($0 + index). " } ?? (isProse ? "– " : "• "))
                write(item, isProse: isProse, indent: indent + 1, marker: &marker)
            }
        case .document, .item, .quote:
            for child in node.children {
                write(child, isProse: isProse, indent: indent + (node.kind == .quote ? 1 : 0), marker: &marker)
            }
        default:
            marker += node.styled
            paragraph(marker, indent: indent, isProse: isProse)
            marker = ""
        }
    }
}

extension Markdown {
    fileprivate var styled: StyledText {
        let inner = children.reduce(into: StyledText("")) { $0 += $1.styled }
        return switch kind {
        case .text(let text), .code(let text, _): StyledText(text)
        case .lineBreak: "\n"
        case .bold: inner.with(.bold)
        case .italic: inner.with(.italic)
        case .underline, .link: inner.with(.underline)
        case .struck: inner.with(.struck)
        default: inner
        }
    }
}
