import Foundation
import HubCore
import HubSQL

/// One thing that somebody did in a project, as the log tells it.
public struct Activity: Sendable {
    /// In the order in which one is chosen to stand for an action that did several things.
    public enum Verb: String, Choice {
        case imported, deleted, restored, added, joined, completed, paid, changed, commented
    }

    public let verb: Verb
    public let actorID: Account.ID
    /// Nil if the account has been deleted.
    public let actor: Title?
    public let time: Date
    public let key: RecordKey
    public let label: String?
    public let isGone: Bool
    /// For a finished todo: what can be cheered, and who has.
    public var completion: Completion.ID?
    public var cheers: [(id: Account.ID, name: Title)] = []
}

extension PeopleOperations {
    /// The newest first, for as far back as the log goes. A run of edits to one thing is told once.
    public func activity(in project: Project.ID, limit: Int) throws -> [Activity] {
        try workspace.require(.view, in: project)
        let numbers: [Int] = try sql.column(
            "SELECT DISTINCT action FROM changes WHERE project_id = \(project) ORDER BY action DESC LIMIT \(limit * 20)"
        )
        var all: [Activity] = []
        for number in numbers where all.count < limit {
            guard let entry = try activity(of: number, in: project, next: all.last) else { continue }
            if let last = all.last, last.verb == .changed, last.key == entry.key, last.actorID == entry.actorID {
                all.removeLast()
            }
            all.append(entry)
        }
        return all
    }

    /// Any member may cheer, a viewer too.
    public func setCheer(_ isOn: Bool, for id: Completion.ID) throws {
        let completion = try workspace.find(id)
        let mine: SQL = "completion_id = \(id) AND account_id = \(account.id)"
        guard isOn else { return try workspace.repeats.eraseParts(.cheer, of: completion.todoID, where: mine) }
        guard try !sql.exists("SELECT 1 FROM cheers WHERE \(mine)") else { return }
        try workspace.insertPart(.cheer, ["todo_id": completion.todoID, "completion_id": id, "account_id": account.id])
        try workspace.notices.tellMembers(.cheered, of: workspace.load(completion.todoID), only: completion.accountID)
    }

    /// What `next` knows of the same record or person is not looked up again.
    private func activity(of number: Int, in project: Project.ID, next: Activity?) throws -> Activity? {
        let changes: [Change] = try sql.all(
            "SELECT * FROM changes WHERE project_id = \(project) AND action = \(number) AND \(workspace.shows("record_id")) ORDER BY sequence DESC LIMIT 200"
        )
        let found = try changes.reversed().compactMap { change in
            try verb(of: change).map { (verb: $0, key: change.key) }
        }
        guard
            let (verb, subject) = Activity.Verb.allCases.lazy.compactMap({ verb in found.first { $0.verb == verb } })
                .first
        else { return nil }
        let key = try subject.kind.isPart || verb == .commented ? workspace.parent(of: subject) : subject
        guard let key else { return nil }
        let sameRecord = next?.key == key ? next : nil
        if sameRecord == nil {
            guard try workspace.projectID(of: key) == project, try !workspace.isHidden(key) else { return nil }
        }
        let origins = try sql.all("SELECT * FROM actions WHERE number = \(number)") {
            (actor: try $0["account_id"] as Account.ID, time: try $0["made_at"] as Date)
        }
        let (actor, time) = try origins.first.orMissing()
        let actorName = try next?.actorID == actor ? next?.actor : name(of: actor)
        let label = try sameRecord?.label ?? workspace.label(of: key)
        let isGone = try sameRecord?.isGone ?? workspace.isInTrash(key)
        var entry = Activity(
            verb: verb, actorID: actor, actor: actorName, time: time, key: key, label: label, isGone: isGone)
        if verb == .completed {
            entry.completion = Completion.ID(stored: subject.id)
            entry.cheers = try sql.all(
                "SELECT account_id, name FROM cheers JOIN accounts ON accounts.id = account_id WHERE completion_id = \(subject.id)"
            ) { (id: try $0["account_id"] as Account.ID, name: try $0["name"] as Title) }
        }
        return entry
    }

    private func verb(of change: Change) throws -> Activity.Verb? {
        switch (change.operation, change.key.kind, change.field) {
        case (.insert, .membership, _): .joined
        case (.insert, .import, _): .imported
        case (.insert, .comment, _): .commented
        case (.insert, .completion, _):
            try sql.exists("SELECT 1 FROM completions WHERE id = \(change.key.id) AND NOT is_skipped")
                ? .completed : nil
        case (.insert, .tag, _), (.insert, .vendor, _): .changed
        case (.insert, let kind, _): kind.isTrashable ? .added : nil
        case (.update, _, "deleted_at"): change.new == .null ? .restored : .deleted
        case (.update, .expense, "status") where change.new == ExpenseStatus.paid.sqlValue: .paid
        case (.update, let kind, let field):
            kind.isTrashable && !["position", "board_x", "board_y", "preview"].contains(field) ? .changed : nil
        default: nil
        }
    }
}
