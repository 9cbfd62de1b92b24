internal import CIconv
import Foundation

/// Turns text in a named encoding into UTF-8.
package enum Charset {
    /// Nil for an unknown label. A byte that the encoding lacks becomes U+FFFD, and the rest is still read.
    package static func utf8(from bytes: [UInt8], labelled label: String) -> [UInt8]? {
        let label = label.lowercased()
        guard !label.isEmpty, label.allSatisfy({ $0.isLetter || $0.isNumber || "-_".contains($0) }),
            let converter = iconv_open("UTF-8", supersets[label] ?? label), Int(bitPattern: converter) != -1
        else { return nil }
        defer { iconv_close(converter) }
        var source = bytes
        var result: [UInt8] = []
        var buffer = [UInt8](repeating: 0, count: 16 << 10)
        source.withUnsafeMutableBytes { source in
            var (next, left) = (source.baseAddress?.assumingMemoryBound(to: CChar.self), source.count)
            while left > 0 {
                var isStuck = false
                buffer.withUnsafeMutableBytes { buffer in
                    var (end, room) = (buffer.baseAddress?.assumingMemoryBound(to: CChar.self), buffer.count)
                    isStuck = iconv(converter, &next, &left, &end, &room) == -1 && errno != E2BIG
                    result += buffer[..<(buffer.count - room)]
                }
                if isStuck {
                    result += "\u{FFFD}".utf8
                    (next, left) = (next?.successor(), left - 1)
                }
            }
        }
        return result
    }

    /// The encoding that a byte-order mark announces.
    package static func label(fromMarkOf bytes: [UInt8]) -> String? {
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return "utf-8" }
        if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return "utf-32le" }
        if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return "utf-32be" }
        if bytes.starts(with: [0xFF, 0xFE]) { return "utf-16le" }
        return bytes.starts(with: [0xFE, 0xFF]) ? "utf-16be" : nil
    }

    /// What follows `charset=` in a media type.
    package static func label(inMediaType type: String) -> String? {
        let rest = type.lowercased().components(separatedBy: "charset").dropFirst().first
        return rest?.split { " =\"';,".contains($0) }.first.map(String.init)
    }

    /// On the web these labels stand for wider encodings than they name.
    private static let supersets = [
        "iso-8859-1": "cp1252", "latin1": "cp1252", "us-ascii": "cp1252", "ascii": "cp1252", "iso-8859-9": "cp1254",
        "shift_jis": "cp932", "shift-jis": "cp932", "sjis": "cp932", "x-sjis": "cp932", "windows-31j": "cp932",
        "gb2312": "gb18030", "gbk": "gb18030", "euc-kr": "cp949", "ks_c_5601-1987": "cp949", "big5": "big5-hkscs",
        "tis-620": "cp874", "iso-8859-8-i": "iso-8859-8", "x-mac-cyrillic": "maccyrillic",
    ]
}
