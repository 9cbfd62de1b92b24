import Foundation
import HubCore
import HubSQL

/// The words by which a record is found, and the day under which it is filed.
struct SearchText {
    let title: String
    var details: [String?] = []
    /// Nil for the day on which it was made.
    var day: Day?
    let stamps: Stamps

    var body: String { details.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ") }

    /// What the index holds for it.
    func indexed(as kind: RecordKind, in project: Project.ID) -> (title: String, body: String, scope: String) {
        let scope = Self.scope(kind: kind, project: project).joined(separator: " ")
        return (SearchWord.indexText(title), SearchWord.indexText(body), scope)
    }

    /// Words that stand for a kind and a project, so that filtering by them is the index's work.
    static func scope(kind: RecordKind?, project: Project.ID?) -> [String] {
        [kind.map { "0" + $0.rawValue }, project.map { "0" + $0.text.suffix(12) }].compactMap { $0 }
    }
}

extension SearchOperations {
    func updateIndex(for changed: Set<RecordKey>) throws {
        for key in Set(try changed.flatMap(entriesAffected)) {
            guard let project = try workspace.projectID(of: key), try !workspace.isMarkedDeleted(key),
                let text = try searchText(of: key)
            else {
                try sql.run("DELETE FROM search_entries WHERE record_id = \(key.id) AND kind = \(key.kind)")
                continue
            }
            try index(key, in: project, by: text)
        }
    }

    func index(_ key: RecordKey, in project: Project.ID, by text: SearchText, isNew: Bool = false) throws {
        let (title, body, scope) = text.indexed(as: key.kind, in: project)
        let day = text.day ?? account.day(at: text.stamps.created == .distantPast ? now : text.stamps.created)
        var number: Int? =
            isNew
            ? nil : try sql.value("SELECT id FROM search_entries WHERE record_id = \(key.id) AND kind = \(key.kind)")
        if let number {
            try sql.run(
                "UPDATE search_entries SET project_id = \(project), title = \(text.title), folded = \(title), day = \(day) WHERE id = \(number)"
            )
            guard
                try !sql.exists(
                    "SELECT 1 FROM search_words WHERE rowid = \(number) AND title = \(title) AND body = \(body) AND scope = \(scope)"
                )
            else { return }
            for table: SQL in ["search_words", "search_parts"] {
                try sql.run("DELETE FROM \(table) WHERE rowid = \(number)")
            }
        } else {
            try sql.run(
                "INSERT INTO search_entries (kind, record_id, project_id, title, folded, day) VALUES (\(key.kind), \(key.id), \(project), \(text.title), \(title), \(day))"
            )
            number = sql.lastInsertedRowID
        }
        try sql.run(
            "INSERT INTO search_words (rowid, title, body, scope) VALUES (\(number), \(title), \(body), \(scope))")
        try sql.run("INSERT INTO search_parts (rowid, title) VALUES (\(number), \(title))")
    }

    /// Whether the record's entry has that text. Nil if it has no entry.
    func isIndexed(_ key: RecordKey, in project: Project.ID, by text: SearchText) throws -> Bool? {
        let (title, body, scope) = text.indexed(as: key.kind, in: project)
        return try sql.value(
            """
            SELECT project_id = \(project) AND title = \(text.title)
                AND EXISTS (SELECT 1 FROM search_words WHERE rowid = id AND title = \(title) AND body = \(body) AND scope = \(scope))
                AND EXISTS (SELECT 1 FROM search_parts WHERE rowid = id AND title = \(title)) AS is_right
            FROM search_entries WHERE record_id = \(key.id) AND kind = \(key.kind)
            """)
    }

    /// Nil for a record that is not found on its own.
    func searchText(of key: RecordKey) throws -> SearchText? {
        guard key.kind.traits.search == .onItsOwn, var text = try workspace.load(key)?.searchText(in: workspace) else {
            return nil
        }
        for kind in Self.searchedWithHolder[key.kind] ?? [] {
            let order: SQL = kind.traits.table.columns.contains { $0.name == "position" } ? "position" : "rowid"
            let isLive: SQL = kind.isTrashable ? "deleted_at IS NULL" : "1"
            let words = try sql.all(
                "SELECT * FROM \(kind.table) WHERE \(key.kind.referenceColumn) = \(key.id) AND \(isLive) ORDER BY \(order)"
            ) { try kind.traits.type?.init(row: $0).wordsForHolder ?? [] }
            text.details += words.flatMap { $0 }
        }
        return text
    }

    /// By the kind of their holder.
    private static let searchedWithHolder = Dictionary(
        uniqueKeysWithValues: RecordKind.allCases.map { holder in
            (
                holder,
                RecordKind.allCases.filter { $0.traits.search == .withHolder && $0.traits.holders.contains(holder) }
            )
        })

    /// The entries that hold a record's words.
    private func entriesAffected(by key: RecordKey) throws -> [RecordKey] {
        let named = try key.kind.traits.type is any UniquelyNamed.Type ? workspace.load(key) as? any UniquelyNamed : nil
        let others = try named?.entriesNamingIt(in: workspace) ?? []
        return switch key.kind.traits.search {
        case .never: others
        case .onItsOwn: others + [key]
        case .withHolder: try workspace.parent(of: key).map { [$0] } ?? []
        }
    }
}
