import HubCore
import HubHTML
import HubHTTP
import HubStore
import HubWording

struct SearchBox: Component {
    let query: String

    var body: Markup {
        form(
            .id("search"), .class("search-box"), .role("search"), Attribute("action", Address.search),
            .behaviour("search")
        ) {
            label(.class("box")) {
                Icon.search
                input(
                    .type("search"), .name("q"), .value(query), .placeholder(L(.searchEverything)),
                    .ariaLabel(L(.searchEverything)),
                    Attribute("autocomplete", "off"), Attribute("enterkeyhint", "search"))
            }
        }
    }
}

struct SearchView: Component {
    static let pageSize = 30

    let query: String
    let found: Page<SearchHit>

    var body: Markup {
        PageHeader(L(.search))
        SearchBox(query: query)
        div(.class("narrow results")) {
            p(.class("unseen"), .role("status")) {
                if !query.isEmpty { L(.resultsShown(count: found.items.count)) }
            }
            ul(.class("card rows")) {
                for hit in found.items { row(hit) }
            }
            if let shown = found.next {
                ShowMore(address: "\(Address.search)?q=\(URLCoding.encode(query))&limit=\(shown + Self.pageSize)")
            }
            if query.allSatisfy(\.isWhitespace) {
                EmptyState(.search, L(.searchEmptyTitle), L(.searchEmptyHint))
            } else if found.items.isEmpty {
                EmptyState(.search, L(.noResults(query: String(query.prefix(60)))), L(.noResultsHint))
            }
        }
    }

    private func row(_ hit: SearchHit) -> Markup {
        li(.class("row"), .tint(hit.project.color)) {
            span(.class("badge")) { hit.key.kind.icon }
            // A journal entry's title is its day.
            let day = hit.key.kind == .journal ? try? Day(hit.title.map(\.text).joined()) : nil
            a(.class("row-main"), .href(day.map(Address.journal(on:)) ?? Address.record(hit.key, in: hit.project))) {
                span(.class("row-title")) { marked(hit.title) }
                if !hit.excerpt.isEmpty { span(.class("excerpt")) { marked(hit.excerpt) } }
                span(.class("meta")) {
                    L(
                        Dotted(
                            hit.key.kind.phrase, [.project, .journal].contains(hit.key.kind) ? nil : hit.project.worded)
                    )
                }
            }
        }
    }

    @MarkupBuilder private func marked(_ pieces: [MarkedText]) -> Markup {
        for piece in pieces {
            if piece.isMatch { mark { piece.text } } else { piece.text }
        }
    }
}

extension RecordKind {
    var icon: Icon {
        switch self {
        case .project: .grid
        case .checklist: .list
        case .idea, .tag, .tagging: .bulb
        case .expense, .category: .wallet
        case .vendor: .people
        case .document, .attachment: .clip
        case .import: .inbox
        case .note, .journal: .note
        case .account, .membership: .settings
        case .todo, .subtask, .completion, .entry, .subtaskTick, .hiding: .check
        }
    }

    var phrase: Phrase {
        switch self {
        case .project, .membership: .project
        case .checklist: .checklist
        case .todo, .completion, .entry, .hiding: .todo
        case .subtask, .subtaskTick: .step
        case .journal: .journal
        case .idea: .idea
        case .tag, .tagging: .tag
        case .expense: .expense
        case .category: .category
        case .vendor: .vendor
        case .note: .note
        case .document, .attachment: .file
        case .import: .importNoun
        case .account: .settings
        }
    }
}
