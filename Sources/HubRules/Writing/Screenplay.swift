/// A script in Fountain (fountain.io), read line by line. Scene headings may also start as they do in Russian and Kazakh.
package enum Screenplay {
    package enum Kind: String, Sendable {
        case blank, heading, action, character, parenthetical, dialogue, transition, centered, pageBreak
        /// A section or a synopsis, which is not printed.
        case aside

        var isOfSpeech: Bool { self == .character || self == .parenthetical || self == .dialogue }
    }

    package struct Line: Equatable, Sendable {
        package let kind: Kind
        /// Without the mark that forces its kind.
        package let text: String
    }

    private static let headingStarts = [
        "INT", "EXT", "EST", "INT./EXT", "INT/EXT", "I/E", "ИНТ", "НАТ", "ЭКСТ", "ПАВ", "ІШКІ", "СЫРТҚЫ",
    ]

    /// One for each line of the text.
    package static func lines(of text: String) -> [Line] {
        let source = text.lines
        var lines: [Line] = []
        for (index, typed) in source.enumerated() {
            let isLast = index + 1 == source.count || source[index + 1].isBlank
            lines.append(read(typed, after: lines.last?.kind ?? .blank, isLastOfParagraph: isLast))
        }
        return lines
    }

    static func isAside(_ line: Substring) -> Bool { line.first == "#" || (line.first == "=" && !isPageBreak(line)) }

    private static func isPageBreak(_ line: Substring) -> Bool { line.utf8.count >= 3 && line.allSatisfy { $0 == "=" } }

    private static func read(_ typed: Substring, after previous: Kind, isLastOfParagraph: Bool) -> Line {
        let text = typed.trimmed { $0.isWhitespace }
        if text.isEmpty { return Line(kind: previous.isOfSpeech && typed == "  " ? .dialogue : .blank, text: "") }
        if isPageBreak(text[...]) { return Line(kind: .pageBreak, text: "") }
        if isAside(typed) { return Line(kind: .aside, text: text) }
        if previous.isOfSpeech {
            let isBracketed = text.first == "(" && text.last == ")"
            return Line(kind: isBracketed ? .parenthetical : .dialogue, text: text.trimmed { $0 == "~" })
        }
        if let forced = forced(text) { return forced }
        guard previous == .blank || previous == .aside || previous == .pageBreak else {
            return Line(kind: .action, text: String(typed))
        }
        if isHeading(text) { return heading(text) }
        let name = text.prefix { $0 != "(" }
        guard name.contains(where: { $0.isUppercase }), !name.contains(where: { $0.isLowercase }) else {
            return Line(kind: .action, text: String(typed))
        }
        if !isLastOfParagraph { return character(text) }
        return Line(kind: text.last == ":" && text != "FADE IN:" ? .transition : .action, text: text)
    }

    private static func forced(_ text: String) -> Line? {
        let rest = text.dropFirst().trimmed { $0.isWhitespace }
        return switch text.first {
        case "!", "~": Line(kind: .action, text: rest)
        case "@": character(rest)
        case ".": text.dropFirst().first.map { $0.isLetter || $0.isNumber } == true ? heading(rest) : nil
        case ">" where rest.last == "<": Line(kind: .centered, text: rest.dropLast().trimmed { $0.isWhitespace })
        case ">": Line(kind: .transition, text: rest)
        default: nil
        }
    }

    private static func isHeading(_ text: String) -> Bool {
        let start = text.prefix(10).uppercased()
        return headingStarts.contains { start.starts(with: $0 + ".") || start.starts(with: $0 + " ") }
    }

    /// A scene's own number, such as `#12A#`, goes in front.
    private static func heading(_ text: String) -> Line {
        guard text.last == "#", let mark = text.dropLast().lastIndex(of: "#") else {
            return Line(kind: .heading, text: text.uppercased())
        }
        let number = text[mark...].trimmed { $0 == "#" }
        return Line(kind: .heading, text: (number + " " + text[..<mark].trimmed { $0 == " " }).uppercased())
    }

    /// Two who speak at once are set one after the other.
    private static func character(_ text: String) -> Line {
        Line(kind: .character, text: text.trimmed { $0 == "^" || $0 == " " })
    }
}
