import HubHTML
import HubRules

/// The projects or tags that the last word of a line may be the start of, after `#` or `@`.
struct Suggestions: Component {
    private static let most = 6

    let typed: String
    let books: Books

    var body: Markup {
        for completion in completions {
            button(
                .type("button"), .class("chip offer"), Attribute(Mark.part, literal: "suggestion"), .value(completion)
            ) {
                completion
            }
        }
    }

    private var completions: [String] {
        guard typed.last?.isWhitespace == false, let word = typed.split(whereSeparator: { $0.isWhitespace }).last,
            let mark = word.first, mark == "#" || mark == "@"
        else { return [] }
        let projects = books.destinations.filter { $0.id != books.settings.inboxID }.map { $0.name }
        let start = word.dropFirst().lowercased()
        let found = (mark == "#" ? projects : books.tagNames).filter { name in
            let lowered = name.lowercased()
            return lowered != start
                && (lowered.hasPrefix(start) || lowered.split(separator: " ").contains { $0.hasPrefix(start) })
        }
        return found.prefix(Self.most).map { String(mark) + $0 }
    }
}
