import HubCore
import HubRules

/// A text, rewritten so that Markdown reads it as its writer meant it. A note keeps the numbers of its lines.
struct MarkdownSource {
    /// It stands for a space that Markdown, or pandoc, would drop.
    static let keptSpace = "\u{2008}"

    private var lines: [Substring] = []
    private let form: TextForm

    init(_ text: String, form: TextForm) {
        self.form = form
        let marks = Footnotes.marks(in: text)
        var isFenced = false
        var isInNote = false
        var emptyLines = 0
        for line in form == .prose ? Self.unwrapped(text.lines) : text.lines {
            let indent = line.utf8.prefix { $0 == 32 || $0 == 9 }
            let width = indent.reduce(0) { $0 + ($1 == 9 ? 4 : 1) }
            let rest = Substring(line.utf8.dropFirst(indent.count))
            let label = Footnotes.label(ofNote: line)
            if rest.hasPrefix("```") { isFenced.toggle() }
            isInNote = label.map(marks.contains) ?? (isInNote && (rest.isEmpty || width >= 4))
            if isFenced || isInNote || rest.isEmpty || rest.hasPrefix("```") {
                lines.append(line)
            } else if label != nil {
                // A note that nothing refers to would be dropped.
                lines.append("\\" + line)
            } else {
                add(rest, indentedBy: width, typedAs: line, afterEmptyLines: emptyLines)
            }
            emptyLines = rest.isEmpty ? emptyLines + 1 : 0
        }
    }

    var text: String { lines.joined(separator: "\n") }

    static func isSceneBreak(_ line: Substring) -> Bool {
        line.utf8.count < 20 && ["#", "###", "***", "---", "___", "⁂"].contains(line.filter { $0 != " " })
    }

    private mutating func add(_ rest: Substring, indentedBy width: Int, typedAs line: Substring, afterEmptyLines: Int) {
        let wide = Substring(String(repeating: "\u{2002}", count: width))
        switch form {
        case .note, .screenplay:
            // An indent is an indent, and not the start of computer code.
            lines.append(Self.listMark(of: rest) == nil ? wide + rest : line)
        case _ where Self.isSceneBreak(rest):
            lines += ["", "* * *", ""]
        case .prose:
            let mark = Self.listMark(of: rest)
            let isBox = rest.hasPrefix("- [ ] ") || rest.hasPrefix("- [x] ")
            let isSpeechOrYear = mark.map { ($0 == "-" && !isBox) || $0.count > 3 } ?? false
            // The page gives a paragraph its indent, so one that was typed is not added to it.
            lines.append(isSpeechOrYear ? Self.escaped(rest) : mark != nil ? line : width > 5 ? wide + rest : rest)
        case .verse:
            lines += Array(repeating: Substring(Self.keptSpace), count: max(0, afterEmptyLines - 1))
            let startsBlock = Self.listMark(of: rest) != nil || rest.first == ">" || rest.allSatisfy("-= ".contains)
            let indent = Substring(String(repeating: Self.keptSpace, count: width))
            lines.append(width == 0 && startsBlock ? Self.escaped(rest) : indent + rest.replacing("\t", with: "    "))
        }
    }

    /// A bullet, or a number with its point.
    private static func listMark(of line: Substring) -> Substring? {
        let rest = line.drop { $0.isASCII && $0.isNumber }
        let marks = rest.startIndex == line.startIndex ? "-*+" : ".)"
        guard let mark = rest.first, marks.contains(mark), rest.dropFirst().first?.isWhitespace ?? true else {
            return nil
        }
        return line[...rest.startIndex]
    }

    private static func escaped(_ line: Substring) -> Substring {
        let number = line.prefix { $0.isASCII && $0.isNumber }
        return number + "\\" + line[number.endIndex...]
    }

    /// Joins the lines of a paragraph that another program has broken at a fixed width.
    private static func unwrapped(_ lines: [Substring]) -> [Substring] {
        let paragraphs = lines.split(omittingEmptySubsequences: false, whereSeparator: \.isEmpty).map { paragraph in
            let isWrapped =
                paragraph.dropFirst().contains { $0.first?.isLowercase == true }
                && paragraph.dropLast().allSatisfy { (50...100).contains($0.count) }
            return isWrapped ? [Substring(paragraph.joined(separator: " "))] : Array(paragraph)
        }
        return Array(paragraphs.flatMap { $0 + [""] }.dropLast())
    }
}
