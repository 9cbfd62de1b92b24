import HubCore
import HubSQL

/// Every kind of record, each after those that hold it.
public enum RecordKind: String, Choice, SQLConvertible {
    case account, project, membership, checklist, category, vendor, idea, tag, tagging
    case todo, subtask, completion, entry, subtaskTick, hiding, push, expense, reminder, cheer
    case note, noteLink, document, attachment, journal, intention, metric, `import`, comment
    case todoTagging, dayNote, dayPlan, wait, focusTime
    case guest, guestTable, payer, share, settlement, contribution, quote, heart
    case compilation, submission

    /// The trash, Undo, search, export, the checks of access and what is kept offline all go by this list.
    private var registration: KindTraits {
        switch self {
        case .account: KindTraits(Account.self, in: []).part()
        case .project: KindTraits(Project.self, in: []).searched().money(in: "budget", "budget_currency", "rates")
        case .membership: KindTraits(Membership.self).part().personal()
        case .checklist: KindTraits(Checklist.self).searched()
        case .category: KindTraits(ExpenseCategory.self).money()
        case .vendor: KindTraits(Vendor.self).searched().money()
        case .idea: KindTraits(Idea.self).searched()
        case .tag: KindTraits(IdeaTag.self)
        case .tagging: KindTraits(part: .ideaTaggings, in: [.idea])
        case .todo:
            KindTraits(Todo.self, in: [.checklist]).searched().money(in: "estimate", "estimate_currency", "category_id")
        case .subtask: KindTraits(Subtask.self, in: [.todo]).searchedWithHolder()
        case .completion: KindTraits(Completion.self, in: [.todo]).part()
        case .entry:
            KindTraits(HabitEntry.self, in: [.todo], alsoStoring: [Column("account_id", Account.ID?.self)]).part()
        case .subtaskTick: KindTraits(part: .subtaskTicks, in: [.todo])
        case .hiding: KindTraits(part: .hidings, in: [.todo]).personal()
        case .push: KindTraits(ContentPush.self, in: [.todo]).searchedWithHolder()
        case .expense: KindTraits(Expense.self).searched().money()
        case .reminder: KindTraits(part: .reminders, in: [.todo, .expense]).personal()
        case .cheer: KindTraits(part: .cheers, in: [.todo]).authored()
        case .note: KindTraits(ProjectNote.self).searched()
        case .noteLink: KindTraits(part: .noteLinks, in: [.note])
        case .document: KindTraits(Document.self).searched()
        case .attachment: KindTraits(part: .attachments, in: [.document])
        case .journal: KindTraits(JournalEntry.self).searched()
        case .intention: KindTraits(Intention.self)
        case .metric: KindTraits(Metric.self)
        case .import: KindTraits(Import.self)
        case .comment: KindTraits(Remark.self, in: [.todo, .idea, .expense, .note]).authored().searchedWithHolder()
        case .todoTagging: KindTraits(part: .todoTaggings, in: [.todo])
        case .dayNote: KindTraits(DayNote.self, in: [.todo]).part().searchedWithHolder()
        case .dayPlan: KindTraits(DayPlan.self).part()
        case .wait: KindTraits(part: .waits, in: [.todo])
        case .focusTime: KindTraits(part: .focusTimes, in: [.todo])
        case .guest: KindTraits(Guest.self).searched()
        case .guestTable: KindTraits(GuestTable.self)
        case .payer: KindTraits(Payer.self).searched().money()
        case .share: KindTraits(part: .shares, in: [.expense])
        case .settlement: KindTraits(Settlement.self).money()
        case .contribution: KindTraits(Contribution.self).searched().money()
        case .quote: KindTraits(Quote.self).searched().money()
        case .heart: KindTraits(part: .hearts, in: [.idea]).authored()
        case .compilation: KindTraits(Compilation.self).part()
        case .submission: KindTraits(Submission.self).searched().money(in: "expense_id")
        }
    }

    private static let allTraits = Dictionary(uniqueKeysWithValues: allCases.map { ($0, $0.registration) })

    var traits: KindTraits { Self.allTraits[self, default: registration] }

    var table: SQL { SQL(stringLiteral: traits.table.name) }

    /// The column in which other records name one of this kind.
    var referenceColumn: SQL { SQL(stringLiteral: "\(rawValue)_id") }

    /// The id of the project of the row that a query calls `record`.
    var projectID: SQL {
        if self == .project { return "record.id" }
        if traits.table.hasProjectID { return "record.project_id" }
        let ofHolders: [SQL] = traits.holders.map {
            "(SELECT project_id FROM \($0.table) WHERE id = record.\($0.referenceColumn))"
        }
        return ofHolders.count > 1 ? "coalesce(\(SQL(joining: ofHolders)))" : ofHolders.first ?? "NULL"
    }

    /// Every column that holds an uploaded file.
    static let uploadColumns: [(kind: RecordKind, column: String)] = allCases.flatMap { kind in
        kind.traits.table.columns.filter { $0.role == .upload }.map { (kind, $0.name) }
    }

    var isPart: Bool { traits.isPart && self != .account }

    public var isTrashable: Bool { !traits.isPart }
}
