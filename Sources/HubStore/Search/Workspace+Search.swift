import HubCore
import HubSQL

public struct SearchHit: Sendable {
    public let key: RecordKey
    public let project: Project
    public let title: [MarkedText]
    /// The match in the rest of its text, if there is one.
    public let excerpt: [MarkedText]
}

extension Workspace {
    /// Ranking every match of a common word is slow. So matches are taken a block at a time, those in titles first
    /// and the newest first, and ranked within their block.
    private static let blockSize = 200

    private struct Match {
        let key: RecordKey
        let projectID: Project.ID
        let title: String
    }

    /// `offset` is the `next` of the page before.
    public func search(_ query: SearchQuery, in project: Project.ID? = nil, offset: Int = 0, limit: Int) throws -> Page<
        SearchHit
    > {
        if let project { _ = try find(project) }
        guard !query.terms.isEmpty else { return Page(items: [], next: nil) }
        // Folded words hold only letters and digits, so none can end its quotes.
        let words = query.terms.map { "\"\($0.joined(separator: " "))\"*" }.joined(separator: " ")
        let wanted = ((offset + limit) / Self.blockSize + 1) * Self.blockSize
        let inTitles = try matches("title: (\(words))", in: project, limit: wanted)
        let others = try matches("(\(words)) NOT title: (\(words))", in: project, limit: wanted - inTitles.count)
        let ranked = stride(from: 0, to: inTitles.count, by: Self.blockSize).flatMap { start in
            inTitles.dropFirst(start).prefix(Self.blockSize)
                .map { (match: $0, closeness: query.closeness(to: $0.title)) }.sorted { $0.closeness > $1.closeness }
                .map(\.match)
        }
        let all = ranked + others
        let hits = try all.dropFirst(offset).prefix(limit).map { match in
            SearchHit(
                key: match.key, project: try load(match.projectID), title: query.marking(match.title),
                excerpt: query.excerpt(from: try searchText(of: match.key)?.body ?? ""))
        }
        return Page(items: hits, next: all.count > offset + limit ? offset + limit : nil)
    }

    private func matches(_ expression: String, in project: Project.ID?, limit: Int) throws -> [Match] {
        try sql.all(
            """
            SELECT entry.* FROM search_words CROSS JOIN search_entries AS entry ON entry.id = search_words.rowid
            \(joinMyProject(on: "entry.project_id"))
            WHERE search_words MATCH \(expression) AND (\(project) IS NULL OR project.id = \(project))
            ORDER BY search_words.rowid DESC LIMIT \(limit)
            """
        ) { try Match(key: RecordKey($0["kind"], $0["record_id"]), projectID: $0["project_id"], title: $0["title"]) }
    }
}
