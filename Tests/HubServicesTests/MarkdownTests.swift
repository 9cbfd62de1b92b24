import Foundation
import HubCore
import HubFormats
import HubRules
import Synchronization
import Testing

private func kinds(in node: Markdown) -> [Markdown.Kind] { [node.kind] + node.children.flatMap(kinds) }

@Test func `texts that are read at once come out as each does alone`() {
    let text = String(repeating: "Some ~~struck~~ words and www.example.com\n\n", count: 300)
    let alone = kinds(in: Markdown(text))
    let wrong = Mutex(0)
    DispatchQueue.concurrentPerform(iterations: 240) { _ in
        if kinds(in: Markdown(text)) != alone { wrong.withLock { $0 += 1 } }
    }
    #expect(alone.contains(.struck))
    #expect(wrong.withLock { $0 } == 0)
}

/// Blocks with their words, and a slash for a line break.
private func blocks(_ text: String, as form: TextForm) -> [String] {
    Markdown(text, as: form).children.map { block in
        kinds(in: block).map { kind in
            switch kind {
            case .text(let text): text
            case .lineBreak: "/"
            case .paragraph, .item: ""
            default: "<\(kind)>"
            }
        }.joined()
    }
}

@Test func `in prose each line is a paragraph, and speech and years are no lists`() {
    let text = "\tOne.\n- Wait, she said\n1984. A year.\n---\n* a\n\nTwo[^a]\n\n[^a]: Note\n\n[^b]: Unused"
    #expect(
        blocks(text, as: .prose) == [
            "One.", "- Wait, she said", "1984. A year.", "<rule>", "<list(start: nil)>a", "Two<noteMark(1)>",
            "[^b]: Unused",
            "<note(1)>Note",
        ])
}

@Test func `prose that was wrapped at a fixed width is one paragraph`() {
    let line = "The water had gone out so far that it was only a rumour, a bright"
    #expect(blocks("\(line)\nline.\n\nOne\ntwo", as: .prose) == ["\(line) line.", "One", "two"])
}

@Test func `a poem keeps its indents, its gaps and its empty lines`() {
    let poem = "edge\n        eight *in*\na      gap\n- Wait\n-\n\n\n1. two\n> three"
    #expect(blocks(poem, as: .verse) == ["edge/        eight <italic>in/a      gap/- Wait/-", " /1. two/> three"])
}

private func imported(_ markdown: String, as form: TextForm = .prose) -> [String] {
    ConvertedText(markdown).texts(as: form, named: .untitled).map { text in
        (text.folders + [text.name]).map(\.text).joined(separator: "/") + ": " + text.body
    }
}

@Test(arguments: [
    ("Intro\n\n# One\n\n\\- Hi\n\n\\#\n\n- item", ["Untitled: Intro", "One: - Hi\n\n* * *\n\n* item"]),
    ("# Salt Road\n\n## One\n\nA\n\n## Two\n\nB", ["One: A", "Two: B"]),
    ("# I\n\n## One\n\nA\n\n# II\n\n## Two\n\nB\n\n# End\n\nC", ["I/One/One: A", "II/Two/Two: B", "End: C"]),
    (
        "**Chapter One**\n\nChapter two was dull. So.\n\nГлава 2\n\nB",
        ["Chapter One: Chapter two was dull. So.", "Глава 2: B"]
    ),
    ("> A\n>\n> B", ["Untitled: A\n\nB"]),
])
func `a converted file is split at its headings`(markdown: String, texts: [String]) {
    #expect(imported(markdown) == texts)
}

@Test func `a poem that was typed a paragraph to a line keeps its stanzas`() {
    #expect(
        imported("one\n\n\u{2008}\u{2008}two\n\n\u{2008}\n\nthree", as: .verse) == ["Untitled: one\n  two\n\nthree"])
}

@Test(arguments: [
    (#"{\ansicpg1251 \'cf\'b8}"#, #"{\ansicpg1251 \u1055 ?\u1105 ?}"#),
    (#"{{\f1\fcharset204 A;}\'e9{\f1\'e9}\u1081\'3f}"#, #"{{\f1\fcharset204 A;}\u233 ?{\f1\u1081 ?}\u1081\'3f}"#),
    (
        #"{{\stylesheet{\s2 Heading 1;}}\s2 A{\*\footnote B}}"#,
        #"{{\stylesheet{\s2 Heading 1;}}\s2\outlinelevel0 A{\footnote B}}"#
    ),
])
func `RTF is given to pandoc in Unicode, with its headings and footnotes`(source: String, prepared: String) throws {
    #expect(String(decoding: try RichText(Array(source.utf8)).bytes, as: UTF8.self) == prepared)
}
