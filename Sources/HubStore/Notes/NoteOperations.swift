import HubCore
import HubSQL

extension NoteOperations {
    @discardableResult
    public func add(_ id: ProjectNote.ID = .init(), _ edit: ProjectNoteEdit) throws -> ProjectNote {
        var note = ProjectNote(
            id: id, projectID: try workspace.container(edit.projectID ?? account.inboxID, field: "projectID").id)
        edit.changes.apply(to: &note)
        note.body = edit.body?.text ?? ""
        note.position = try workspace.position(edit.placement, where: "project_id = \(note.projectID)")
        return try workspace.insert(note)
    }

    /// An edit of the text that started from an older version is merged with what has been written since.
    @discardableResult
    public func update(_ id: ProjectNote.ID, _ edit: ProjectNoteEdit) throws -> ProjectNote {
        var note = try workspace.editable(id)
        if let body = edit.body {
            note.body = try workspace.versions.revise(
                RecordKey(id), from: (note.body, note.version), by: body, base: edit.version)
        }
        edit.changes.apply(to: &note)
        if let project = edit.projectID, project != note.projectID {
            note.projectID = try workspace.container(project, field: "projectID").id
            try workspace.documents.moveFiles(of: RecordKey(id), to: project)
        }
        if edit.placement != nil {
            note.position = try workspace.position(edit.placement, where: "project_id = \(note.projectID)")
        }
        return try workspace.save(note)
    }

    /// A project's notes in this account's order, in which pinned ones come first unless it is by hand.
    /// Each has only the start of its text.
    public func previews(in project: Project.ID) throws -> [ProjectNote] { try previews(in: project, limit: .max) }

    package func previews(in project: Project.ID, limit: Int) throws -> [ProjectNote] {
        try workspace.require(.view, in: project)
        let order: SQL =
            switch account.noteOrder {
            case .modified: "is_pinned DESC, modified_at DESC, rowid DESC"
            case .created: "is_pinned DESC, created_at DESC, rowid DESC"
            case .manual: "position, rowid"
            }
        return try sql.all(
            """
            SELECT \(ProjectNote.columns(replacingBodyWith: "substr(body, 1, 300)"))
            FROM notes WHERE project_id = \(project) AND deleted_at IS NULL ORDER BY \(order) LIMIT \(limit)
            """)
    }
}
