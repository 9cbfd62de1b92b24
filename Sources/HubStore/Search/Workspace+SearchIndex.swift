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

extension SearchText {
    init(_ expense: Expense, vendor: Vendor?) {
        self.init(
            title: expense.title.text, details: [vendor?.name.text, expense.notes], day: expense.day,
            stamps: expense.stamps)
    }
}

extension Workspace {
    func updateSearchIndex(for changed: Set<RecordKey>) throws {
        for key in Set(try changed.flatMap(entriesAffected)) {
            guard let project = try projectID(of: key), try !isMarkedDeleted(key), let text = try searchText(of: key)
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
        switch key.kind {
        case .project:
            let project = try load(Project.ID(stored: key.id))
            return project.isInbox
                ? nil : SearchText(title: project.name.text, details: [project.description], stamps: project.stamps)
        case .checklist:
            let checklist = try load(Checklist.ID(stored: key.id))
            return checklist.title.map { SearchText(title: $0.text, stamps: checklist.stamps) }
        case .todo:
            let todo = try load(Todo.ID(stored: key.id))
            return SearchText(
                title: todo.title.text,
                details: try [todo.notes] + subtasks(of: todo.id).map(\.title.text)
                    + (todo.format == nil ? [] : pushes(of: todo.id).map(\.caption)),
                day: todo.dueDay, stamps: todo.stamps)
        case .idea:
            let idea = try load(Idea.ID(stored: key.id))
            let tags = try tags(of: idea.id).map { "#\($0.name.text)" }
            return SearchText(
                title: idea.label, details: [idea.notes] + tags + [idea.link?.domain], stamps: idea.stamps)
        case .expense:
            let expense = try load(Expense.ID(stored: key.id))
            return SearchText(expense, vendor: try vendor(of: expense))
        case .vendor:
            let vendor = try load(Vendor.ID(stored: key.id))
            return SearchText(
                title: vendor.name.text, details: [vendor.phone?.text, vendor.email?.text, vendor.notes],
                stamps: vendor.stamps)
        case .note:
            let note = try load(ProjectNote.ID(stored: key.id))
            return note.label.map { SearchText(title: $0, details: [Prose.plain(note.body)], stamps: note.stamps) }
        case .document:
            let document = try load(Document.ID(stored: key.id))
            return document.preset != nil
                ? nil
                : SearchText(title: document.name.text, details: [Prose.plain(document.body)], stamps: document.stamps)
        case .journal:
            let entry = try load(JournalEntry.ID(stored: key.id))
            return SearchText(title: entry.day.text, details: [entry.body], day: entry.day, stamps: entry.stamps)
        default: return nil
        }
    }

    /// The entries that hold a record's words.
    private func entriesAffected(by key: RecordKey) throws -> [RecordKey] {
        switch key.kind {
        case .subtask, .push: try parent(of: key).map { [$0] } ?? []
        case .tag:
            try sql.column("SELECT idea_id FROM idea_taggings WHERE tag_id = \(key.id)").map { RecordKey(.idea, $0) }
        case .vendor:
            try sql.column("SELECT id FROM expenses WHERE project_id = \(projectID(of: key)) AND vendor_id = \(key.id)")
                .map { RecordKey(.expense, $0) } + [key]
        default: SearchFilter.kinds.contains(key.kind) ? [key] : []
        }
    }
}
