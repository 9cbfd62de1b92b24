import HubBrowser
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
    let filter: SearchFilter
    /// The one that is filtered by.
    let project: Project?
    let found: Page<SearchHit>
    /// Ways to finish the query or, if it finds nothing, its nearest spelling.
    let suggestions: [String]

    var body: Markup {
        PageHeader(L(.search))
        SearchBox(query: query)
        div(.class("narrow results")) {
            filters
            if !found.items.isEmpty && !suggestions.isEmpty {
                nav(.class("pills chips"), .ariaLabel(L(.suggestions))) {
                    for suggestion in suggestions { a(.href(address(suggestion))) { span { suggestion } } }
                }
            }
            p(.class("unseen"), .role("status")) {
                if !query.isEmpty { L(.resultsShown(count: found.items.count)) }
            }
            ul(.class("card rows")) {
                for hit in found.items { row(hit) }
            }
            if let shown = found.next {
                ShowMore(address(query), after: shown)
            }
            if query.allSatisfy(\.isWhitespace) {
                KeptResults()
                RecentSearches()
                EmptyState(.search, L(.searchEmptyTitle), L(.searchEmptyHint))
            } else if found.items.isEmpty {
                EmptyState(.search, L(.noResults(query: String(query.prefix(60)))), L(.noResultsHint)) {
                    if let nearest = suggestions.first {
                        LinkButton(L(.didYouMean(query: nearest)), to: address(nearest))
                    }
                }
            }
        }
    }

    /// They belong to the search box's form.
    private var filters: Markup {
        let owner = Attribute("form", "search")
        return div(.class("search-filters")) {
            div(.class("filters")) {
                select(.name("type"), .ariaLabel(L(.recordType)), owner) {
                    Option(value: "", title: filter.kind == nil ? L(.recordType) : L(.filterAll))
                    for kind in SearchFilter.kinds {
                        Option(value: kind.rawValue, title: L(kind.phrase), isSelected: kind == filter.kind)
                    }
                }
                select(
                    .name("project"), .ariaLabel(L(.project)), owner,
                    .options(from: "\(Address.projectChoices)?every=true")
                ) {
                    Option(value: "", title: L(.allProjects))
                    if let project { Option(value: project.id.text, title: project.title, isSelected: true) }
                }
            }
            details(.class("fold"), Attribute("open", when: filter.from != nil || filter.to != nil)) {
                summary { L(.dates) }
                div(.class("pair")) {
                    Labelled(L(.fromDay)) {
                        PickerInput.day(.ariaLabel(L(.fromDay)), .name("from"), .value(filter.from?.text), owner)
                    }
                    Labelled(L(.toDay)) {
                        PickerInput.day(.ariaLabel(L(.toDay)), .name("to"), .value(filter.to?.text), owner)
                    }
                }
            }
        }
    }

    private func address(_ query: String) -> String {
        let all: KeyValuePairs = [
            "q": query, "type": filter.kind?.rawValue, "project": filter.project?.text, "from": filter.from?.text,
            "to": filter.to?.text,
        ]
        return Address.search + "?"
            + all.compactMap { name, value in value.map { "\(name)=\(URLCoding.encode($0))" } }.joined(separator: "&")
    }

    private func row(_ hit: SearchHit) -> Markup {
        li(.class("row"), .tint(hit.project.color)) {
            span(.class("badge")) { hit.key.kind.icon }
            let (address, place) = hit.key.found(titled: hit.title.map(\.text).joined(), in: hit.project)
            let match = [.note, .document].contains(hit.key.kind) ? hit.excerpt.first(where: \.isMatch) : nil
            a(.class("row-main"), .href(address + (match.map { Address.match($0.text) } ?? ""))) {
                span(.class("row-title")) { title(of: hit) }
                if !hit.excerpt.isEmpty { span(.class("excerpt")) { marked(hit.excerpt) } }
                span(.class("meta")) { L(place) }
            }
        }
    }

    /// A journal entry is stored under its day.
    @MarkupBuilder private func title(of hit: SearchHit) -> Markup {
        if hit.key.kind == .journal, let day = try? Day(hit.title.map(\.text).joined()) {
            L(WrittenDay(day, .withWeekday, seenOn: Day(number: 0)))
        } else {
            marked(hit.title)
        }
    }

    @MarkupBuilder private func marked(_ pieces: [MarkedText]) -> Markup {
        for piece in pieces {
            if piece.isMatch { mark { piece.text } } else { piece.text }
        }
    }
}

extension RecordKey {
    /// Where a result opens, and the words that say what and where it is.
    func found(titled title: String, in project: Project) -> (address: String, place: Dotted) {
        // A journal entry's title is its day.
        let day = kind == .journal ? try? Day(title) : nil
        return (
            day.map(Address.journal(on:)) ?? Address.record(self, in: project.id),
            Dotted(kind.phrase, [.project, .journal].contains(kind) ? nil : project.worded)
        )
    }
}

/// Offline, any search gets the page of the empty one. A script then lists here what it finds on the device.
private struct KeptResults: FixedComponent {
    var content: Markup {
        div(.class("kept-results"), .behaviour("kept-search")) {
            template(Attribute(Mark.part, "list")) {
                div(.class("stack"), .flag(.local)) {
                    p(.class("hint")) { L(.searchingOffline) }
                    ul(.class("card rows"), Attribute(Mark.list, "result"))
                    p(.class("card padded if-list-empty"), .role("status")) { L(.nothingHere) }
                }
            }
            template(Attribute(Mark.part, "row")) {
                li(.class("row")) {
                    a(.class("row-main")) {
                        span(.class("row-title"))
                        span(.class("meta"))
                    }
                }
            }
        }
    }
}

private struct RecentSearches: FixedComponent {
    var content: Markup {
        div(.behaviour("recent-searches"), .hidden()) {
            SectionHeader(L(.recentSearches)) { button(.type("button"), .class("text-button")) { L(.clear) } }
            ul(.class("card rows"))
            template { LinkRow(icon: .search, title: "", address: Address.search) }
        }
    }
}

extension RecordKind {
    var icon: Icon {
        switch self {
        case .push, .intention, .metric: .play
        case .project: .grid
        case .checklist: .list
        case .idea, .heart: .bulb
        case .tag, .tagging, .todoTagging: .tag
        case .expense, .category, .share, .settlement, .contribution, .quote: .wallet
        case .vendor, .guest, .guestTable, .payer: .people
        case .document, .attachment, .compilation: .folder
        case .submission: .mail
        case .import: .inbox
        case .note, .noteLink, .journal, .comment: .note
        case .account, .membership: .settings
        case .todo, .subtask, .completion, .entry, .subtaskTick, .hiding, .reminder, .cheer, .dayNote, .dayPlan, .wait,
            .focusTime:
            .check
        }
    }

    var phrase: Phrase {
        switch self {
        case .project, .membership: .project
        case .checklist: .checklist
        case .push: .push
        case .intention: .intention
        case .metric: .figures
        case .todo, .completion, .entry, .hiding, .reminder, .cheer, .dayNote, .dayPlan, .wait, .focusTime: .todo
        case .subtask, .subtaskTick: .step
        case .journal: .journal
        case .idea, .heart: .idea
        case .tag, .tagging, .todoTagging: .tag
        case .expense, .share: .expense
        case .guest: .guest
        case .guestTable: .guestTable
        case .payer: .payer
        case .settlement: .settlement
        case .contribution: .contribution
        case .quote: .quote
        case .category: .category
        case .vendor: .vendor
        case .note, .noteLink: .note
        case .document, .attachment, .compilation: .document
        case .submission: .submission
        case .import: .importNoun
        case .comment: .comment
        case .account: .settings
        }
    }
}
