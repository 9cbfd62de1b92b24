import Foundation
import HubCore
import HubRules

/// A book as pandoc's own JSON. Nothing that was typed is read by pandoc, so none of it can name a file or become markup.
package struct PandocTree {
    package enum Target {
        case docx, epub
    }

    private let design: BookDesign
    private let target: Target
    private var book: Book { design.book }
    /// Those of the scene that is being written, by their numbers.
    private var notes: [Int: Markdown] = [:]
    private var form = TextForm.prose

    package init(_ design: BookDesign, for target: Target) {
        self.design = design
        self.target = target
    }

    /// `version` is that of the tree which the installed pandoc reads.
    package mutating func document(version: JSON) -> JSON {
        var blocks = target == .docx ? titlePage : []
        for section in book.sections { blocks += self.blocks(of: section) }
        var facts = ["lang": book.language.rawValue]
        if target == .epub {
            facts["title"] = book.title
            facts["author"] = book.author
            facts["toc-title"] = design.words.contents
            facts["identifier"] = "urn:uuid:\(book.setup.projectID.text)"
        }
        return [
            "pandoc-api-version": version, "blocks": .array(blocks),
            "meta": .object(facts.mapValues { node("MetaString", .string($0)) }),
        ]
    }

    /// Pandoc takes paragraphs in these four styles for facts about a book, so they do not come back as its words.
    private var titlePage: [JSON] {
        let line = { (style: String, text: String) in styled(style, [node("Para", [string(text)])]) }
        let title = [
            line("Title", design.isBound ? book.title : book.title.uppercased()),
            line("Author", design.isBound ? book.author : design.words.byline),
        ]
        let contact = design.contactLines.map { line("Abstract", $0) }
        let parts =
            design.isBound
            ? title : book.isScreenplay ? title + contact : [line("Date", design.words.length)] + contact + title
        return parts + [node("RawBlock", ["openxml", .string(WordTemplate(design).endOfTitlePage)])]
    }

    private mutating func blocks(of section: Book.Section) -> [JSON] {
        let level = section.kind != .part && book.hasParts ? 2 : 1
        var blocks = section.title.map { [heading(Markdown(title: $0), level: level)] } ?? []
        for (index, scene) in section.scenes.enumerated() {
            form = scene.form
            if let title = scene.title {
                blocks.append(heading(Markdown(title: title), level: 3))
            } else if index > 0 && form != .screenplay {
                blocks.append(sceneBreak)
            }
            blocks += form == .screenplay ? script(scene.text) : text(Markdown(scene.text, as: form))
        }
        return blocks
    }

    private mutating func text(_ markdown: Markdown) -> [JSON] {
        notes = [:]
        for block in markdown.children {
            if case .note(let number) = block.kind { notes[number] = block }
        }
        return blocks(in: markdown)
    }

    private mutating func script(_ text: String) -> [JSON] {
        let lines = Screenplay.lines(of: text)
        return lines.indices.compactMap { index in
            let line = lines[index]
            if line.kind == .pageBreak { return node("RawBlock", ["openxml", .string(WordTemplate.pageBreak)]) }
            guard line.kind != .blank else { return nil }
            let continuesAction = line.kind == .action && index > 0 && lines[index - 1].kind != .blank
            let words = inlines(in: Markdown(ScreenplayRow.letters(of: line.text)))
            return styled(continuesAction ? "More Action" : line.kind.styleName, [node("Para", words)])
        }
    }

    private mutating func blocks(in parent: Markdown) -> [JSON] {
        parent.children.flatMap { block -> [JSON] in
            switch block.kind {
            case .note: return []
            case .rule: return [sceneBreak]
            // Only parts and chapters start a page.
            case .heading(let level): return [heading(block, level: max(3, level))]
            case .quote: return [node("BlockQuote", .array(blocks(in: block)))]
            case .code(let text, _): return [node("CodeBlock", [attributes(), .string(text)])]
            case .text(let text): return [node("Para", [string(text)])]
            case .list(let start): return [list(block, from: start)]
            case .table: return block.children.map { node("Para", row($0)) }
            case .paragraph where form == .verse: return [styled("Verse", [node("Para", inlines(in: block))])]
            default: return [node("Para", inlines(in: block))]
            }
        }
    }

    private mutating func list(_ list: Markdown, from start: Int?) -> JSON {
        let items = JSON.array(list.children.map { .array(blocks(in: $0)) })
        guard let start else { return node("BulletList", items) }
        return node("OrderedList", [[start.json, ["t": "Decimal"], ["t": "Period"]], items])
    }

    private mutating func row(_ row: Markdown) -> JSON {
        let cells = row.children.map { [node("Span", [attributes(), inlines(in: $0)])] }
        return .array(Array(cells.joined(separator: [string(" | ")])))
    }

    private mutating func inlines(in parent: Markdown) -> JSON {
        .array(
            parent.children.map { inline in
                switch inline.kind {
                case .text(let text): string(text)
                case .code(let text, _): node("Code", [attributes(), .string(text)])
                case .lineBreak: ["t": "LineBreak"]
                case .bold: node("Strong", inlines(in: inline))
                case .italic: node("Emph", inlines(in: inline))
                case .underline: node("Underline", inlines(in: inline))
                case .struck: node("Strikeout", inlines(in: inline))
                case .noteMark(let number): note(number)
                case .link(let address) where !address.hasPrefix("/"):
                    node("Link", [attributes(), inlines(in: inline), [.string(address), ""]])
                default: node("Span", [attributes(), inlines(in: inline)])
                }
            })
    }

    /// A note that is referred to again is printed only the first time.
    private mutating func note(_ number: Int) -> JSON {
        guard let note = notes.removeValue(forKey: number) else { return node("Superscript", [string("*")]) }
        return node("Note", .array(note.children.map { node("Para", inlines(in: $0)) }))
    }

    private mutating func heading(_ words: Markdown, level: Int) -> JSON {
        node("Header", [level.json, attributes(), inlines(in: words)])
    }

    private var sceneBreak: JSON {
        styled("Scene Break", [node("Para", [string(target == .epub ? "* * *" : design.sceneBreak)])])
    }

    /// An e-book would run spaces together, and XML has no way to hold control characters.
    private func string(_ text: String) -> JSON {
        let clean = String(
            text.unicodeScalars.filter { ($0.value >= 32 || $0 == "\t" || $0 == "\n") && $0.value & 0xFFFE != 0xFFFE })
        guard target == .epub, form == .verse || form == .screenplay else { return node("Str", .string(clean)) }
        let kept = clean.replacingOccurrences(of: "  ", with: "\u{A0}\u{A0}", options: .literal)
        return node("Str", .string(kept == " " ? "\u{A0}" : kept))
    }

    private func styled(_ style: String, _ blocks: [JSON]) -> JSON {
        let name = JSON.string(style.lowercased().replacing(" ", with: "-"))
        let marks: JSON = target == .docx ? ["", [], [["custom-style", .string(style)]]] : ["", [name], []]
        return node("Div", [marks, .array(blocks)])
    }

    private func attributes() -> JSON { ["", [], []] }

    private func node(_ type: String, _ content: JSON) -> JSON { ["t": .string(type), "c": content] }
}

extension Screenplay.Kind {
    /// As screenwriters' programs name them.
    var styleName: String { self == .heading ? "Scene Heading" : rawValue.capitalized }
}
