import Foundation

/// What was typed in the search box. Any text is a valid query.
public struct SearchQuery: Sendable {
    /// Each term is words that must stand next to each other, the last of them perhaps unfinished.
    public let terms: [[String]]
    private let typed: String
    private let folded: String

    public init(_ input: String) {
        let text = String(input.unicodeScalars.prefix(Limit.titleCharacters))
        typed = text.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
        folded = SearchWord.indexText(text)
        terms = text.split(whereSeparator: \.isWhitespace).prefix(16)
            .map { SearchWord.indexText(String($0)).split(separator: " ").map(String.init) }
            .filter { !$0.isEmpty }
    }

    /// Higher for a title that is closer to what was typed, signs such as the pluses of "C++" included.
    public func closeness(to title: String) -> Int {
        let words = SearchWord.indexText(title)
        let isWhole = " \(words) ".contains(" \(folded) ")
        return (words == folded ? 8 : 0) + (title.lowercased().contains(typed) ? 4 : 0) + (isWhole ? 2 : 0)
            + (words.hasPrefix(folded) ? 1 : 0)
    }

    /// `text` in pieces, with the matches marked.
    public func marking(_ text: String) -> [MarkedText] {
        var pieces: [MarkedText] = []
        var next = text.startIndex
        let slice = { (range: Range<String.Index>) in String(text.unicodeScalars[range]) }
        SearchWord.scan(text) { word in
            guard let match = match(in: word, of: text) else { return true }
            if next < match.lowerBound {
                pieces.append(MarkedText(text: slice(next..<match.lowerBound), isMatch: false))
            }
            pieces.append(MarkedText(text: slice(match), isMatch: true))
            next = match.upperBound
            return true
        }
        if next < text.endIndex { pieces.append(MarkedText(text: slice(next..<text.endIndex), isMatch: false)) }
        return pieces
    }

    /// A line's worth of `text` around its first match, or nothing if it has none.
    public func excerpt(from text: String) -> [MarkedText] {
        var found: String.Index?
        SearchWord.scan(text) { word in
            found = match(in: word, of: text)?.lowerBound
            return found == nil
        }
        guard let found else { return [] }
        var lead = text[..<found].suffix(30)
        if lead.startIndex > text.startIndex { lead = lead.drop { !$0.isWhitespace }.dropFirst() }
        let rest = text[found...].prefix(110)
        let line = (lead + rest).split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return marking(
            (lead.startIndex > text.startIndex ? "…" : "") + line + (rest.endIndex < text.endIndex ? "…" : ""))
    }

    /// The start of `word` that the query spells.
    private func match(in word: SearchWord, of text: String) -> Range<String.Index>? {
        let length = terms.joined().filter { word.folded.utf8.starts(with: $0.utf8) }.map(\.utf8.count).max()
        guard let length else { return nil }
        var covered = 0
        let letters = text[word.range].prefix { letter in
            defer { covered += SearchWord.indexText(String(letter)).utf8.count }
            return covered < length
        }
        return word.range.lowerBound..<max(word.range.lowerBound, min(letters.endIndex, word.range.upperBound))
    }
}

public struct MarkedText: Hashable, Sendable {
    public let text: String
    public let isMatch: Bool
}
