/// The words of a text that is written in Markdown.
package enum Words {
    /// Without its marks, for previews, search and counting. Line breaks stay.
    package static func plain(_ markdown: String) -> String {
        var result: [UInt8] = []
        result.reserveCapacity(markdown.utf8.count)
        for line in Array(markdown.utf8).split(separator: 10, omittingEmptySubsequences: false) {
            var rest = withoutLineMarks(line)
            while let byte = rest.popFirst() {
                switch Unicode.Scalar(byte) {
                case "[": rest = afterOpeningBracket(rest)
                case "*", "`": break
                case "~" where rest.first == byte: rest.removeFirst()
                case "_"
                where !(result.last.map({ isWordByte($0) }) == true && rest.first.map({ isWordByte($0) }) == true):
                    break
                case "\\" where rest.first.map { $0 < 128 && !isWordByte($0) } == true:
                    result += rest.popFirst().map { [$0] } ?? []
                case "!" where rest.first == 91:
                    rest = rest.prefix(2_000).firstIndex(of: 41).map { rest[($0 + 1)...] } ?? rest
                case "]":
                    if rest.first == 40, let end = rest.prefix(2_000).firstIndex(of: 41) { rest = rest[(end + 1)...] }
                case "<" where rest.starts(with: "u>".utf8) || rest.starts(with: "/u>".utf8):
                    rest = rest.drop { $0 != 62 }.dropFirst()
                default: result.append(byte)
                }
            }
            result.append(10)
        }
        return String(decoding: result.dropLast(), as: UTF8.self)
    }

    /// Hyphens and apostrophes join, dashes part, and a number is a word. In Chinese and Japanese each character counts.
    package static func length(of markdown: String) -> TextLength {
        var count = 0
        var lines = 0
        var isLineCounted = false
        var isCounted = false
        var previous = " " as Unicode.Scalar
        for scalar in plain(markdown).unicodeScalars {
            defer { previous = scalar }
            if scalar.isASCII
                ? isWordByte(UInt8(scalar.value))
                : scalar.properties.isAlphabetic || scalar.properties.numericType != nil
            {
                let isAlone = scalar.value >= 0x3040 && (scalar.value < 0x3100 || scalar.properties.isIdeographic)
                if !isCounted || isAlone { count += 1 }
                if !isLineCounted { lines += 1 }
                isCounted = !isAlone
                isLineCounted = true
            } else if scalar.properties.isWhitespace || "—–…|".unicodeScalars.contains(scalar)
                || (scalar == previous && (scalar == "-" || scalar == "."))
            {
                isCounted = false
                if scalar == "\n" { isLineCounted = false }
            }
        }
        return TextLength(words: count, lines: lines)
    }

    /// Skips a footnote's label, and in `[[Name|what is shown]]` the name.
    private static func afterOpeningBracket(_ rest: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        guard rest.first == 94 || rest.first == 91, let end = rest.prefix(600).firstIndex(of: 93) else { return rest }
        if rest.first == 94 { return rest[(end + 1)...].dropFirst(rest[(end + 1)...].first == 58 ? 1 : 0) }
        return rest[..<end].firstIndex(of: 124).map { rest[($0 + 1)...] } ?? rest
    }

    private static func isWordByte(_ byte: UInt8) -> Bool {
        byte > 127 || (48...57).contains(byte) || (97...122).contains(byte | 32)
    }

    /// Headings, quotes, bullets, numbers, boxes and fences.
    private static func withoutLineMarks(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        var rest = line.drop { $0 == 32 || $0 == 9 || $0 == 62 }
        if rest.starts(with: "```".utf8) { return [] }
        let mark = rest.prefix { $0 != 32 }
        let isNumber =
            (2...10).contains(mark.count) && (mark.last == 46 || mark.last == 41)
            && mark.dropLast().allSatisfy { (48...57).contains($0) }
        if !mark.isEmpty && (isNumber || mark.allSatisfy { $0 == 35 } || mark == [45] || mark == [42] || mark == [43]) {
            rest = rest.dropFirst(mark.count + 1)
        }
        return ["[ ] ", "[x] ", "[X] "].contains { rest.starts(with: $0.utf8) } ? rest.dropFirst(4) : rest
    }
}
