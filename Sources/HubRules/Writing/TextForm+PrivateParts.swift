extension TextForm {
    private typealias Brackets = (open: [UInt8], close: [UInt8])

    /// A text without its front matter and its comments, which are neither counted nor compiled.
    /// A comment that is never closed is text. scripts/editor/comments.js shades the same stretches.
    package func publicPart(of text: String) -> String {
        let bytes = withoutComments(Array(withoutFrontMatter(text).utf8))
        let visible = String(decoding: bytes, as: UTF8.self)
        guard self == .screenplay else { return visible }
        return visible.lines.filter { !Screenplay.isAside($0) }.joined(separator: "\n")
    }

    private var commentBrackets: [Brackets] {
        let common = [("<!--", "-->"), ("%%", "%%")]
        let fountain = self == .screenplay ? [("[[", "]]"), ("/*", "*/")] : []
        return (common + fountain).map { (Array($0.0.utf8), Array($0.1.utf8)) }
    }

    package func withoutFrontMatter(_ text: String) -> String {
        let isFenced = text.utf8.starts(with: "---\n".utf8)
        let isTitlePage = self == .screenplay && text.utf8.starts(with: "Title:".utf8)
        guard isFenced || isTitlePage else { return text }
        let lines = text.lines
        if isTitlePage { return lines.drop { !$0.isBlank }.joined(separator: "\n") }
        // Without a key under it, the fence is a scene break.
        let key = lines[1].prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
        guard !key.isEmpty, lines[1][key.endIndex...].first == ":", let end = lines.dropFirst().firstIndex(of: "---")
        else { return text }
        return lines[(end + 1)...].joined(separator: "\n")
    }

    private func withoutComments(_ bytes: [UInt8]) -> [UInt8] {
        var brackets = commentBrackets
        var kept: [UInt8] = []
        kept.reserveCapacity(bytes.count)
        var next = 0
        while next < bytes.count {
            let byte = bytes[next]
            let mayOpen = byte == 60 || byte == 37 || byte == 91 || byte == 47
            guard mayOpen, let kind = brackets.firstIndex(where: { bytes[next...].starts(with: $0.open) }) else {
                kept.append(byte)
                next += 1
                continue
            }
            let (open, close) = brackets[kind]
            guard let end = (next + open.count..<bytes.count).first(where: { bytes[$0...].starts(with: close) }) else {
                brackets.remove(at: kind)
                continue
            }
            next = end + close.count
            next += Self.gap(leftBetween: kept, and: bytes[next...])
        }
        return kept
    }

    /// How many bytes after a comment go with it, so that it leaves no empty line and no double space.
    private static func gap(leftBetween before: [UInt8], and after: ArraySlice<UInt8>) -> Int {
        let startsLine = (before.last ?? 10) == 10
        if after.first == 32 { return startsLine || before.last == 32 ? 1 : 0 }
        guard startsLine, after.first == 10 else { return 0 }
        let standsAlone = before.suffix(2).allSatisfy { $0 == 10 } && after.dropFirst().first == 10
        return standsAlone ? 2 : 1
    }
}

extension String {
    /// With the empty ones.
    package var lines: [Substring] {
        utf8.split(separator: 10, omittingEmptySubsequences: false).map { Substring($0) }
    }
}
