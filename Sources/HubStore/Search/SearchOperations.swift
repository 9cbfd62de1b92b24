import HubCore
import HubSQL

public struct SearchHit: Sendable {
    public let key: RecordKey
    public let project: Project
    public let title: [MarkedText]
    /// The match in the rest of its text, if there is one.
    public let excerpt: [MarkedText]
}

public struct SearchFilter: Sendable {
    /// Those that are looked for most come first.
    public static let kinds: [RecordKind] = {
        let first: [RecordKind] = [.todo, .idea, .note, .document, .expense, .vendor, .journal, .checklist]
        return first + RecordKind.allCases.filter { $0.traits.search == .onItsOwn && !first.contains($0) }
    }()

    public var kind: RecordKind?
    public var project: Project.ID?
    /// They bound a record's own day, such as when it is due or was paid, and else the day on which it was made.
    public var from: Day?
    public var to: Day?

    public init(_ fields: Fields = Fields([:])) throws {
        kind = try fields.optional("type")
        project = try fields.optional("project")
        from = try fields.optional("from")
        to = try fields.optional("to")
    }
}

extension SearchOperations {
    /// Ranking every match of a common word is slow. So matches are taken a block at a time, the newest first, and
    /// ranked within their block.
    private static let blockSize = 100

    private struct Match {
        let number: Int
        let key: RecordKey
        let projectID: Project.ID
        let title: String
    }

    /// One way of matching, as parts of a query.
    private struct Tier {
        let tables: SQL
        var condition: SQL
        let order: SQL

        static func index(_ table: SQL, matching expression: String) -> Tier {
            Tier(
                tables: "\(table) CROSS JOIN search_entries AS entry ON entry.id = \(table).rowid",
                condition: "\(table) MATCH \(expression)",
                order: "\(table).rowid")
        }
    }

    /// Titles that are just what was typed come first, however old. Then titles with the words, titles with them inside
    /// longer words or in other forms, and last mentions elsewhere. `offset` is the `next` of the page before.
    public func results(_ query: SearchQuery, filter: SearchFilter? = nil, offset: Int = 0, limit: Int) throws -> Page<
        SearchHit
    > {
        let all = try matches(of: query, filter: filter ?? SearchFilter(), atLeast: offset + limit + 1)
        let hits = try all.dropFirst(offset).prefix(limit).map { match in
            SearchHit(
                key: match.key, project: try workspace.projectInList(match.projectID),
                title: query.marking(match.title, insideWords: true),
                excerpt: query.excerpt(from: try searchText(of: match.key)?.body ?? ""))
        }
        return Page(items: hits, next: all.count > offset + limit ? offset + limit : nil)
    }

    /// For a query that finds nothing: the nearest one that finds something which this account may see.
    public func nearestSpelling(of query: SearchQuery, filter: SearchFilter) throws -> String? {
        let finds = { (text: String) in try !self.matches(of: SearchQuery(text), filter: filter, atLeast: 1).isEmpty }
        let typed = query.terms.flatMap(\.words)
        let mended = try typed.prefix(4).map { word in
            try finds(word) ? word : nearestWord(to: word, where: finds) ?? word
        }
        let text = (mended + typed.dropFirst(4)).joined(separator: " ")
        return try mended != Array(typed.prefix(4)) && finds(text) ? text : nil
    }

    /// The first letters are usually right, so the words that start with them are tried before all the rest.
    private func nearestWord(to word: String, where isFound: (String) throws -> Bool) throws -> String? {
        let letters = Array(word.unicodeScalars)
        let allowance = Spelling.allowance(for: word)
        guard allowance > 0 else { return nil }
        for (start, most) in [(String(word.prefix(3)), 1), (String(word.prefix(1)), allowance), ("", allowance)] {
            let known: [String] = try sql.column(
                """
                SELECT term FROM search_terms WHERE term >= \(start) AND term < \(start + "\u{10FFFF}")
                AND length(term) BETWEEN \(letters.count - most) AND \(letters.count + most) ORDER BY doc DESC
                """)
            let near = known.compactMap { term in
                Spelling.distance(from: letters, to: Array(term.unicodeScalars), most: most).map { (term, $0) }
            }
            if let found = try near.sorted(by: { $0.1 < $1.1 }).prefix(20).first(where: { try isFound($0.0) }) {
                return found.0
            }
        }
        return nil
    }

    private func matches(of query: SearchQuery, filter: SearchFilter, atLeast count: Int) throws -> [Match] {
        if let project = filter.project { _ = try workspace.find(project) }
        guard !query.terms.isEmpty else { return [] }
        let wanted = (count + Self.blockSize - 1) / Self.blockSize * Self.blockSize
        var all: [Match] = []
        var seen: Set<Int> = []
        for (rank, tier) in try tiers(of: query, filter: filter).enumerated() where all.count < count {
            let found = try sql.all(
                """
                SELECT entry.* FROM \(tier.tables) \(workspace.joinMyProject(on: "entry.project_id"))
                WHERE \(tier.condition) AND \(conditions(of: filter)) ORDER BY \(tier.order) DESC LIMIT \(wanted + seen.count)
                """
            ) {
                try Match(
                    number: $0["id"], key: RecordKey($0["kind"], $0["record_id"]), projectID: $0["project_id"],
                    title: $0["title"])
            }
            let fresh = Array(found.filter { !seen.contains($0.number) }.prefix(wanted))
            seen.formUnion(fresh.map(\.number))
            for start in stride(from: 0, to: fresh.count, by: Self.blockSize) {
                let block = fresh.dropFirst(start).prefix(Self.blockSize).map {
                    (match: $0, closeness: rank > 1 ? 0 : query.closeness(to: $0.title))
                }
                all += block.sorted { $0.closeness > $1.closeness }.map(\.match)
            }
        }
        return all
    }

    /// For a prefix the index reads every match before it gives the first, which it need not do for a whole word.
    private func mayBeUnfinished(_ term: SearchQuery.Term) throws -> Bool {
        guard !term.isQuoted, let word = term.words.last else { return false }
        // Prefixes of up to three letters have an index of their own.
        return try word.unicodeScalars.count <= 3
            || sql.exists("SELECT 1 FROM search_terms WHERE term >= \(word + " ") AND term < \(word + "\u{10FFFF}")")
    }

    private func tiers(of query: SearchQuery, filter: SearchFilter) throws -> [Tier] {
        // Folded words hold only letters and digits, so none can end its quotes.
        let words = try query.terms.map { try "\"\($0.text)\"\(mayBeUnfinished($0) ? "*" : "")" }.joined(separator: " ")
        let forms = query.terms.map { "\"\($0.stem)\"\($0.isQuoted ? "" : "*")" }.joined(separator: " ")
        let hasForms = query.terms.contains { $0.stem != $0.text }
        let scope = SearchText.scope(kind: filter.kind, project: filter.project).map { " AND scope: \($0)" }.joined()
        let long = query.terms.map(\.text).filter { $0.unicodeScalars.count >= 3 }
        var inside = Tier.index("search_parts", matching: long.map { "\"\($0)\"" }.joined(separator: " "))
        for term in query.terms where !long.contains(term.text) {
            inside.condition = "\(inside.condition) AND instr(folded, \(term.text))"
        }
        let all: [Tier?] = [
            Tier(tables: "search_entries AS entry", condition: "folded = \(query.folded)", order: "entry.id"),
            .index("search_words", matching: "title: (\(words))\(scope)"),
            long.isEmpty || query.terms.contains(where: \.isQuoted) ? nil : inside,
            hasForms ? .index("search_words", matching: "title: (\(forms))\(scope)") : nil,
            .index("search_words", matching: "{title body}: (\(hasForms ? forms : words))\(scope)"),
        ]
        return all.compactMap { $0 }
    }

    private func conditions(of filter: SearchFilter) -> SQL {
        let all: [SQL?] = [
            workspace.shows("entry.record_id"), filter.kind.map { "entry.kind = \($0)" },
            filter.project.map { "entry.project_id = \($0)" },
            filter.from.map { "entry.day >= \($0)" }, filter.to.map { "entry.day <= \($0)" },
        ]
        return SQL(joining: all.compactMap { $0 }, with: " AND ")
    }
}
