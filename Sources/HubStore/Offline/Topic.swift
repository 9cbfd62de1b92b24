import HubCore
import HubSQL

/// What a change can bear on. For each project and account, the log notes when each topic last changed, so that a
/// device learns which of its kept pages are out of date without any being made.
package enum Topic: String, Choice, SQLConvertible {
    case anything
    /// All but the words of notes and texts.
    case plans
    /// What a project's figures are worked out from.
    case ledger
    /// What has a day.
    case agenda
    case repeats
    case journal
}

/// The cursors at which topics last changed. One that never has is at 0.
package struct Versions: Sendable {
    private var cursors: [Topic: Int] = [:]

    package subscript(topic: Topic) -> Int { cursors[topic] ?? 0 }

    mutating func raise(_ topic: Topic, to cursor: Int) { cursors[topic] = max(self[topic], cursor) }
}

extension Workspace {
    func noteTopics(of changes: [Change], for audience: Audience) throws {
        guard let owner = audience.project?.text ?? audience.account?.text else { return }
        for (key, own) in Dictionary(grouping: changes, by: \.key) {
            try noteTopics(of: key, fields: Set(own.map(\.field)), in: owner)
        }
    }

    private func noteTopics(of key: RecordKey, fields: Set<String?>, in owner: String) throws {
        let isWriting =
            [.note, .document].contains(key.kind)
            && fields.isSubset(of: ["body", "word_count", "line_count", "linked_names"])
        touchedTopics[owner, default: []].formUnion(isWriting ? [.anything] : [.anything, .plans] + key.kind.topics)
        // A todo's row names the notes that are linked to it.
        if key.kind == .note, !isWriting, try sql.exists("SELECT 1 FROM note_links WHERE note_id = \(key.id)") {
            touchedTopics[owner]?.formUnion(RecordKind.noteLink.topics)
        }
        guard key.kind == .todo else { return }
        let repeats =
            try fields.contains("rule") || sql.exists("SELECT 1 FROM todos WHERE id = \(key.id) AND rule NOT NULL")
        if repeats { touchedTopics[key.id] = [.repeats] }
        guard touchedTopics[owner]?.isSuperset(of: [.agenda, .repeats]) == false else { return }
        let isDated =
            try fields.contains("due_day") || fields.contains("lead_days")
            || sql.exists(
                "SELECT 1 FROM todos WHERE id = \(key.id) AND (due_day NOT NULL OR \(OrderOperations.takesPart))")
        if repeats { touchedTopics[owner]?.insert(.repeats) }
        if repeats || isDated { touchedTopics[owner]?.insert(.agenda) }
    }

    /// They may lie in another project than the work does.
    private func noteHabitsThatFollowWork() throws {
        guard touched.contains(where: { [.completion, .focusTime, .push, .document].contains($0.kind) }) else { return }
        for project: String in try sql.column("SELECT project_id FROM todos WHERE follower_id = \(account.id)") {
            touchedTopics[project, default: []].formUnion([.anything, .plans, .ledger, .repeats, .agenda])
        }
    }

    func raiseVersions() throws {
        guard !touchedTopics.isEmpty else { return }
        try noteHabitsThatFollowWork()
        let cursor = try cursor
        for (owner, topics) in touchedTopics {
            for topic in topics { try sql.run("REPLACE INTO versions VALUES (\(owner), \(topic), \(cursor))") }
        }
    }
}

extension RecordKind {
    /// Beside `anything` and `plans`. A todo's also depend on whether it has a day or a rule.
    fileprivate var topics: [Topic] {
        switch self {
        case .account, .project, .membership: [.ledger, .agenda, .repeats]
        case .todo, .checklist, .category, .vendor, .completion, .entry, .todoTagging, .focusTime, .guest, .guestTable,
            .payer, .share, .settlement, .contribution, .quote:
            [.ledger]
        case .subtask, .expense, .push, .tag, .wait: [.ledger, .agenda, .repeats]
        case .subtaskTick, .hiding, .reminder, .noteLink, .comment: [.agenda, .repeats]
        case .journal: [.journal, .agenda]
        case .idea, .tagging, .cheer, .note, .document, .attachment, .intention, .metric, .import, .heart, .dayNote,
            .dayPlan, .compilation, .submission:
            []
        }
    }
}
