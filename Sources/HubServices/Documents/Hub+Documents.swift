import HubCore
import HubFormats
import HubStore

extension Hub {
    /// Adds an upload to a project's documents. A .md, .txt or .fountain file becomes a text, and anything else stays a file.
    /// The answer says how a text that is not Unicode was read.
    package func addDocument(
        _ id: Document.ID, _ edit: DocumentEdit, from upload: Upload, encoding: String?, in workspace: Workspace
    ) throws -> (document: Document, reading: DecodedText.Reading?) {
        guard let stem = upload.name.text.wholeMatch(of: /(?i)(.+)\.(?:md|markdown|txt|fountain)/)?.1,
            upload.size <= Limit.textBytes
        else {
            return (try workspace.documents.add(id, edit, upload: upload), nil)
        }
        let decoded = try Refusal.naming("file") {
            try DecodedText(folder.contents(of: upload.hash), encoding: encoding)
        }
        var text = edit
        text.kind = .text
        text.name = Title(shortening: String(stem))
        text.isImported = true
        text.body = try Refusal.naming("file") { try TextEdit(decoded.text) }
        return (try workspace.documents.add(id, text), decoded.reading)
    }
}
