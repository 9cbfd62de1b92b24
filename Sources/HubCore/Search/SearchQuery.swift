import Foundation

/// What was typed in the search box. Any text is a valid query.
public struct SearchQuery: Sendable {
    /// Words that must stand next to each other. The last may be unfinished, unless they were put in quotes.
    public struct Term: Sendable {
        public let text: String
        public let isQuoted: Bool
        /// `text` without the ending of its last word, with which that word's other forms start too.
        package let stem: String

        public var words: [String] { text.split(separator: " ").map(String.init) }
    }

    public let terms: [Term]
    public let folded: String
    private let typed: String
    private let words: [(text: String, isWhole: Bool)]

    public init(_ input: String) { self.init(input) { $0 } }

    /// `stem` takes the ending off a word.
    package init(_ input: String, stem: (String) -> String) {
        let text = String(input.unicodeScalars.prefix(Limit.titleCharacters))
        typed = text.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
        folded = SearchWord.indexText(text)
        let parts = text.split(omittingEmptySubsequences: false) { "\"“”„«»".contains($0) }
        // A quote that is still open is being typed, so its last word may be unfinished.
        let all = parts.enumerated().flatMap { index, part in
            (index % 2 == 1 ? [part] : part.split(whereSeparator: \.isWhitespace))
                .map { typed in
                    let text = SearchWord.indexText(String(typed))
                    let isQuoted = index % 2 == 1 && index < parts.count - 1
                    let stem = isQuoted ? text : SearchWord.indexText(stem(String(typed)))
                    return Term(
                        text: text, isQuoted: isQuoted, stem: text.hasPrefix(stem) && stem.count >= 3 ? stem : text)
                }
        }
        terms = Array(all.filter { !$0.text.isEmpty }.prefix(16))
        words = terms.flatMap { term in
            ((term.stem == term.text ? [] : term.stem.split(separator: " ").map(String.init)) + term.words).map {
                ($0, term.isQuoted)
            }
        }
    }

    /// Higher for a title that is closer to what was typed, signs such as the pluses of "C++" included.
    public func closeness(to title: String) -> Int {
        let words = SearchWord.indexText(title)
        let isWhole = " \(words) ".byteRange(of: " \(folded) ") != nil
        return (words == folded ? 8 : 0) + (title.lowercased().byteRange(of: typed) != nil ? 4 : 0) + (isWhole ? 2 : 0)
            + (words.hasPrefix(folded) ? 1 : 0)
    }

    /// What is typed with its last word finished, in the ways that these titles finish it.
    public func completions(from titles: [String], limit: Int) -> [String] {
        guard let last = words.last, !last.isWhole,
            let start = typed.split(whereSeparator: \.isWhitespace).last?.startIndex
        else { return [] }
        var found: [String] = []
        for title in titles {
            SearchWord.scan(title) { word in
                let whole = typed[..<start] + title[word.range].lowercased()
                if word.folded.hasPrefix(last.text) && word.folded != last.text && !found.contains(String(whole)) {
                    found.append(String(whole))
                }
                return true
            }
        }
        return Array(found.prefix(limit))
    }

    /// `text` in pieces, with the matches marked.
    public func marking(_ text: String, insideWords: Bool = false) -> [MarkedText] {
        var pieces: [MarkedText] = []
        var next = text.startIndex
        let slice = { (range: Range<String.Index>) in String(text.unicodeScalars[range]) }
        SearchWord.scan(text) { word in
            guard let match = match(in: word, of: text) ?? (insideWords ? match(inside: word, of: text) : nil) else {
                return true
            }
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
        let length = words.filter { $0.isWhole ? word.folded == $0.text : word.folded.utf8.starts(with: $0.text.utf8) }
            .map(\.text.utf8.count).max()
        return length.map { letters(0..<$0, of: word, in: text) }
    }

    private func match(inside word: SearchWord, of text: String) -> Range<String.Index>? {
        words.lazy.filter { !$0.isWhole && $0.text.count >= 3 }.compactMap { word.folded.byteRange(of: $0.text) }
            .first.map { letters($0, of: word, in: text) }
    }

    /// The letters of a word as it was written that give these bytes of its folded form.
    private func letters(_ bytes: Range<Int>, of word: SearchWord, in text: String) -> Range<String.Index> {
        let isPlain = text.utf8[word.range].allSatisfy { $0 < 128 }
        let bounds = [bytes.lowerBound, bytes.upperBound].map { length in
            if isPlain { return text.utf8.index(word.range.lowerBound, offsetBy: length) }
            var covered = 0
            let letters = text[word.range].prefix { letter in
                defer { covered += SearchWord.indexText(String(letter)).utf8.count }
                return covered < length
            }
            return max(word.range.lowerBound, min(letters.endIndex, word.range.upperBound))
        }
        return bounds[0]..<bounds[1]
    }
}

public struct MarkedText: Hashable, Sendable {
    public let text: String
    public let isMatch: Bool
}

extension String {
    /// The standard searches took a third of the time of a page of results.
    fileprivate func byteRange(of part: String) -> Range<Int>? {
        var text = self
        var part = part
        return text.withUTF8 { text in
            part.withUTF8 { part in
                guard part.count <= text.count else { return nil }
                return (0...text.count - part.count).first { text[$0..<$0 + part.count].elementsEqual(part) }.map {
                    $0..<$0 + part.count
                }
            }
        }
    }
}
