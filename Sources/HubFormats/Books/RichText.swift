import HubCore

/// Rewrites what pandoc misreads in RTF: letters in another code page than Windows-1252, and the headings and footnotes
/// of LibreOffice.
package struct RichText {
    /// What holds until a group's closing brace.
    private struct Group {
        var font: Int?
        /// How many bytes follow a Unicode letter, to stand in for it.
        var standIns = 1
        var isStyleSheet = false
    }

    /// By the numbers that fonts give their character sets.
    private static let codePages = [
        128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 177: 1255, 178: 1256, 186: 1257, 204: 1251,
        238: 1250,
    ]

    package private(set) var bytes: [UInt8] = []
    private var rest: ArraySlice<UInt8>
    private var groups = [Group()]
    private var usualCodePage = 1252
    private var fontCodePages: [Int: Int] = [:]
    private var headingLevels: [Int: Int] = [:]
    private var standInsLeft = 0

    package init(_ source: [UInt8]) throws {
        rest = source[...]
        while let byte = rest.first {
            if rest.starts(with: #"\'"#.utf8) {
                try copyLetters()
            } else if rest.starts(with: #"\*\footnote"#.utf8) {
                rest = rest.dropFirst(2)
            } else if byte == UInt8(ascii: "\\") {
                copyControlWord()
            } else {
                if byte == UInt8(ascii: "{") { groups.append(groups[groups.count - 1]) }
                if byte == UInt8(ascii: "}") && groups.count > 1 { groups.removeLast() }
                guard groups.count <= Limit.nestingDepth else { throw Refusal(.overLimit(.nesting)) }
                if byte > 13 { standInsLeft = max(0, standInsLeft - 1) }
                copy(1)
            }
        }
    }

    private var group: Group {
        get { groups[groups.count - 1] }
        set { groups[groups.count - 1] = newValue }
    }

    private mutating func copy(_ count: Int) {
        bytes += rest.prefix(count)
        rest = rest.dropFirst(count)
    }

    private mutating func copyLetters() throws {
        guard standInsLeft == 0 else {
            standInsLeft -= 1
            return copy(4)
        }
        var letters: [UInt8] = []
        while rest.starts(with: #"\'"#.utf8) {
            letters += UInt8(String(decoding: rest.prefix(4).dropFirst(2), as: UTF8.self), radix: 16).map { [$0] } ?? []
            rest = rest.dropFirst(4)
        }
        let codePage = group.font.flatMap { fontCodePages[$0] } ?? usualCodePage
        let text = try DecodedText.convert(letters, from: codePage == 10_000 ? "macintosh" : "cp\(codePage)")
        for unit in String(decoding: text, as: UTF8.self).utf16 {
            bytes += "\\u\(unit) \(String(repeating: "?", count: group.standIns))".utf8
        }
    }

    private mutating func copyControlWord() {
        let name = rest.dropFirst().prefix { (97...122).contains($0 | 32) }
        guard !name.isEmpty else { return copy(2) }
        let digits = rest[name.endIndex...].prefix(10).prefix { (48...57).contains($0) || $0 == 45 }
        let number = Int(String(decoding: digits, as: UTF8.self)) ?? 0
        copy(1 + name.count + digits.count)
        switch String(decoding: name, as: UTF8.self) {
        case "ansicpg" where (874...10_000).contains(number): usualCodePage = number
        case "f": group.font = number
        case "fcharset": fontCodePages[group.font ?? 0] = Self.codePages[number]
        case "uc": group.standIns = min(max(0, number), 4)
        case "u": standInsLeft = group.standIns
        case "stylesheet": group.isStyleSheet = true
        case "s" where group.isStyleSheet:
            headingLevels[number] = headingLevel(ofStyle: rest.prefix(2_000).prefix { $0 != 59 })
        case "s": bytes += headingLevels[number].map { "\\outlinelevel\($0 - 1)" }?.utf8 ?? "".utf8
        case "bin": copy(max(0, number) + 1)
        default: break
        }
        if rest.first == 32 { copy(1) }
    }

    /// A style's definition ends in its name.
    private func headingLevel(ofStyle definition: ArraySlice<UInt8>) -> Int? {
        let name = String(decoding: definition.suffix(9), as: UTF8.self).lowercased()
        return name.hasPrefix("heading ") ? Int(name.suffix(1)) : nil
    }
}
