import HubCore
import HubSQL

/// The words by which a record is found.
struct SearchText {
    let title: String
    let details: [String?]

    var body: String { details.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ") }
}

extension SearchText {
    init(_ expense: Expense, vendor: Vendor?) {
        self.init(title: expense.title.text, details: [vendor?.name.text, expense.notes])
    }
}

extension Workspace {
    func updateSearchIndex(for changed: Set<RecordKey>) throws {
        for key in Set(try changed.flatMap(entriesAffected)) {
            let entry: SQL = "record_id = \(key.id) AND kind = \(key.kind)"
            guard let project = try projectID(of: key), try !isMarkedDeleted(key), let text = try searchText(of: key)
            else {
                try sql.run("DELETE FROM search_entries WHERE \(entry)")
                continue
            }
            try index(key, in: project, by: text)
        }
    }

    func index(_ key: RecordKey, in project: Project.ID, by text: SearchText, isNew: Bool = false) throws {
        let entry: SQL =
            "INSERT INTO search_entries (kind, record_id, project_id, title) VALUES (\(key.kind), \(key.id), \(project), \(text.title))"
        let (title, body) = (SearchWord.indexText(text.title), SearchWord.indexText(text.body))
        if isNew {
            try sql.run(entry)
            return try sql.run(
                "INSERT INTO search_words (rowid, title, body) VALUES (\(sql.lastInsertedRowID), \(title), \(body))")
        }
        let number: Int? = try sql.value(
            "\(entry) ON CONFLICT DO UPDATE SET project_id = excluded.project_id, title = excluded.title RETURNING id")
        if try !sql.exists("SELECT 1 FROM search_words WHERE rowid = \(number) AND title = \(title) AND body = \(body)")
        {
            try sql.run("REPLACE INTO search_words (rowid, title, body) VALUES (\(number), \(title), \(body))")
        }
    }

    /// Nil for a record that is not found on its own.
    func searchText(of key: RecordKey) throws -> SearchText? {
        switch key.kind {
        case .project:
            let project = try load(Project.ID(stored: key.id))
            return project.isInbox ? nil : SearchText(title: project.name.text, details: [project.description])
        case .checklist:
            return try load(Checklist.ID(stored: key.id)).title.map { SearchText(title: $0.text, details: []) }
        case .todo:
            let todo = try load(Todo.ID(stored: key.id))
            return SearchText(
                title: todo.title.text, details: try [todo.notes] + subtasks(of: todo.id).map(\.title.text))
        case .idea:
            let idea = try load(Idea.ID(stored: key.id))
            let tags = try tags(of: idea.id).map { "#\($0.name.text)" }
            return SearchText(title: idea.label, details: [idea.notes] + tags + [idea.link?.domain])
        case .expense:
            let expense = try load(Expense.ID(stored: key.id))
            return SearchText(expense, vendor: try vendor(of: expense))
        case .vendor:
            let vendor = try load(Vendor.ID(stored: key.id))
            return SearchText(title: vendor.name.text, details: [vendor.phone?.text, vendor.email?.text, vendor.notes])
        case .note:
            let note = try load(ProjectNote.ID(stored: key.id))
            return note.label.map { SearchText(title: $0, details: [note.body]) }
        case .journal:
            let entry = try load(JournalEntry.ID(stored: key.id))
            return SearchText(title: entry.day.text, details: [entry.body])
        default: return nil
        }
    }

    /// The entries that hold a record's words.
    private func entriesAffected(by key: RecordKey) throws -> [RecordKey] {
        switch key.kind {
        case .project, .checklist, .todo, .idea, .expense, .note, .journal: [key]
        case .subtask: try parent(of: key).map { [$0] } ?? []
        case .tag:
            try sql.column("SELECT idea_id FROM idea_taggings WHERE tag_id = \(key.id)").map { RecordKey(.idea, $0) }
        case .vendor:
            try sql.column("SELECT id FROM expenses WHERE project_id = \(projectID(of: key)) AND vendor_id = \(key.id)")
                .map { RecordKey(.expense, $0) } + [key]
        case .account, .membership, .completion, .entry, .subtaskTick, .hiding, .tagging, .category, .document,
            .attachment, .import:
            []
        }
    }
}
