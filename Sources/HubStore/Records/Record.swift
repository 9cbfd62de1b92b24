import Foundation
import HubCore
import HubSQL

public typealias Columns = KeyValuePairs<String, any SQLConvertible>

/// A value that is one row of a table. Every write is built from `columns`, so no query lists them.
public protocol Record: RowDecodable, Identifiable where ID == Identifier<Self> {
    static var recordKind: RecordKind { get }
    var columns: Columns { get }
}

/// A record of any kind.
public struct RecordKey: Hashable, Sendable {
    public let kind: RecordKind
    public let id: String

    public init<Kind: Record>(_ id: Identifier<Kind>) { self.init(Kind.recordKind, id.text) }

    init(_ kind: RecordKind, _ id: String) {
        self.kind = kind
        self.id = id
    }
}

public enum RecordKind: String, Choice, SQLConvertible {
    case account, project, membership, checklist, todo, subtask, completion, entry, subtaskTick, hiding, journal
    case push, intention, metric
    case idea, tag, tagging, expense, category, vendor, note, noteLink, document, attachment, `import`, reminder, cheer

    var table: SQL {
        switch self {
        case .push: "pushes"
        case .intention: "intentions"
        case .metric: "metrics"
        case .account: "accounts"
        case .project: "projects"
        case .membership: "memberships"
        case .checklist: "checklists"
        case .todo: "todos"
        case .subtask: "subtasks"
        case .completion: "completions"
        case .entry: "habit_entries"
        case .subtaskTick: "subtask_ticks"
        case .hiding: "todo_hidings"
        case .journal: "journal_entries"
        case .idea: "ideas"
        case .tag: "idea_tags"
        case .tagging: "idea_taggings"
        case .expense: "expenses"
        case .category: "expense_categories"
        case .vendor: "vendors"
        case .note: "notes"
        case .reminder: "reminders"
        case .cheer: "cheers"
        case .noteLink: "note_links"
        case .document: "documents"
        case .attachment: "attachments"
        case .import: "imports"
        }
    }

    /// What holds a record of this kind, and the column that says which one.
    var parent: (kind: RecordKind, column: SQL)? {
        switch self {
        case .account, .project: nil
        case .todo: (.checklist, "checklist_id")
        case .subtask, .completion, .entry, .subtaskTick, .hiding, .cheer, .reminder, .push: (.todo, "todo_id")
        case .tagging: (.idea, "idea_id")
        case .attachment: (.document, "document_id")
        case .noteLink: (.note, "note_id")
        default: (.project, "project_id")
        }
    }

    /// The id of the project of the row that a query calls `record`.
    var projectID: SQL {
        switch self {
        case .account: "NULL"
        case .project: "record.id"
        case .subtask, .completion, .entry, .subtaskTick, .hiding, .cheer, .push:
            "(SELECT project_id FROM todos WHERE id = record.todo_id)"
        case .tagging: "(SELECT project_id FROM ideas WHERE id = record.idea_id)"
        case .attachment: "(SELECT project_id FROM documents WHERE id = record.document_id)"
        case .noteLink: "(SELECT project_id FROM notes WHERE id = record.note_id)"
        case .reminder:
            "coalesce((SELECT project_id FROM todos WHERE id = record.todo_id), (SELECT project_id FROM expenses WHERE id = record.expense_id))"
        default: "record.project_id"
        }
    }

    /// The column with the words by which people know such a record.
    var titleColumn: SQL {
        [.account, .project, .tag, .category, .vendor, .document, .import].contains(self)
            ? "name" : [.journal, .intention, .metric].contains(self) ? "day" : self == .push ? "platform" : "title"
    }

    /// It is read as a part of the record that holds it, and has no trash of its own.
    var isPart: Bool {
        [.membership, .completion, .entry, .subtaskTick, .hiding, .tagging, .attachment, .noteLink, .reminder, .cheer]
            .contains(self)
    }

    public var isTrashable: Bool { self != .account && !isPart }
}
