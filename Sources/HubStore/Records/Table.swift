import Foundation
import HubCore
import HubRules

/// A table's columns, by which a row that did not come through a form is checked.
struct Table: Sendable {
    typealias Values = [String: StoredValue]

    enum Verdict: Equatable {
        /// With the columns that had to be changed.
        case kept(Values, mended: [String])
        /// A part that cannot be read, which the first release took in all the same.
        case leftOut(column: String)
    }

    static let stampColumns = [Column("created_at", Date.self), Column("modified_at", Date.self)]
    static let trashColumns = [Column("deleted_at", Date?.self), Column("deleted_with", Identifier<RecordKey>?.self)]

    let name: String
    var columns: [Column]
    /// Reads a whole record, and answers with all that saving it would write. Nil for a table with no type.
    private var restate: (@Sendable (Values) throws -> Values)?

    init(_ name: String, _ columns: Column...) {
        self.name = name
        self.columns = columns
    }

    init<Kind: Described>(_: Kind.Type) {
        let description = Kind.recordDescription
        name = description.table
        columns = description.columns
        let saved = { @Sendable (record: Kind) in
            Values(uniqueKeysWithValues: description.storedValues(of: record).map { ($0.column, $0.value) })
        }
        // An older export lacks the columns that were added since.
        let defaults = saved(description.blank).merging(["version": .integer(1)]) { own, _ in own }
        restate = { values in saved(try description.record(from: StoredRow { values[$0] ?? defaults[$0] ?? .null })) }
    }

    var hasProjectID: Bool { columns.contains { $0.name == "project_id" } }

    func adding(_ others: [Column]) -> Table {
        var table = self
        table.columns += others.filter { other in !columns.contains { $0.name == other.name } }
        return table
    }

    /// Brings every value within the limits that forms have. It throws `StoredRow.Unreadable` where that cannot be done.
    func check(_ row: Values) throws -> Verdict {
        var values = row
        for column in columns {
            guard let stored = row[column.name] else { continue }
            do { values[column.name] = try column.mend(stored) } catch {
                let isOfItsType = stored != .null && (error as? Refusal)?.cause == .unreadableBody
                guard restate == nil, isOfItsType else { throw StoredRow.Unreadable(column: column.name) }
                return .leftOut(column: column.name)
            }
        }
        let mended = columns.map(\.name).filter { values[$0] != row[$0] }
        keepRestOfTitle(of: row, in: &values)
        if let restated = try restate?(values) {
            for column in columns where column.isDerived { values[column.name] = restated[column.name] }
        }
        return .kept(values, mended: mended)
    }

    private func keepRestOfTitle(of row: Values, in values: inout Values) {
        guard let title = columns.first(where: { $0.role == .title }), values[title.name] != row[title.name],
            case .text(let whole) = row[title.name],
            let text = columns.first(where: { $0.role == .longText }), case .text(let rest) = values[text.name]
        else { return }
        values[text.name] = try? text.mend(.text(Title.overflow(of: whole) + rest))
    }
}

/// The tables that have no type of their own.
extension Table {
    private static let todo = Column("todo_id", Todo.ID.self)
    private static let tag = Column("tag_id", IdeaTag.ID.self)
    private static let account = Column("account_id", Account.ID.self)
    private static let anyRecord = Column("record_id", Identifier<RecordKey>.self)
    private static let anyKind = Column("kind", RecordKind.self)

    static let subtaskTicks = Table(
        "subtask_ticks", todo, Column("subtask_id", Subtask.ID.self), Column("day", Day.self))
    static let ideaTaggings = Table("idea_taggings", Column("idea_id", Idea.ID.self), tag)
    static let todoTaggings = Table("todo_taggings", todo, tag)
    static let waits = Table("todo_waits", todo, Column("blocker_id", Todo.ID.self))
    static let focusTimes = Table(
        "focus_times", todo, Column("account_id", Account.ID?.self), Column("day", Day.self),
        Column("minutes", in: QuickLine.lengths))
    static let hearts = Table("hearts", Column("idea_id", Idea.ID.self), account)
    static let shares = Table(
        "shares", Column("expense_id", Expense.ID.self), Column("payer_id", Payer.ID.self),
        Column("weight", mendingText: { try Shares.weight(stored: $0).text }))
    static let hidings = Table("todo_hidings", todo, account)
    static let cheers = Table("cheers", todo, account, Column("completion_id", Completion.ID.self))
    static let reminders = Table(
        "reminders", account, anyRecord, Column("todo_id", Todo.ID?.self), Column("expense_id", Expense.ID?.self),
        Column("minutes_before") {
            $0 == .integer(NoticeOperations.silence) ? $0 : try Column("", in: Reminder.leads).mend($0)
        })
    static let noteLinks = Table(
        "note_links", Column("note_id", ProjectNote.ID.self), Column("target_kind", RecordKind.self),
        Column("target_id", Identifier<RecordKey>.self))
    static let attachments = Table(
        "attachments", Column("document_id", Document.ID.self), Column("holder_id", Identifier<RecordKey>.self))

    static let imported = Table(
        "imported", Column("import_id", Import.ID.self), anyKind, anyRecord, Column("key", mendingText: { $0 }))
    static let textVersions = Table(
        "text_versions", anyKind, anyRecord, Column("replaced_at", Date.self),
        Column("word_count", in: 0...Limit.textBytes),
        Column("body", String.self))
    static let wordsWritten = Table(
        "words_written", account, Column("project_id", Project.ID.self), Column("day", Day.self),
        Column("words", in: -1_000_000_000...1_000_000_000))
    static let taskIdentities = Table("task_identities", anyRecord)
        .adding(["uid", "name", "parent_uid", "text"].map { Column($0, mendingText: { $0 }) })
}

extension RecordKind: FieldType {}
