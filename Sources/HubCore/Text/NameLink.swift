/// `[[Name]]` or `[[Name|what is shown]]`, by which a text points at a character or a research note.
package struct NameLink: Equatable, Sendable {
    package let name: Title
    package let shown: String

    package var key: String { name.key }

    private init?(_ inside: String) {
        let parts = inside.split(separator: "|", maxSplits: 1, omittingEmptySubsequences: false)
        guard let name = try? Title(String(parts[0])) else { return nil }
        self.name = name
        shown = String(parts[parts.count - 1])
    }

    /// Each name once, in the order in which they first come.
    package static func all(in text: String) -> [NameLink] {
        var links: [NameLink] = []
        var keys: Set<String> = []
        _ = replacing(in: text) { link in
            if keys.insert(link.key).inserted { links.append(link) }
            return ""
        }
        return links
    }

    package static func replacing(in text: String, with markdown: (NameLink) -> String) -> String {
        text.replacingStretches(between: "[[", and: "]]") { NameLink($0).map(markdown) }
    }
}
