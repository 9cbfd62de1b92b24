import Foundation
import HubCore
import HubRules

/// A manuscript in Markdown, mostly as pandoc made it of a word processor's file. An empty paragraph is a line with one kept space.
package struct ConvertedText {
    private struct Piece {
        var level = Int.max
        var name: Title?
        var lines: [Substring] = []

        var isEmpty: Bool { lines.allSatisfy(\.isBlank) }
    }

    private static let fewestWordsOfProse = 50
    private static let mostWordsInSentence = 50

    private let lines: [Substring]

    package init(_ markdown: String) { lines = Self.withOurMarks(markdown.lines) }

    /// For Markdown as someone wrote it. Nil if it has boxes to tick, or if most of its words are not in running text.
    package init?(prose markdown: String) {
        let item = TaskFile.listItem
        var words = 0
        var runningWords = 0
        var sentences = 0
        for line in TaskFile.withoutFrontMatter(markdown).split(whereSeparator: \.isNewline) {
            let bullet = line.drop(while: \.isWhitespace).prefixMatch(of: item)
            guard bullet?.1 == nil else { return nil }
            let own = line.split(whereSeparator: \.isWhitespace)
            words += own.count
            guard bullet == nil, line.first.map("# \t|".contains) == false else { continue }
            runningWords += own.count
            sentences += own.count { $0.suffix(3).contains(where: ".!?…".contains) }
        }
        guard runningWords >= Self.fewestWordsOfProse, runningWords * 2 > words,
            sentences * Self.mostWordsInSentence >= runningWords
        else { return nil }
        lines = TextEdit.withPlainLineEnds(markdown).lines
    }

    /// One text for each heading. Where headings hold others, they are parts, and those are chapters.
    package func texts(as form: TextForm, named name: Title) -> [ImportedText] {
        var pieces = pieces(form: form)
        // What is private goes with the first text.
        var preface = ""
        if pieces.count > 1, form.publicPart(of: pieces[0].lines.joined(separator: "\n")).isBlank {
            preface = pieces.removeFirst().lines.joined(separator: "\n").withoutBlankEnds
        }
        let top = pieces.map(\.level).min()
        let hasParts = Set(pieces.map(\.level)).subtracting([.max]).count > 1 && pieces.count { $0.level == top } > 1
        var part: [Title] = []
        var texts: [ImportedText] = []
        for (index, piece) in pieces.enumerated() {
            let holdsNext = piece.name != nil && pieces.dropFirst(index + 1).first?.level ?? 0 > piece.level
            if piece.level == top { part = hasParts && holdsNext ? [piece.name ?? name] : [] }
            guard !piece.isEmpty || (piece.name != nil && !holdsNext) else { continue }
            let body = [texts.isEmpty ? preface : "", Self.body(of: piece.lines, as: form)].filter { !$0.isEmpty }
            var text = ImportedText(name: piece.name ?? name, body: body.joined(separator: "\n\n"))
            // In a part, a chapter is a folder, or its name would be taken for a scene's.
            text.folders = part + (part.isEmpty || form == .verse || holdsNext ? [] : [text.name])
            texts.append(text)
        }
        return texts
    }

    private func pieces(form: TextForm) -> [Piece] {
        let levels = Set(lines.compactMap { Self.heading(in: $0)?.level }).sorted()
        var pieces = [Piece()]
        for line in lines {
            if let heading = Self.heading(in: line), levels.prefix(2).contains(heading.level) {
                pieces.append(Piece(level: heading.level, name: Self.name(heading.text)))
            } else if levels.isEmpty && form == .prose && Self.isChapterLine(line) {
                pieces.append(Piece(level: 1, name: Self.name(line)))
            } else {
                pieces[pieces.count - 1].lines.append(line)
            }
        }
        return pieces
    }

    private static func name(_ heading: Substring) -> Title {
        let words = Prose.plain("# " + heading).replacing(MarkdownSource.keptSpace, with: " ")
        return words.allSatisfy("* ".contains) ? .untitled : Title(shortening: words) ?? .untitled
    }

    private static func heading(in line: Substring) -> (level: Int, text: Substring)? {
        let marks = line.prefix { $0 == "#" }
        return marks.isEmpty || line[marks.endIndex...].first != " "
            ? nil : (marks.count, line.dropFirst(marks.count + 1))
    }

    /// Many manuscripts have their headings only centred or in bold.
    private static func isChapterLine(_ line: Substring) -> Bool {
        guard line.utf8.count < 120 else { return false }
        let words = Prose.plain(String(line)).lowercased().trimmingCharacters(in: .whitespaces)
        return words.wholeMatch(
            of: /(chapter|глава) [\w-]+([.:] ?[^.]*)?|[\w-]+[ -]тарау|prologue|epilogue|пролог|эпилог/) != nil
    }

    /// Here a hyphen starts speech and a star a list, and a line break needs no mark.
    private static func withOurMarks(_ lines: [Substring]) -> [Substring] {
        // Pandoc takes an indented paragraph for a quotation, and in some files all are indented.
        let isAllIndented = lines.count { $0.hasPrefix("> ") } * 2 > lines.count { !$0.isBlank && $0 != ">" }
        var followsBreak = false
        return lines.map { typed in
            let startsBlock = !followsBreak
            var line = isAllIndented && typed.first == ">" ? typed.dropFirst(2) : typed
            followsBreak = line.hasSuffix("  ") || (line.hasSuffix("\\") && !line.hasSuffix("\\\\"))
            if followsBreak { line = line.dropLast(line.last == " " ? 2 : 1) }
            let isRule = line.utf8.count >= 3 && line.allSatisfy { $0 == "-" }
            if isRule
                || (line.utf8.count < 40
                    && MarkdownSource.isSceneBreak(line.filter { $0 != "\\" && !$0.isWhitespace }[...]))
            {
                return "* * *"
            }
            let indent = line.prefix { $0 == " " }
            let rest = line[indent.endIndex...]
            if startsBlock && rest.hasPrefix("- ") { return indent + "* " + rest.dropFirst(2).drop { $0 == " " } }
            return rest.hasPrefix("\\- ") ? indent + rest.dropFirst() : line
        }
    }

    private static func body(of lines: [Substring], as form: TextForm) -> String {
        let paragraphs = lines.split(whereSeparator: \.isEmpty).map { $0.joined(separator: "\n") }
        let text =
            switch form {
            case .verse: verse(paragraphs)
            case .screenplay: script(paragraphs.filter { !$0.isBlank })
            case .prose, .note: paragraphs.filter { !$0.isBlank }.map(withSingleSpaces).joined(separator: "\n\n")
            }
        return text.replacingOccurrences(of: MarkdownSource.keptSpace, with: " ", options: .literal).withoutBlankEnds
    }

    private static func withSingleSpaces(_ paragraph: String) -> String {
        guard paragraph.unicodeScalars.contains("\u{2008}") else { return paragraph }
        return paragraph.lines.map { $0.split { $0 == "\u{2008}" }.joined(separator: " ") }.joined(separator: "\n")
    }

    /// A paragraph is a stanza if any has line breaks. Otherwise it is a line, and an empty one parts the stanzas.
    private static func verse(_ paragraphs: [String]) -> String {
        let indented = paragraphs.map { paragraph in
            paragraph.lines.map { $0 == ">" ? "" : $0.hasPrefix("> ") ? "    " + $0.dropFirst(2) : withBareNumber($0) }
        }
        guard !indented.contains(where: { $0.count > 1 && $0[0].first != " " }) else {
            return indented.map { $0.joined(separator: "\n") }.filter { !$0.isBlank }.joined(separator: "\n\n")
        }
        return indented.flatMap { $0.filter { !$0.isEmpty } }.map { line in
            line.isBlank ? "" : Footnotes.label(ofNote: line) == nil ? line : "\n" + line
        }.joined(separator: "\n")
    }

    /// A poem has no lists, so a number at the start of a line needs no escaping.
    private static func withBareNumber(_ line: Substring) -> Substring {
        let number = line.prefix { $0.isASCII && $0.isNumber }
        return number.isEmpty || !line[number.endIndex...].hasPrefix("\\.")
            ? line : number + line[number.endIndex...].dropFirst()
    }

    /// A name in capitals is joined to what is said under it.
    private static func script(_ paragraphs: [String]) -> String {
        var text = ""
        var isSpeechToCome = false
        for paragraph in paragraphs.map({ $0.replacing("<u>", with: "_").replacing("</u>", with: "_") }) {
            text += (text.isEmpty ? "" : isSpeechToCome ? "\n" : "\n\n") + paragraph
            let isBracketed = paragraph.first == "(" && paragraph.last == ")"
            let mayBeName = paragraph.count < 40 && !":.!".contains(paragraph.last ?? ".")
            isSpeechToCome =
                isSpeechToCome
                ? isBracketed : mayBeName && Screenplay.lines(of: paragraph + "\n…").first?.kind == .character
        }
        return text
    }
}
