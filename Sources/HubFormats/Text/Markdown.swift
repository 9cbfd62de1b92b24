internal import CMarkdown
import Foundation
import HubCore
import HubRules

/// A text as cmark-gfm reads it. There is no node for HTML: but for `<u>`, whatever looks like it stays text.
package struct Markdown: Sendable {
    package enum Kind: Equatable, Sendable {
        case document, paragraph, quote, rule, table, row, cell, lineBreak, bold, italic, underline, struck
        case heading(level: Int)
        /// With no start, it has bullets.
        case list(start: Int?)
        /// `line` counts from 0, in the text as it is stored.
        case item(isTicked: Bool?, line: Int)
        case text(String)
        case code(String, isBlock: Bool)
        /// Only to the web, to mail or a phone, or to a page of the app.
        case link(String)
        /// Footnotes are numbered from 1 as they are referred to, and stand at the end.
        case noteMark(Int)
        case note(Int)
    }

    package let kind: Kind
    package private(set) var children: [Markdown] = []

    package init(_ text: String, as form: TextForm = .note) {
        let root = Self.parse(MarkdownSource(text, form: form).text)
        defer { cmark_node_free(root) }
        var blocks = Self.nodes(in: root, depth: 0)
        let notes = blocks.indices.filter { blocks[$0].kind == .note(0) }
        for (number, index) in zip(1..., notes) {
            blocks[index] = Markdown(kind: .note(number), children: blocks[index].children)
        }
        switch form {
        case .prose: blocks = blocks.flatMap(\.withLinesAsParagraphs)
        case .verse: blocks = blocks.map(\.withSpacesBack)
        case .note, .screenplay: break
        }
        self.init(kind: .document, children: blocks)
    }

    /// A row of a script.
    package init(_ letters: [ScreenplayRow.Letter]) {
        var runs: [(styles: [Kind], text: String)] = []
        for letter in letters {
            let styles: [Kind?] = [
                letter.isBold ? .bold : nil, letter.isItalic ? .italic : nil, letter.isUnderlined ? .underline : nil,
            ]
            if runs.last?.styles != styles.compactMap(\.self) { runs.append((styles.compactMap(\.self), "")) }
            runs[runs.count - 1].text.append(letter.character)
        }
        self.init(
            kind: .document,
            children: runs.map { run in
                run.styles.reduce(Markdown(kind: .text(run.text))) { Markdown(kind: $1, children: [$0]) }
            })
    }

    /// The words of a heading, with their emphasis.
    package init(title: String) {
        self.init(kind: .document, children: Markdown("# \(title) #").children.flatMap(\.children))
    }

    private var withLinesAsParagraphs: [Markdown] {
        guard kind == .paragraph else { return [self] }
        return children.split { $0.kind == .lineBreak }.map { Markdown(kind: .paragraph, children: Array($0)) }
    }

    private var withSpacesBack: Markdown {
        guard case .text(let text) = kind else { return Markdown(kind: kind, children: children.map(\.withSpacesBack)) }
        return Markdown(
            kind: .text(text.replacingOccurrences(of: MarkdownSource.keptSpace, with: " ", options: .literal)))
    }

    /// While it parses, cmark-gfm changes tables that all its parsers share.
    private static let parsing = NSLock()

    private static func parse(_ source: String) -> OpaquePointer? {
        parsing.withLock {
            cmark_gfm_core_extensions_ensure_registered()
            let parser = cmark_parser_new(
                CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE | CMARK_OPT_FOOTNOTES)
            defer { cmark_parser_free(parser) }
            for name in ["table", "strikethrough", "autolink", "tasklist"] {
                cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
            }
            cmark_parser_feed(parser, source, source.utf8.count)
            return cmark_parser_finish(parser)
        }
    }

    private init(kind: Kind, children: [Markdown] = []) {
        self.kind = kind
        self.children = children
    }

    private static func nodes(in parent: OpaquePointer?, depth: Int) -> [Markdown] {
        // The last group is the one being added to. `<u>` opens another.
        var groups: [[Markdown]] = [[]]
        let close = { (groups: inout [[Markdown]]) in
            let underlined = Markdown(kind: .underline, children: groups.removeLast())
            groups[groups.count - 1].append(underlined)
        }
        for node in sequence(first: cmark_node_first_child(parent), next: { cmark_node_next($0) }) where node != nil {
            let html = cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE ? literal(of: node) : ""
            if html == "<u>" && groups.count < 3 {
                groups.append([])
            } else if html == "</u>" && groups.count > 1 {
                close(&groups)
            } else if depth >= Limit.nestingDepth {
                groups[groups.count - 1].append(Markdown(kind: .text(flatText(of: node))))
            } else if cmark_node_get_type(node) == CMARK_NODE_TEXT {
                groups[groups.count - 1] += withLooseBold(literal(of: node))
            } else {
                let children = nodes(in: node, depth: depth + 1)
                groups[groups.count - 1] += kind(of: node).map { [Markdown(kind: $0, children: children)] } ?? children
            }
        }
        while groups.count > 1 { close(&groups) }
        return groups[0]
    }

    /// Markdown leaves the stars as text when bold ends in a space, or in Chinese punctuation. The writer meant bold.
    private static func withLooseBold(_ text: String) -> [Markdown] {
        guard text.contains("**") else { return [Markdown(kind: .text(text))] }
        var nodes: [Markdown] = []
        var next: String.Index = text.startIndex
        for match in text.matches(of: /\*\*([^\s*][^*]*)\*\*/) {
            nodes += [
                Markdown(kind: .text(String(text[next..<match.range.lowerBound]))),
                Markdown(kind: .bold, children: [Markdown(kind: .text(String(match.1)))]),
            ]
            next = match.range.upperBound
        }
        return nodes + [Markdown(kind: .text(String(text[next...])))]
    }

    /// Nil for what only its content is kept of.
    private static func kind(of node: OpaquePointer?) -> Kind? {
        switch String(cString: cmark_node_get_type_string(node)) {
        case _ where cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION: .note(0)
        case _ where cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_REFERENCE: .noteMark(Int(literal(of: node)) ?? 0)
        case "paragraph": .paragraph
        case "block_quote": .quote
        case "thematic_break": .rule
        case "table": .table
        case "table_header", "table_row": .row
        case "table_cell": .cell
        case "softbreak", "linebreak": .lineBreak
        case "strong": .bold
        case "emph": .italic
        case "strikethrough": .struck
        case "heading": .heading(level: Int(cmark_node_get_heading_level(node)))
        case "list":
            .list(
                start: cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? Int(cmark_node_get_list_start(node)) : nil
            )
        case "item": .item(isTicked: nil, line: 0)
        case "tasklist":
            .item(
                isTicked: cmark_gfm_extensions_get_tasklist_item_checked(node),
                line: Int(cmark_node_get_start_line(node)) - 1)
        case "code": .code(literal(of: node), isBlock: false)
        case "code_block": .code(literal(of: node), isBlock: true)
        case "link", "image": safe(String(cString: cmark_node_get_url(node))).map(Kind.link)
        default: .text(literal(of: node))
        }
    }

    private static func safe(_ address: String) -> String? {
        let isOurs = address.wholeMatch(of: /\/[a-z][A-Za-z0-9\/#?=&.\-]*/) != nil
        return isOurs || ["https://", "http://", "mailto:", "tel:"].contains(where: address.lowercased().hasPrefix)
            ? address : (try? WebLink(address))?.text
    }

    private static func literal(of node: OpaquePointer?) -> String {
        cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
    }

    private static func flatText(of node: OpaquePointer?) -> String {
        let walk = cmark_iter_new(node)
        defer { cmark_iter_free(walk) }
        var text = ""
        while cmark_iter_next(walk) != CMARK_EVENT_DONE { text += literal(of: cmark_iter_get_node(walk)) }
        return text
    }
}
