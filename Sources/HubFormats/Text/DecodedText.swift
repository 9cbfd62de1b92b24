internal import CIconv
internal import CUchardet
import Foundation
import HubCore

/// A file's text. What is not UTF-8 is read in the encoding that is named, or else in the one that uchardet names.
package struct DecodedText {
    /// How text that is not Unicode was read. Only a person can tell from the line whether that was right.
    package struct Reading: Equatable, Sendable {
        package let encoding: String
        package let line: String
    }

    package let utf8: [UInt8]
    /// Nil for Unicode.
    package let reading: Reading?

    /// The encodings that the app lists. The command and the API take any that iconv knows.
    package static let offeredEncodings = [
        "utf-8", "utf-16le", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "kz-1048",
        "koi8-r", "cp866", "macintosh", "shift_jis", "gb18030", "big5", "euc-kr",
    ]

    package init(_ bytes: [UInt8], encoding named: String? = nil) throws {
        let isUTF8 = String(validating: bytes, as: UTF8.self) != nil && !bytes.prefix(4).contains(0)
        let encoding = isUTF8 ? "utf-8" : (named ?? Self.encoding(of: bytes)).lowercased()
        guard !encoding.isEmpty else { throw Refusal(.unknownEncoding(readings: []), field: "encoding") }
        utf8 = Array(try Self.convert(bytes, from: encoding).trimmingPrefix("\u{FEFF}".utf8))
        guard utf8.prefix(4_096).count(where: { $0 < 9 }) < 4 else { throw Refusal(.unreadableFile) }
        reading = encoding.hasPrefix("utf") ? nil : Reading(encoding: encoding, line: Self.tellingLine(of: utf8))
    }

    package var text: String { String(decoding: utf8, as: UTF8.self) }

    /// Empty if uchardet cannot tell.
    private static func encoding(of bytes: [UInt8]) -> String {
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        uchardet_handle_data(detector, bytes, bytes.count)
        uchardet_data_end(detector)
        return String(cString: uchardet_get_charset(detector))
    }

    /// A byte that the encoding lacks becomes U+FFFD, and the rest is still read.
    static func convert(_ bytes: [UInt8], from encoding: String) throws -> [UInt8] {
        guard !encoding.contains("/"), let converter = iconv_open("UTF-8", widerEncodings[encoding] ?? encoding),
            Int(bitPattern: converter) != -1
        else { throw Refusal(.notOneOf(offeredEncodings), field: "encoding") }
        defer { iconv_close(converter) }
        var source = bytes
        return source.withUnsafeMutableBytes { source in
            [UInt8](unsafeUninitializedCapacity: source.count * 4) { result, count in
                var next = source.baseAddress?.assumingMemoryBound(to: CChar.self)
                var left = source.count
                var end = UnsafeMutableRawPointer(result.baseAddress)?.assumingMemoryBound(to: CChar.self)
                var room = result.count
                while left > 0, iconv(converter, &next, &left, &end, &room) == -1, room >= 3 {
                    end?.update(from: "\u{FFFD}", count: 3)
                    end = end?.advanced(by: 3)
                    room -= 3
                    next = next?.successor()
                    left -= 1
                }
                count = result.count - room
            }
        }
    }

    /// The start of the line that has the most letters beyond ASCII, among the first.
    private static func tellingLine(of utf8: [UInt8]) -> String {
        let lines = utf8.split(maxSplits: 2_000) { $0 == 10 || $0 == 13 }.prefix(2_000)
        let line = lines.max { $0.count { $0 > 127 } < $1.count { $0 > 127 } } ?? []
        let text = String(decoding: line, as: UTF8.self)
        let lead = text.prefix(while: \.isASCII).count
        return String(text.dropFirst(max(lead - 40, 0)).prefix(100))
    }

    /// In files and on the web, these names stand for wider encodings than they do for iconv.
    private static let widerEncodings = [
        "iso-8859-1": "cp1252", "us-ascii": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030", "euc-kr": "cp949",
    ]
}
