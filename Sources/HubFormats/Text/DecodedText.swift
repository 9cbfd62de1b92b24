import HubCore

/// The text of a file that does not say what encoding it has.
package struct DecodedText {
    /// An encoding that the file may have, with some of its words as they would then read.
    package struct Candidate: Equatable, Sendable {
        package let label: String
        package let sample: String
    }

    package let utf8: [UInt8]
    /// Empty unless the encoding is in doubt. The text is then read by the first.
    package private(set) var candidates: [Candidate] = []

    /// The encodings that are guessed among. Any other that iconv knows can be named.
    package static let usualLabels = [
        "windows-1252", "windows-1250", "windows-1251", "kz-1048", "shift_jis", "gb18030",
    ]
    /// They are offered only when no usual one makes sense.
    package static let rareLabels = ["koi8-r", "macintosh", "big5", "euc-kr", "cp866", "windows-1253", "windows-1254"]

    package init(_ bytes: [UInt8], encoding named: String? = nil) throws {
        if let label = Charset.label(fromMarkOf: bytes) ?? named ?? Self.unicodeLabel(of: bytes) {
            guard
                let text = label == "utf-8" && String(validating: bytes, as: UTF8.self) != nil
                    ? bytes : Charset.utf8(from: bytes, labelled: label)
            else { throw Refusal(.notOneOf(["utf-8", "utf-16"] + Self.usualLabels), field: "encoding") }
            utf8 = Array(text.dropFirst(text.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0))
        } else {
            let lines = bytes.split { $0 == 10 || $0 == 13 }.lazy.filter { $0.contains { $0 > 127 } }.prefix(500)
            let sample = Array(lines.joined(separator: [10]).prefix(8_000))
            let readings = (Self.usualLabels + Self.rareLabels + ["utf-8"]).compactMap { label in
                Charset.utf8(from: sample, labelled: label).map {
                    (label: label, text: String(decoding: $0, as: UTF8.self))
                }
            }

            let likely = readings.filter { !Self.rareLabels.contains($0.label) && Self.isOneLanguage($0.text) }
            var seen: Set<String> = []
            let distinct = (likely.isEmpty ? readings : likely).filter { seen.insert($0.text).inserted }
            utf8 = distinct.first.flatMap { Charset.utf8(from: bytes, labelled: $0.label) } ?? bytes
            if distinct.count > 1 {
                candidates = distinct.map { Candidate(label: $0.label, sample: Self.foreignWords(in: $0.text)) }
            }
        }
        guard utf8.prefix(4_096).count(where: { $0 < 9 }) < 4 else { throw Refusal(.unreadableFile) }
    }

    /// The candidates that can be right, in words for a message.
    package var readings: [String] {
        candidates.filter { !$0.sample.contains("\u{FFFD}") }.map { "\($0.label): \($0.sample)" }
    }

    private static func unicodeLabel(of bytes: [UInt8]) -> String? {
        let start = bytes.prefix(400)
        let zeros = [0, 1].map { parity in start.indices.count { $0 % 2 == parity && start[$0] == 0 } }
        if zeros[0] + zeros[1] > start.count / 10 && min(zeros[0], zeros[1]) * 10 < max(zeros[0], zeros[1]) {
            return zeros[0] > zeros[1] ? "utf-16be" : "utf-16le"
        }
        return String(validating: bytes, as: UTF8.self) == nil ? nil : "utf-8"
    }

    /// A wrong encoding mixes letters that no one language has, or scripts within a word.
    private static func isOneLanguage(_ text: String) -> Bool {
        let kana = text.unicodeScalars.count { (0x3041...0x30FF).contains($0.value) }
        if kana > 0 {
            return !text.dropLast().contains("\u{FFFD}") && kana * 5 > text.unicodeScalars.count { !$0.isASCII }
        }
        let words = text.lowercased().split { !$0.isLetter || "ºªµ".contains($0) }.filter { !$0.allSatisfy(\.isASCII) }
        let letters = Set(words.joined().filter { !$0.isASCII })
        guard text.allSatisfy({ $0.isASCII || $0.isLetter || "£€¥§°№–—‘’“”„«»…×•·®©™½²\u{A0}".contains($0) }),
            !hasStrayLetter(text)
        else { return false }
        if letters.isSubset(of: "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўәғқңөұүһ") && !letters.isEmpty {
            return words.contains { $0.count > 2 } && words.count { $0.contains(where: \.isASCII) } * 10 < words.count
        }
        return !words.contains { $0.count > 3 && !$0.contains(where: \.isASCII) }
            && alphabets.contains(where: letters.isSubset)
    }

    /// A capital or a currency sign inside a small word, or the letter that "£" becomes before a number.
    private static func hasStrayLetter(_ text: String) -> Bool {
        let letters = Array(text)
        return letters.indices.dropFirst().dropLast().contains { index in
            let (before, letter, after) = (letters[index - 1], letters[index], letters[index + 1])
            guard !letter.isASCII else { return false }
            return (before.isLowercase && after.isLetter && (letter.isUppercase || "£¥§".contains(letter)))
                || ("ŁЈ".contains(letter) && after.isNumber)
        }
    }

    private static let alphabets = [
        "äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíñóúü", "áâãàçéêíóôõúü", "àèéìíòóù", "æøåéäö", "áðéíóúýþæö", "áčďéěíňóřšťúůýž",
        "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ",
    ].map(Set.init)

    private static func foreignWords(in text: String) -> String {
        String(
            text.split { $0.isASCII && !$0.isLetter }.filter { !$0.allSatisfy(\.isASCII) }.prefix(4).joined(
                separator: " "
            ).prefix(40))
    }
}
