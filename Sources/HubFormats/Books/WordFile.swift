import Foundation
import HubCore

/// A word processor's file, known by its content.
package struct WordFile {
    /// As pandoc names them.
    package enum Format: String {
        case docx, odt, rtf
    }

    package let format: Format
    package let hasPictures: Bool
    private let path: String
    private let archive: ZipArchive?

    /// Nil for any other file.
    package init?(path: String) throws {
        self.path = path
        let start = Array(try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: 8) ?? Data())
        guard !start.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else { throw Refusal(.oldWordFile) }
        archive = try ZipArchive(path: path)
        let names = archive?.names ?? []
        if start.starts(with: #"{\rtf"#.utf8) {
            format = .rtf
        } else if names.contains("word/document.xml") {
            format = .docx
        } else if names.contains("mimetype"),
            try archive?.contents(of: "mimetype").starts(with: "application/vnd.oasis.opendocument.text".utf8) == true
        {
            format = .odt
        } else {
            return nil
        }
        hasPictures = names.contains { $0.hasPrefix("word/media/") || $0.hasPrefix("Pictures/") }
    }

    /// Writes the copy that pandoc is to read: without its pictures, and with what pandoc would lose made safe.
    package func prepare(at copy: String) throws {
        guard let archive else {
            let bytes = Array(try Data(contentsOf: URL(fileURLWithPath: path)))
            return try Data(RichText(bytes).bytes).write(to: URL(fileURLWithPath: copy))
        }
        let zip = try ZipWriter(path: copy)
        var room = Limit.uploadBytes
        for name in archive.names where name.hasSuffix(".xml") || name.hasSuffix(".rels") || name == "mimetype" {
            let bytes = try archive.contents(of: name)
            room -= bytes.count
            guard room > 0 else { throw Refusal(.overLimit(.unpacked(Limit.uploadBytes))) }
            try zip.add(
                ["word/document.xml", "content.xml"].contains(name) ? Self.keepingSpaces(in: bytes) : bytes, as: name)
        }
        try zip.close()
    }

    /// Pandoc runs spaces and tabs together, and a poem needs them.
    private static func keepingSpaces(in xml: [UInt8]) -> [UInt8] {
        let start = UInt8(ascii: "<")
        var result: [UInt8] = []
        for part in xml.split(separator: start) {
            guard let end = part.firstIndex(of: UInt8(ascii: ">")) else {
                result += part
                continue
            }
            let tag = part[...end]
            let text = part[(end + 1)...]
            if tag.starts(with: "w:tab/>".utf8) || tag.starts(with: "w:tab />".utf8) {
                result += Array("<w:t>".utf8) + keptSpaces(4) + "</w:t>".utf8
            } else if let count = spaceCount(inOpenDocumentTag: tag) {
                // The first space of a run stands before the tag.
                if result.last == 32 { result.replaceSubrange((result.count - 1)..., with: keptSpaces(1)) }
                result += keptSpaces(count) + text
            } else if tag.starts(with: "w:t ".utf8) {
                let isInRun = { (index: Int) in part[index - 1] == 32 || text[(index + 1)...].first == 32 }
                result +=
                    [start] + tag + text.indices.flatMap { text[$0] == 32 && isInRun($0) ? keptSpaces(1) : [text[$0]] }
            } else {
                result += [start] + part
            }
        }
        return result
    }

    private static func spaceCount(inOpenDocumentTag tag: ArraySlice<UInt8>) -> Int? {
        if tag.starts(with: "text:tab/>".utf8) { return 4 }
        guard tag.starts(with: "text:s/>".utf8) || tag.starts(with: "text:s ".utf8) else { return nil }
        return min(Int(String(decoding: tag.filter { (48...57).contains($0) }, as: UTF8.self)) ?? 1, 100)
    }

    private static func keptSpaces(_ count: Int) -> [UInt8] {
        Array(String(repeating: MarkdownSource.keptSpace, count: count).utf8)
    }
}
