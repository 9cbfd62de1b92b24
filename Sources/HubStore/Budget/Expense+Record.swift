import HubCore
import HubSQL

extension ExpenseStatus: SQLConvertible {}

extension Expense: DescribedRecord {
    public static let recordKind = RecordKind.expense

    func searchText(in workspace: Workspace) throws -> SearchText? {
        searchText(vendor: try workspace.budget.vendor(of: self))
    }

    func searchText(vendor: Vendor?) -> SearchText? {
        var text = describedText
        text?.details.insert(vendor?.name.text, at: 0)
        return text
    }

    func settle(in workspace: Workspace) throws { try workspace.budget.requireHomeCurrency(of: RecordKey(id)) }
}

extension ExpenseCategory: DescribedRecord, UniquelyNamed {
    public static let recordKind = RecordKind.category

    var siblings: SQL { "project_id = \(projectID)" }

    func settle(in workspace: Workspace) throws {
        try workspace.budget.requireHomeCurrency(of: RecordKey(id))
        try settleName(in: workspace)
    }
}

extension Vendor: DescribedRecord, UniquelyNamed {
    public static let recordKind = RecordKind.vendor

    var siblings: SQL { "project_id = \(projectID)" }

    func entriesNamingIt(in workspace: Workspace) throws -> [RecordKey] {
        try [RecordKind.expense, .quote].flatMap { kind in
            try workspace.sql.column(
                "SELECT id FROM \(kind.table) WHERE project_id = \(projectID) AND vendor_id = \(id)"
            ).map {
                RecordKey(kind, $0)
            }
        }
    }
}
