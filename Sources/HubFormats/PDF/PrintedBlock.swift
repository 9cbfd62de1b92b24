/// Markdown as it is printed: one block after another, with lists and quotations only as deeper indents.
enum PrintedBlock {
    case heading(StyledText, level: Int)
    case paragraph(StyledText, depth: Int)
    /// A paragraph of a footnote.
    case note(StyledText, depth: Int)
    case table([[StyledText]])
    case rule

    /// Its footnotes are numbered on from `notesBefore`.
    static func all(in markdown: Markdown, notesBefore: Int = 0) -> [PrintedBlock] {
        blocks(of: markdown, depth: 0, notesBefore: notesBefore)
    }

    private static func blocks(of node: Markdown, depth: Int, notesBefore: Int) -> [PrintedBlock] {
        let styled = { (node: Markdown) in StyledText(node, notesBefore: notesBefore) }
        let inner = { (node: Markdown, depth: Int) in
            node.children.flatMap { blocks(of: $0, depth: depth, notesBefore: notesBefore) }
        }
        switch node.kind {
        case .heading(let level): return [.heading(styled(node), level: level)]
        case .rule: return [.rule]
        case .table: return [.table(node.children.map { $0.children.map(styled) })]
        case .document: return inner(node, depth)
        case .quote: return inner(node, depth + 1)
        case .note(let number):
            return marked(inner(node, depth), with: "\(notesBefore + number). ").map { block in
                if case .paragraph(let text, let depth) = block { .note(text, depth: depth) } else { block }
            }
        case .list(let start):
            return node.children.enumerated().flatMap { index, item in
                let box: String? = if case .item(let isTicked?, _) = item.kind { isTicked ? "☑ " : "☐ " } else { nil }
                return marked(inner(item, depth + 1), with: box ?? start.map { "\($0 + index). " } ?? "• ")
            }
        default: return [.paragraph(styled(node), depth: depth)]
        }
    }

    private static func marked(_ blocks: [PrintedBlock], with marker: String) -> [PrintedBlock] {
        guard case .paragraph(let text, let depth) = blocks.first else { return blocks }
        var marked = StyledText(marker)
        marked += text
        return [.paragraph(marked, depth: depth)] + blocks.dropFirst()
    }
}

extension StyledText {
    init(_ node: Markdown, notesBefore: Int = 0) {
        let inner = node.children.reduce(into: StyledText("")) { $0 += StyledText($1, notesBefore: notesBefore) }
        self =
            switch node.kind {
            case .text(let text), .code(let text, _): StyledText(text)
            case .lineBreak: "\n"
            case .bold: inner.with(.bold)
            case .italic: inner.with(.italic)
            case .underline, .link: inner.with(.underline)
            case .struck: inner.with(.struck)
            case .noteMark(let number): StyledText(String(notesBefore + number)).with(.raised)
            default: inner
            }
    }
}
