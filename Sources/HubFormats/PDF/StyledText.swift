/// Text for a PDF. What people typed stays text in it.
package struct StyledText: ExpressibleByStringLiteral {
    package enum Emphasis: String {
        case bold = "b"
        case italic = "i"
        case underline = "u"
        case struck = "s"
        case raised = "sup"
        case small
    }

    /// In Pango's markup, which is whole in each of them.
    private var lines: [String]

    package init(_ text: String) {
        let escaped = text.unicodeScalars.map { scalar -> String in
            "&<>".unicodeScalars.contains(scalar)
                ? "&#\(scalar.value);" : scalar.value < 9 || (11..<32).contains(scalar.value) ? " " : String(scalar)
        }
        lines = escaped.split(separator: "\n", omittingEmptySubsequences: false).map { $0.joined() }
    }

    package init(stringLiteral text: String) { self.init(text) }

    package func with(_ emphasis: Emphasis) -> StyledText {
        var styled = self
        styled.lines = lines.map { "<\(emphasis.rawValue)>\($0)</\(emphasis.rawValue)>" }
        return styled
    }

    package static func += (left: inout StyledText, right: StyledText) {
        left.lines[left.lines.count - 1] += right.lines[0]
        left.lines += right.lines.dropFirst()
    }

    var eachLine: [StyledText] {
        lines.map { line in
            var one = self
            one.lines = [line]
            return one
        }
    }

    /// Its markup, a few lines at a time: Pango's time grows with the square of what it is given.
    var pieces: [String] {
        stride(from: 0, to: lines.count, by: 20).map { lines[$0...].prefix(20).joined(separator: "\n") }
    }
}
