import HubCore
import HubSQL

extension Priority: SQLConvertible {
    public var sqlValue: SQLValue { SQLValue(storedValue) }

    public init?(sqlValue: SQLValue) { self.init(storedValue: StoredValue(sqlValue)) }
}

extension RepeatRule: StoredAsText {}

extension Todo: DescribedRecord {
    public static let recordKind = RecordKind.todo

    func searchText(in workspace: Workspace) throws -> SearchText? {
        var text = describedText
        text?.details += try workspace.tags.searchWords(of: RecordKey(id))
        return text
    }

    func settle(in workspace: Workspace) throws { try workspace.todos.settle(id) }
}

extension Checklist: DescribedRecord {
    public static let recordKind = RecordKind.checklist
}

extension Subtask: DescribedRecord {
    public static let recordKind = RecordKind.subtask
}

extension Completion: DescribedRecord {
    public static let recordKind = RecordKind.completion
}
