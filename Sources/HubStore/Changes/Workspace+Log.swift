import HubCore
import HubSQL

/// That a record was changed, or is gone for this account: deleted, moved away or no longer shared.
public struct RecordChange: Sendable {
    public let sequence: Int
    public let key: RecordKey
    public let projectID: Project.ID?
    public let isGone: Bool
}

extension Workspace {
    /// The sequence number of the newest change on this server.
    public var cursor: Int {
        get throws { try sql.cursor }
    }

    /// What has changed after `cursor`, oldest first, and the cursor to ask with next time.
    /// A cursor that the log no longer reaches back to is refused, and the caller must reload everything.
    public func changes(after start: Int, limit: Int) throws -> (changes: [RecordChange], cursor: Int, hasMore: Bool) {
        let newest = try cursor
        let oldest = try sql.value("SELECT min(sequence) FROM changes") ?? (newest + 1)
        guard try (max(oldest - 1, cursorOfRestore)...newest).contains(start) else {
            throw Refusal(.cursorExpired, field: "cursor")
        }
        let parts = SQL(joining: RecordKind.allCases.filter(\.isPart).map { "\($0)" })
        let changes = try sql.all(
            """
            SELECT max(sequence) AS last, kind, record_id, project_id FROM changes
            WHERE sequence > \(start) AND kind NOT IN (\(parts)) AND \(shows("record_id")) AND (account_id = \(account.id) OR account_id IS NULL
                AND project_id IN (SELECT project_id FROM memberships WHERE account_id = \(account.id)))
            GROUP BY kind, record_id ORDER BY last LIMIT \(limit + 1)
            """
        ) { row in
            let key = try RecordKey(row["kind"], row["record_id"])
            let isVisible = try key.kind == .account || projectID(of: key).flatMap(role) != nil && !isInTrash(key)
            return try RecordChange(sequence: row["last"], key: key, projectID: row["project_id"], isGone: !isVisible)
        }
        let hasMore = changes.count > limit
        return (Array(changes.prefix(limit)), hasMore ? changes[limit - 1].sequence : newest, hasMore)
    }

    func audience(of key: RecordKey) throws -> Audience {
        guard key.kind != .account else { return Audience(account: Account.ID(stored: key.id)) }
        var audience = Audience(project: try projectID(of: key))
        if key.kind.traits.isPersonal {
            audience.account = try sql.value("SELECT account_id FROM \(key.kind.table) WHERE id = \(key.id)")
        }
        return audience
    }

    func log(_ changes: [Change], for audience: Audience) throws {
        let number = try actionNumber ?? beginAction()
        for change in changes {
            try sql.run(
                """
                INSERT INTO changes (action, project_id, account_id, kind, record_id, operation, field, old_value,
                    new_value, splice_offset)
                VALUES (\(number), \(audience.project), \(audience.account), \(change.key.kind), \(change.key.id),
                    \(change.operation), \(change.field), \(change.old), \(change.new), \(change.spliceOffset))
                """)
            touched.insert(change.key)
        }
        if audience.account == nil, let project = audience.project { touchedProjects.insert(project) }
        try noteTopics(of: changes, for: audience)
    }

    private func beginAction() throws -> Int {
        guard try !sql.exists("SELECT 1 FROM actions WHERE account_id = \(account.id) AND id = \(action.id)") else {
            throw Refusal(.keyReused)
        }
        try sql.run(
            "INSERT INTO actions (id, account_id, made_at, logged_at) VALUES (\(action.id), \(account.id), \(madeAt), \(now))"
        )
        actionNumber = sql.lastInsertedRowID
        return sql.lastInsertedRowID
    }
}
