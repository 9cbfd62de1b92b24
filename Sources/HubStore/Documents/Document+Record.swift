import HubCore
import HubSQL

extension Document.Kind: SQLConvertible {}
extension FolderPreset: SQLConvertible {}

extension Document: DescribedRecord {
    public static let recordKind = RecordKind.document

    /// For lists, which must not load whole novels. A document that is read this way must not be saved.
    static let columnsButBody = columns(replacingBodyWith: "''")

    func searchText(in workspace: Workspace) throws -> SearchText? {
        var text = preset == nil ? describedText : nil
        if let upload { text?.details.append(try workspace.uploads.text(of: upload)) }
        return text
    }

    func settle(in workspace: Workspace) throws { try workspace.documents.settle(id) }
}
