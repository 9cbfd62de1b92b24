import Foundation
import HubCore
import HubSQL

extension DocumentOperations {
    /// With an upload it is a file, and else a text unless the edit says folder.
    @discardableResult
    public func add(_ id: Document.ID = .init(), _ edit: DocumentEdit, upload: Upload? = nil) throws -> Document {
        let project = try workspace.container(edit.projectID ?? account.inboxID, field: "projectID")
        guard upload != nil || edit.kind != .file else { throw Refusal(.blank, field: "file") }
        var document = Document(
            id: id, projectID: project.id, kind: upload == nil ? edit.kind ?? .text : .file,
            name: upload?.name ?? .untitled)
        document.upload = try upload.map(workspace.uploads.register)
        try apply(edit, to: &document, isNew: true)
        try measure(&document)
        try workspace.insert(document)
        if !edit.isImported { try countWords(document.wordCount, in: document) }
        return try workspace.load(id)
    }

    /// An edit of the text that started from an older version is merged with what has been written since.
    @discardableResult
    public func update(_ id: Document.ID, _ edit: DocumentEdit) throws -> Document {
        let stored = try workspace.editable(id)
        try workspace.requireSameProject(edit.projectID, as: stored.projectID)
        var document = stored
        try apply(edit, to: &document, isNew: false)
        let mayChangeForm =
            (document.folderID, document.form, document.preset) != (stored.folderID, stored.form, stored.preset)
        if edit.body != nil || mayChangeForm { try measure(&document) }
        document = try workspace.save(document)
        if document.kind == .folder && mayChangeForm { try measureTexts(under: id, in: document.projectID) }
        if !edit.isImported && edit.body != nil { try countWords(document.wordCount - stored.wordCount, in: document) }
        return document
    }

    /// Without their texts.
    public func all(in project: Project.ID) throws -> DocumentTree {
        try workspace.require(.view, in: project)
        return DocumentTree(
            try sql.all(
                "SELECT \(Document.columnsButBody) FROM documents WHERE project_id = \(project) AND deleted_at IS NULL AND \(workspace.shows("id")) ORDER BY position, rowid"
            ))
    }

    /// Today's words are this account's own.
    public func writingProgress(of project: Project) throws -> WritingProgress {
        let written: Int? = try sql.value(
            "SELECT words FROM words_written WHERE account_id = \(account.id) AND day = \(today) AND project_id = \(project.id)"
        )
        let total = try all(in: project.id).manuscript.reduce(0) { $0 + $1.wordCount }
        return WritingProgress(goal: project.writingGoal, total: total, writtenToday: written ?? 0, today: today)
    }

    /// Gives a writing project its folders, unless it has had some.
    func addPresetFolders(to project: Project) throws {
        guard project.kind.isWriting,
            try !sql.exists("SELECT 1 FROM documents WHERE project_id = \(project.id) AND kind = 'folder'")
        else { return }
        for (index, preset) in FolderPreset.all(for: project.kind).enumerated() {
            var folder = Document(
                id: .init(), projectID: project.id, kind: .folder, name: try Title(preset.rawValue.capitalized))
            folder.preset = preset
            folder.isManuscript = index == 0
            folder.position = try workspace.position(before: nil, among: .document, where: siblings(of: folder))
            try workspace.insert(folder)
        }
    }

    /// What comes back to a folder that is gone, or that now lies inside it, goes to the top of the tree.
    func settle(_ id: Document.ID) throws {
        var document = try workspace.load(id)
        if let folder = document.folderID,
            try workspace.isMarkedDeleted(RecordKey(folder)) || ancestors(of: folder).contains(id)
        {
            document.folderID = nil
        }
        try measure(&document)
        try workspace.save(document)
        // Counting a text again is no edit of it.
        try sql.run("UPDATE documents SET modified_at = \(document.stamps.modified) WHERE id = \(id)")
    }

    private func apply(_ edit: DocumentEdit, to document: inout Document, isNew: Bool) throws {
        if let name = edit.name, name != document.name { document.preset = nil }
        edit.changes.apply(to: &document)
        if document.kind == .folder { document.isManuscript = edit.isManuscript ?? document.isManuscript }
        if let body = edit.body, document.kind == .text {
            document.body =
                try isNew
                ? body.text
                : workspace.versions.revise(
                    RecordKey(document.id), from: (document.body, document.version), by: body, base: edit.version)
        }
        let folderBefore = document.folderID
        if let folder = edit.folderID, folder != folderBefore {
            document.folderID = try folder.flatMap { try checkedFolder($0, for: document) }
        }
        if isNew || edit.placement != nil || document.folderID != folderBefore {
            document.position = try workspace.position(edit.placement, where: siblings(of: document))
        }
    }

    private func checkedFolder(_ id: Document.ID, for document: Document) throws -> Document.ID? {
        let folder = try workspace.container(id, field: "folderID")
        let above = try ancestors(of: id)
        guard folder.projectID == document.projectID, folder.kind == .folder else {
            throw Refusal(.otherProject, field: "folderID")
        }
        guard !above.contains(document.id) else { throw Refusal(.folderInItself, field: "folderID") }
        let below =
            try document.kind == .folder
            ? all(in: document.projectID).descendants(of: document.id).map { $0.depth + 1 }.max() : 0
        guard above.count + (below ?? 0) < Limit.nestingDepth else {
            throw Refusal(.overLimit(.nesting), field: "folderID")
        }
        return folder.stamps.deleted == nil ? id : nil
    }

    /// With the folder itself.
    private func ancestors(of folder: Document.ID) throws -> [Document.ID] {
        try sql.column(
            """
            WITH RECURSIVE above (id) AS (SELECT \(folder) UNION SELECT folder_id FROM documents JOIN above USING (id) WHERE folder_id NOT NULL)
            SELECT id FROM above
            """)
    }

    func siblings(of document: Document) -> SQL {
        "project_id = \(document.projectID) AND folder_id IS \(document.folderID)"
    }

    private func countWords(_ words: Int, in document: Document) throws {
        guard words != 0, try all(in: document.projectID).manuscript.contains(where: { $0.id == document.id })
        else { return }
        try sql.run(
            """
            INSERT INTO words_written VALUES (\(account.id), \(workspace.dayOfAction), \(document.projectID), \(words))
            ON CONFLICT DO UPDATE SET words = words + excluded.words
            """)
    }
}
