/// Finds words in a text, and says what takes their place. Places are counted in UTF-16 units, as an editor does.
package struct Finder: Sendable {
    package struct Match: Equatable, Sendable {
        package let range: Range<Int>
        package let replacement: String
    }

    private let query: String
    private let replacement: String
    private let matchesCase: Bool
    private let needsWholeWords: Bool
    /// For each unit of the query, the two that may stand for it.
    private let wanted: [(UInt16, UInt16)]

    package init(_ query: String, replacement: String, matchesCase: Bool, wholeWords: Bool) {
        self.query = query
        self.replacement = replacement
        self.matchesCase = matchesCase
        needsWholeWords = wholeWords
        wanted = query.utf16.map { unit in
            if unit == 0x27 || unit == 0x2019 { return (0x27, 0x2019) }
            guard !matchesCase, let letter = Unicode.Scalar(unit).map({ String($0) }) else { return (unit, unit) }
            let other = (letter.lowercased() == letter ? letter.uppercased() : letter.lowercased()).utf16
            return (unit, other.count == 1 ? other.first ?? unit : unit)
        }
    }

    package func matches(in text: String) -> [Match] {
        guard let first = wanted.first else { return [] }
        let units = Array(text.utf16)
        var found: [Match] = []
        var start = 0
        while start + wanted.count <= units.count {
            let range = start..<start + wanted.count
            guard units[start] == first.0 || units[start] == first.1, isMatch(range, in: units) else {
                start += 1
                continue
            }
            found.append(Match(range: range, replacement: replacement(for: units[range])))
            start = range.upperBound
        }
        return found
    }

    package func replacing(in text: String) -> (text: String, count: Int) {
        let found = matches(in: text)
        let units = Array(text.utf16)
        var result: [UInt16] = []
        var next = 0
        for match in found {
            result += units[next..<match.range.lowerBound]
            result += match.replacement.utf16
            next = match.range.upperBound
        }
        return (String(decoding: result + units[next...], as: UTF16.self), found.count)
    }

    private func isMatch(_ range: Range<Int>, in units: [UInt16]) -> Bool {
        guard zip(units[range], wanted).allSatisfy({ $0 == $1.0 || $0 == $1.1 }) else { return false }
        let before = units[..<range.lowerBound]
        let after = units[range.upperBound...]
        if needsWholeWords && (Self.isOfWord(before.last) || Self.isOfWord(after.first)) { return false }
        return !Self.isMarkup(between: before, and: after)
    }

    /// Where case is ignored, a word in capitals stays in capitals, and one that starts a sentence keeps its capital.
    private func replacement(for units: ArraySlice<UInt16>) -> String {
        let found = String(decoding: units, as: UTF16.self)
        guard !matchesCase, found != query else { return replacement }
        if found.count > 1 && found == found.uppercased() && found != found.lowercased() {
            return replacement.uppercased()
        }
        let gainsCapital = found.first?.isUppercase == true && query.first?.isLowercase == true
        return gainsCapital ? replacement.prefix(1).uppercased() + String(replacement.dropFirst()) : replacement
    }

    private static func isOfWord(_ unit: UInt16?) -> Bool {
        guard let scalar = unit.flatMap({ Unicode.Scalar($0) }) else { return false }
        return scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend || (48...57).contains(scalar.value)
    }

    /// A link's address, a footnote's label, or the tag that underlines.
    private static func isMarkup(between before: ArraySlice<UInt16>, and after: ArraySlice<UInt16>) -> Bool {
        let start = before.suffix(300).lastIndex { $0 <= 32 || $0 == 41 }.map { $0 + 1 } ?? max(0, before.count - 300)
        let word = before[start...]
        let isAddress = word.indices.contains { word[$0...].starts(with: "](".utf16) }
        let isLabel = word.lastIndex(of: 94).map { word[..<$0].last == 91 && !word[$0...].contains(93) } ?? false
        let isTag = after.first == 62 && (word.last == 60 || word.suffix(2).elementsEqual("</".utf16))
        return isAddress || isLabel || isTag
    }
}
