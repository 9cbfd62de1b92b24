import Foundation

/// New text for a field of several paragraphs, with the text that the writer started from where that is known.
public struct TextEdit: Hashable, Sendable {
    public let text: String
    public var base: String?

    public init(_ text: String, base: String? = nil) throws {
        self.text = Self.withPlainLineEnds(text)
        guard self.text.utf8.count <= Limit.textBytes else { throw Refusal(.overLimit(.text)) }
        self.base = base.map(Self.withPlainLineEnds)
    }

    /// The text to store in place of `current`, which someone else may have changed meanwhile.
    public func applied(to current: String) -> String {
        base.map { TextMerge.merge(base: $0, theirs: current, mine: text) } ?? text
    }

    package static func withPlainLineEnds(_ text: String) -> String {
        text.replacingOccurrences(of: "\r\n", with: "\n", options: .literal)
            .replacingOccurrences(of: "\r", with: "\n", options: .literal)
            .replacingOccurrences(of: "\0", with: "", options: .literal)
    }
}
