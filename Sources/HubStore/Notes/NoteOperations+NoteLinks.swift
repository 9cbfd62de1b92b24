import HubCore
import HubSQL

/// The other end of a link between a note and a todo or an idea.
public struct LinkedRecord: Sendable {
    public let key: RecordKey
    /// Nil for an empty note.
    public let label: String?

    public init(key: RecordKey, label: String?) {
        self.key = key
        self.label = label
    }

    public init(todo: Todo) { self.init(key: RecordKey(todo.id), label: todo.title.text) }
}

extension NoteOperations {
    /// The todo or the idea with this id.
    public func linkTarget(_ id: Identifier<LinkedRecord>) throws -> RecordKey {
        try workspace.key(of: id.text, among: [.todo, .idea])
    }

    /// What a note of that project can be linked to: its first todos, and its newest ideas.
    package func linkable(in project: Project.ID, mostTodos: Int) throws -> [LinkedRecord] {
        let todos = try workspace.todos.choices(in: project, limit: mostTodos)
        let ideas: [Idea] = try workspace.records(in: project, orderedBy: "rowid DESC LIMIT 200")
        return todos.map(LinkedRecord.init(todo:))
            + ideas.map { LinkedRecord(key: RecordKey($0.id), label: Title(shortening: $0.label)?.text) }
    }

    public func setLink(_ isLinked: Bool, from note: ProjectNote.ID, to target: RecordKey) throws {
        let project = try workspace.editable(note).projectID
        let existing: String? = try sql.value(
            "SELECT id FROM note_links WHERE note_id = \(note) AND target_id = \(target.id)")
        if let existing, !isLinked { try workspace.erase(RecordKey(.noteLink, existing)) }
        guard isLinked, existing == nil else { return }
        try workspace.require(target, field: "target", in: project)
        try workspace.insertPart(.noteLink, ["note_id": note, "target_kind": target.kind, "target_id": target.id])
    }

    /// Those that are in the trash, or have left the project, are left out.
    public func links(of note: ProjectNote) throws -> [LinkedRecord] {
        try sql.all("SELECT * FROM note_links WHERE note_id = \(note.id) ORDER BY rowid") {
            try RecordKey($0["target_kind"], $0["target_id"])
        }
        .filter { try workspace.projectID(of: $0) == note.projectID && !workspace.isInTrash($0) }.map {
            LinkedRecord(key: $0, label: try workspace.label(of: $0))
        }
    }

    /// A project's notes, by the id of what they are linked to.
    func linkedNotes(in project: Project.ID, to target: String? = nil) throws -> [String: [LinkedRecord]] {
        // With a target the few links are gone through, and not the project's many notes.
        let source: SQL =
            target.map { "note_links CROSS JOIN notes ON notes.id = note_id AND target_id = \($0)" }
            ?? "note_links JOIN notes ON notes.id = note_id"
        let rows = try sql.all(
            """
            SELECT target_id, note_id FROM \(source) WHERE project_id = \(project) AND deleted_at IS NULL
            """
        ) { (target: try $0["target_id"] as String, note: RecordKey(.note, try $0["note_id"])) }
        return try Dictionary(grouping: rows, by: \.target).mapValues {
            try $0.map { LinkedRecord(key: $0.note, label: try workspace.label(of: $0.note)) }
        }
    }
}
