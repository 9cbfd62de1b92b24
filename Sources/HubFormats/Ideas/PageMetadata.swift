import Foundation
import HubCore

/// What a web page says of itself: Open Graph tags, then Twitter's, then `<title>`.
package struct PageMetadata: Equatable {
    package let title: Title?
    package let picture: WebLink?

    /// `address` is where the page was found after all redirects.
    package init(html bytes: [UInt8], contentType: String, address: WebLink) {
        let tags = PageTags(utf8: Self.utf8(from: bytes, contentType: contentType))
        title =
            ["og:title", "twitter:title", "<title>"].lazy.compactMap {
                tags.values[$0].flatMap(Title.init(shortening:))
            }.first
        let base = tags.values["<base>"].flatMap(address.resolving) ?? address
        picture =
            ["og:image", "og:image:secure_url", "og:image:url", "twitter:image", "twitter:image:src", "<image_src>"]
            .lazy.compactMap { tags.values[$0].flatMap(base.resolving) }.first
    }

    private static func utf8(from bytes: [UInt8], contentType: String) -> [UInt8] {
        if let marked = Charset.label(fromMarkOf: bytes).flatMap({ Charset.utf8(from: bytes, labelled: $0) }) {
            return Array(marked.dropFirst(3))
        }
        // Other encodings hardly ever form valid UTF-8 by chance, while servers often mislabel real UTF-8.
        if bytes.contains(where: { $0 > 127 }), String(validating: bytes, as: UTF8.self) != nil { return bytes }
        let ascii = bytes.filter { $0 < 128 }
        let declared = [Charset.label(inMediaType: contentType), PageTags(utf8: ascii).values["<charset>"]].compactMap {
            $0
        }
        // Text that is not valid UTF-8 is taken for it only when nothing else is claimed, as when it was cut short.
        let labels =
            declared.filter { !$0.hasPrefix("utf") } + declared.filter { $0.hasPrefix("utf") }.map { _ in "utf-8" }
        let decoded = String(decoding: bytes, as: UTF8.self).unicodeScalars.filter { !$0.isASCII }
        let isMostlyUTF8 = decoded.count { $0 == "\u{FFFD}" } * 4 < decoded.count
        return (labels + [isMostlyUTF8 ? "utf-8" : "cp1252"]).lazy.compactMap {
            Charset.utf8(from: bytes, labelled: $0)
        }.first ?? ascii
    }
}

/// The first value of each tag of interest, wherever in the page it stands.
private final class PageTags {
    /// By a meta tag's property or name. What comes from other tags is named in angle brackets.
    private(set) var values: [String: String] = [:]
    private var svgDepth = 0
    private var title: String?

    init(utf8 html: [UInt8]) { HTMLScanner.scan(utf8: html.filter { $0 != 0 }, handle) }

    private func handle(_ event: HTMLScanner.Event) {
        switch event {
        case .start("meta", let attributes):
            for name in [attributes["property"], attributes["name"]] { note(name?.lowercased(), attributes["content"]) }
            let type = attributes["http-equiv"]?.lowercased() == "content-type" ? attributes["content"] : nil
            note("<charset>", attributes["charset"]?.lowercased() ?? type.flatMap(Charset.label(inMediaType:)))
        case .start("base", let attributes): note("<base>", attributes["href"])
        case .start("link", let attributes) where attributes["rel"] == "image_src":
            note("<image_src>", attributes["href"])
        case .start("svg", _): svgDepth += 1
        case .end("svg"): svgDepth -= 1
        case .start("title", _) where svgDepth == 0: title = ""
        case .text(let text): title? += text
        case .end("title"):
            note("<title>", title)
            title = nil
        default: break
        }
    }

    private func note(_ name: String?, _ value: String?) {
        guard let name, values[name] == nil, let value = value?.trimmingCharacters(in: .whitespacesAndNewlines),
            !value.isEmpty
        else { return }
        values[name] = value
    }
}
