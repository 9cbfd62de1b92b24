import HubCore
import HubSQL

/// The words in a receipt's photo and in a PDF are read once, by a job, so that search finds their files by them.
extension Store {
    package func setText(_ text: String, of hash: UploadHash) throws {
        let holders: [(document: Document.ID, owner: Account.ID)] = try database.read { sql in
            try sql.all(
                "SELECT documents.id, owner_id FROM documents JOIN projects ON projects.id = project_id WHERE upload = \(hash)"
            ) { (try $0["id"], try $0["owner_id"]) }
        }
        guard let owner = holders.first?.owner else { return }
        try write(as: account(owner)) { workspace in
            try workspace.sql.run("REPLACE INTO upload_texts VALUES (\(hash), \(text))")
            try workspace.search.updateIndex(for: Set(holders.map { RecordKey($0.document) }))
        }
    }

    /// For files that came with an upgrade or an export, or before their program was installed.
    package func queueUnreadTexts() throws {
        try database.write {
            try $0.run(
                """
                INSERT OR IGNORE INTO jobs (kind, subject, run_at)
                SELECT \(Job.Kind.readText), hash, \(clock()) FROM uploads JOIN documents ON upload = hash
                WHERE deleted_at IS NULL AND hash NOT IN (SELECT hash FROM upload_texts) AND (
                    media_type = 'application/pdf' OR media_type LIKE 'image/%' AND EXISTS (
                        SELECT 1 FROM attachments JOIN expenses ON expenses.id = holder_id WHERE document_id = documents.id))
                """)
        }
    }
}

extension UploadOperations {
    func text(of hash: UploadHash) throws -> String? {
        try sql.value("SELECT text FROM upload_texts WHERE hash = \(hash)")
    }

    func askForText(of hash: UploadHash) throws {
        if try text(of: hash) == nil { try workspace.enqueue(.readText, subject: hash.text) }
    }
}
