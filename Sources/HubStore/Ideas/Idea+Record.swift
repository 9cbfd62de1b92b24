import HubCore
import HubSQL

extension PreviewState: SQLConvertible {}
extension IdeaSource: SQLConvertible {}

extension Idea: DescribedRecord {
    public static let recordKind = RecordKind.idea

    var listedName: String? { label }

    func searchText(in workspace: Workspace) throws -> SearchText? {
        var text = describedText
        text?.details += try workspace.tags.searchWords(of: RecordKey(id)) + [link?.domain]
        return text
    }
}

extension IdeaTag: DescribedRecord, UniquelyNamed {
    public static let recordKind = RecordKind.tag

    var siblings: SQL { "project_id = \(projectID)" }

    func entriesNamingIt(in workspace: Workspace) throws -> [RecordKey] {
        try workspace.tags.bearers(of: id)
    }
}
