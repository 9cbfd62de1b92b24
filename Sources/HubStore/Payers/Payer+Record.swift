import HubCore
import HubSQL

extension Payer: DescribedRecord, UniquelyNamed {
    public static let recordKind = RecordKind.payer

    var siblings: SQL { "project_id = \(projectID)" }
}

extension Settlement: DescribedRecord {
    public static let recordKind = RecordKind.settlement

    func settle(in workspace: Workspace) throws { try workspace.budget.requireHomeCurrency(of: RecordKey(id)) }
}

extension Contribution: DescribedRecord {
    public static let recordKind = RecordKind.contribution

    func settle(in workspace: Workspace) throws { try workspace.budget.requireHomeCurrency(of: RecordKey(id)) }
}
