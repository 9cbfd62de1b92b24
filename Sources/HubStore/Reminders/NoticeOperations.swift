import Foundation
import HubCore
import HubSQL

extension Notice.Kind: SQLConvertible {}

/// A notice as it is stored. Its words are found when it is shown or sent, so that they are never out of date.
struct NoticeDraft {
    let kind: Notice.Kind
    /// An account gets only one notice with each key.
    let key: String
    var record: RecordKey?
    var day: Day?
    var actor: Account.ID?
    /// No push is sent before then.
    var pushAt: Date?
}

public struct PlacedNotice: Sendable {
    public let notice: Notice
    public let record: RecordKey?
}

extension NoticeOperations {
    /// Those that still hold and have not been dismissed or snoozed, the newest first. Of a repeat, only the latest.
    public func open() throws -> [PlacedNotice] {
        var seen: Set<RecordKey?> = []
        return try notices(where: "NOT is_dismissed AND snoozed_until IS NULL ORDER BY rowid DESC LIMIT 99").filter {
            $0.notice.kind != .reminder || seen.insert($0.record).inserted
        }
    }

    /// Nil if it no longer holds, as when its todo has been done.
    public func find(_ id: Notice.ID) throws -> PlacedNotice? { try notices(where: "id = \(id)").first }

    public func dismiss(_ id: Notice.ID) throws {
        let found = try sql.all(
            "UPDATE notices SET is_dismissed = 1 WHERE id = \(id) AND account_id = \(account.id) RETURNING record_id"
        ) { try $0["record_id"] as String? }
        try sql.run(
            "UPDATE notices SET is_dismissed = 1 WHERE account_id = \(account.id) AND kind = 'reminder' AND record_id = \(found.first.orMissing())"
        )
        try workspace.log([Change(RecordKey(account.id), .touch)], for: Audience(account: account.id))
    }

    /// It goes away, and comes again after so many minutes if it still holds then.
    public func snooze(_ id: Notice.ID, forMinutes minutes: Int) throws {
        try dismiss(id)
        let until = workspace.madeAt + Double(minutes * 60)
        try sql.run("UPDATE notices SET is_dismissed = 0, snoozed_until = \(until) WHERE id = \(id)")
    }

    func dueSnoozes() throws -> [Notice.ID] {
        try sql.column("SELECT id FROM notices WHERE account_id = \(account.id) AND snoozed_until <= \(now)")
    }

    func wake(_ id: Notice.ID) throws {
        let isDismissed: Bool? = try sql.value(
            "UPDATE notices SET snoozed_until = NULL WHERE id = \(id) RETURNING is_dismissed")
        if isDismissed == false { try announce(id, to: account.id) }
    }

    public func sendTrialNotice() throws {
        try raise(NoticeDraft(kind: .trial, key: workspace.action.id.text), for: account.id)
    }

    /// Tells those other members of a todo's project who want to know. With `only`, just that one.
    func tellMembers(_ kind: Notice.Kind, of todo: Todo, only: Account.ID? = nil) throws {
        let others: [Account] = try sql.all(
            "SELECT accounts.* FROM memberships JOIN accounts ON accounts.id = account_id WHERE project_id = \(todo.projectID) AND account_id != \(account.id)"
        )
        for other in others where (only ?? other.id) == other.id {
            let wishes: [Notice.Kind: Bool] = [
                .assigned: other.notices.whenAssigned, .added: other.notices.whenAdded,
                .completed: other.notices.whenCompleted,
            ]
            guard wishes[kind] ?? true else { continue }
            // One action, such as a pasted list, gives one notice.
            try raise(
                NoticeDraft(kind: kind, key: workspace.action.id.text, record: RecordKey(todo.id), actor: account.id),
                for: other.id)
        }
    }

    /// Stores it, and queues a push to each of the account's devices.
    func raise(_ draft: NoticeDraft, for recipient: Account.ID) throws {
        let id: Notice.ID? = try sql.value(
            """
            INSERT INTO notices (id, account_id, key, kind, record_kind, record_id, day, actor_id, created_at, is_dismissed)
            VALUES (\(Notice.ID()), \(recipient), \(draft.key), \(draft.kind), \(draft.record?.kind), \(draft.record?.id), \(draft.day),
            \(draft.actor), \(now), \([.summary, .trial].contains(draft.kind))) ON CONFLICT DO NOTHING RETURNING id
            """)
        if let id { try announce(id, to: recipient, pushingAt: draft.pushAt) }
    }

    private func announce(_ id: Notice.ID, to recipient: Account.ID, pushingAt time: Date? = nil) throws {
        try workspace.log([Change(RecordKey(recipient), .touch)], for: Audience(account: recipient))
        for device: String in try sql.column("SELECT id FROM push_subscriptions WHERE account_id = \(recipient)") {
            try workspace.enqueue(.push, subject: "\(id.text) \(device)", at: time)
        }
    }

    func describe(_ draft: NoticeDraft, as id: Notice.ID) throws -> Notice? {
        var notice = Notice(id: id, kind: draft.kind)
        notice.day = draft.day
        notice.actor = try draft.actor.flatMap(workspace.people.name)
        if draft.kind == .summary, let day = draft.day {
            notice.count = try workspace.calendar.agenda(in: day...day).count { $0.days.contains { !$0.isClosed } }
            return notice.count > 0 ? notice : nil
        }
        if draft.kind == .intention, let day = draft.day {
            return try today - day < 7 && workspace.content.intention(from: day) == nil ? notice : nil
        }
        guard let key = draft.record else { return notice }
        guard let project = try workspace.projectID(of: key), try workspace.role(in: project) != nil,
            try !workspace.isInTrash(key), try !workspace.isHidden(key)
        else {
            return nil
        }
        notice.project = try workspace.load(project)
        if draft.kind == .behind, let project = notice.project {
            let judgement = try workspace.outlooks.judgement(of: project)
            notice.title = project.name
            notice.reason = judgement.reason
            return judgement.verdict == .behind ? notice : nil
        }
        if [.mentioned, .commented, .replied].contains(draft.kind) {
            notice.title = try workspace.label(of: key).flatMap(Title.init(shortening:))
            return notice
        }
        if let quote: Quote = try key.typedID().map(workspace.load) {
            notice.title = quote.title
            notice.amount = quote.amount
            let isCurrent =
                quote.validUntil == draft.day && today <= draft.day ?? today && notice.project?.status == .active
            return try isCurrent && workspace.quotes.isUndecided(quote) ? notice : nil
        }
        if let submission: Submission = try key.typedID().map(workspace.load) {
            notice.title = submission.sentTo
            return submission.askOn == draft.day ? notice : nil
        }
        if key.kind == .expense {
            let expense = try workspace.load(Expense.ID(stored: key.id))
            notice.title = expense.title
            notice.amount = expense.amount
            return expense.status != .paid && expense.day == draft.day && notice.project?.status == .active
                ? notice : nil
        }
        let todo = try workspace.load(Todo.ID(stored: key.id))
        notice.title = todo.title
        notice.time = todo.dueTime
        guard let day = draft.day else {
            return draft.kind == .assigned && (todo.isDone || todo.assigneeID != account.id) ? nil : notice
        }
        return try notice.project?.status == .active
            && workspace.calendar.days(of: todo, in: day...day).contains { !$0.isClosed }
            ? notice : nil
    }

    private func notices(where condition: SQL) throws -> [PlacedNotice] {
        try sql.all("SELECT * FROM notices WHERE account_id = \(account.id) AND \(condition)") { row in
            let record = try (row["record_id"] as String?).map { try RecordKey(row["record_kind"], $0) }
            let draft = try NoticeDraft(
                kind: row["kind"], key: row["key"], record: record, day: row["day"], actor: row["actor_id"])
            return try describe(draft, as: row["id"]).map { PlacedNotice(notice: $0, record: record) }
        }.compactMap { $0 }
    }
}
