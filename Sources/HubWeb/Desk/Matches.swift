import HubCore
import HubHTML
import HubStore
import HubWording

/// Where words were found in the manuscript.
struct Matches: Component {
    private static let mostInAText = 3
    private static let context = 40

    let found: [FoundText]

    var body: Markup {
        let total = found.reduce(0) { $0 + $1.matches.count }
        div(.class("stack")) {
            p(.class("hint"), .role("status")) {
                L(
                    total == 0
                        ? Phrase.noMatches
                        : Dotted(Phrase.matchCount(count: total), Phrase.textCount(count: found.count)) as any Worded)
            }
            ul(.class("card rows")) {
                for text in found.prefix(100) { rows(of: text) }
            }
        }
    }

    @MarkupBuilder private func rows(of found: FoundText) -> Markup {
        let units = Array(found.text.body.utf16)
        let text = { (part: ArraySlice<UInt16>) in
            String(decoding: part, as: UTF16.self).replacing("\u{FFFD}", with: "")
        }
        for (index, match) in found.matches.prefix(Self.mostInAText).enumerated() {
            let words = text(units[match.range])
            li(.class("row")) {
                a(
                    .class("row-main"),
                    .href(Address.document(found.text.id.text) + Address.match(words, from: match.range.lowerBound))
                ) {
                    if index == 0 { span(.class("meta")) { L(Dotted(found.text.worded, found.matches.count)) } }
                    span(.class("excerpt")) {
                        text(units[..<match.range.lowerBound].suffix(Self.context))
                        mark { words }
                        text(units[match.range.upperBound...].prefix(Self.context))
                    }
                }
            }
        }
    }
}
