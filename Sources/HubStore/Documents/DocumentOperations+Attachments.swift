import HubCore
import HubSQL

/// A document with what is known of its file.
public struct DocumentDetail: Sendable {
    public let document: Document
    public let upload: Upload?
    /// Nil for what is not a picture.
    public let picture: Picture?
}

/// A file can be attached to several records of its project, as one receipt covers several expenses.
extension DocumentOperations {
    @discardableResult
    public func addFile(_ id: Document.ID = .init(), _ upload: Upload, attachedTo holders: [RecordKey]) throws
        -> Document
    {
        let first = try holders.first.orMissing()
        try workspace.require(.edit, to: first)
        var edit = DocumentEdit()
        edit.projectID = try workspace.projectID(of: first)
        try add(id, edit, upload: upload)
        for holder in holders { try attach(id, to: holder) }
        return try workspace.load(id)
    }

    public func attach(_ id: Document.ID, to holder: RecordKey) throws {
        try workspace.require(.view, to: holder)
        let document = try workspace.editable(id)
        guard try document.kind == .file && document.projectID == workspace.projectID(of: holder) else {
            throw Refusal(.otherProject)
        }
        guard try !sql.exists("SELECT 1 FROM attachments WHERE document_id = \(id) AND holder_id = \(holder.id)") else {
            return
        }
        try workspace.insertPart(.attachment, ["document_id": id, "holder_id": holder.id])
        if holder.kind == .expense, let upload = document.upload { try workspace.uploads.askForText(of: upload) }
        try workspace.log([Change(holder, .touch)], for: workspace.audience(of: holder))
    }

    /// A file that is then attached to nothing goes to the trash, and comes back from there to its last holder.
    public func detach(_ id: Document.ID, from holder: RecordKey) throws {
        try workspace.require(.edit, to: RecordKey(id))
        try workspace.require(.view, to: holder)
        let all = try sql.all("SELECT id, holder_id FROM attachments WHERE document_id = \(id)") {
            (id: try $0["id"] as String, holder: try $0["holder_id"] as String)
        }
        guard let attachment = all.first(where: { $0.holder == holder.id }) else { return }
        try all.count == 1 && workspace.load(id).folderID == nil
            ? workspace.trash(RecordKey(id)) : workspace.erase(RecordKey(.attachment, attachment.id))
        try workspace.log([Change(holder, .touch)], for: workspace.audience(of: holder))
    }

    /// A holder that moves takes copies along, since its files may serve others where they are.
    func moveFiles(of holder: RecordKey, to project: Project.ID) throws {
        for var copy in try files(of: holder).map(\.document) {
            let attachments: [String] = try sql.column(
                "SELECT id FROM attachments WHERE document_id = \(copy.id) AND holder_id = \(holder.id)")
            for attachment in attachments { try workspace.erase(RecordKey(.attachment, attachment)) }
            copy.id = .init()
            copy.projectID = project
            copy.folderID = nil
            try workspace.insert(copy)
            try workspace.insertPart(.attachment, ["document_id": copy.id, "holder_id": holder.id])
        }
    }

    public func files(of holder: RecordKey) throws -> [DocumentDetail] {
        try workspace.require(.view, to: holder)
        return try attached(where: "holder_id = \(holder.id)").map(\.file)
    }

    /// By the id of the record that they are attached to.
    public func attachedFiles(in project: Project.ID) throws -> [String: [DocumentDetail]] {
        try workspace.require(.view, in: project)
        return Dictionary(grouping: try attached(where: "project_id = \(project)"), by: \.holder).mapValues {
            $0.map(\.file)
        }
    }

    public func detail(of document: Document) throws -> DocumentDetail {
        let upload = try document.upload.flatMap { try workspace.uploads.upload($0, named: document.name) }
        return DocumentDetail(
            document: document, upload: upload,
            picture: try upload.flatMap { $0.isPicture ? try workspace.uploads.picture($0.hash) : nil })
    }

    private func attached(where condition: SQL) throws -> [(holder: String, file: DocumentDetail)] {
        try sql.all(
            """
            SELECT holder_id, \(Document.columnsButBody) FROM attachments JOIN documents ON documents.id = document_id
            WHERE \(condition) AND deleted_at IS NULL AND \(workspace.shows("document_id")) ORDER BY attachments.rowid
            """
        ) { try ($0["holder_id"], detail(of: Document(row: $0))) }
    }
}
