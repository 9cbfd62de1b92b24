import HubCore
import HubSQL

extension Workspace {
    @discardableResult
    public func addNote(_ id: ProjectNote.ID = .init(), _ edit: ProjectNoteEdit) throws -> ProjectNote {
        var note = ProjectNote(
            id: id, projectID: try container(edit.projectID ?? account.inboxID, field: "projectID").id)
        note.title = edit.title ?? nil
        note.body = edit.body?.text ?? ""
        note.isPinned = edit.isPinned ?? false
        return try insert(note)
    }

    /// An edit of the text that started from an older version is merged with what has been written since.
    @discardableResult
    public func updateNote(_ id: ProjectNote.ID, _ edit: ProjectNoteEdit) throws -> ProjectNote {
        var note = try editable(id)
        if var body = edit.body {
            if let version = edit.version { body.base = try text(of: note, at: version) }
            note.body = body.applied(to: note.body)
        }
        note.title = edit.title ?? note.title
        note.isPinned = edit.isPinned ?? note.isPinned
        if let project = edit.projectID, project != note.projectID {
            note.projectID = try container(project, field: "projectID").id
        }
        return try save(note)
    }

    /// A project's notes, pinned ones first and then the last changed. Each has only the start of its text.
    public func notePreviews(in project: Project.ID) throws -> [ProjectNote] {
        try require(.view, in: project)
        return try sql.all(
            """
            SELECT id, project_id, title, substr(body, 1, 300) AS body, is_pinned, version, created_at, modified_at, deleted_at
            FROM notes WHERE project_id = \(project) AND deleted_at IS NULL ORDER BY is_pinned DESC, modified_at DESC, rowid DESC
            """)
    }

    /// An earlier text, got by walking back through the log.
    /// Where the log no longer reaches it this is empty, and a merge from there keeps all that either side has.
    private func text(of note: ProjectNote, at version: Int) throws -> String {
        guard version <= note.version else { throw Refusal(.unknownVersion, field: "version") }
        let steps = note.version - version
        let changes: [Change] = try sql.all(
            "SELECT * FROM changes WHERE record_id = \(note.id) AND field = 'body' ORDER BY sequence DESC LIMIT \(steps)"
        )
        guard changes.count == steps else { return "" }
        let text = changes.reduce(note.body.sqlValue as SQLValue?) { text, change in text.flatMap(change.reverting) }
        return text.flatMap(String.init(sqlValue:)) ?? ""
    }
}
