import Foundation
import HubCore
import HubSQL

public struct TrashItem: Sendable {
    public let key: RecordKey
    /// Nil for what has no title.
    public let title: String?
    public let project: Project
    public let deletedAt: Date

    public var expiresAt: Date { deletedAt.adding(days: Limit.trashDays) }
}

extension Workspace {
    /// Moves a record to the trash, with what it holds. Deleting it again changes nothing.
    public func delete<Kind: Record>(_ id: Identifier<Kind>) throws {
        guard id.text != account.inboxID.text else { throw Refusal(.inboxIsFixed) }
        try require(accessToDelete(RecordKey(id)), to: RecordKey(id))
        if let payer: Payer.ID = RecordKey(id).typedID() { try payers.requireUnused(payer) }
        try trash(RecordKey(id))
        if Kind.recordKind == .guest { try guests.reprice(in: projectID(of: RecordKey(id)).orMissing()) }
        if Kind.recordKind == .push { try content.followPushes(of: load(ContentPush.ID(stored: id.text)).todoID) }
    }

    /// What this account may restore, newest first. A record inside something deleted is not listed on its own.
    public func trashItems(in project: Project.ID? = nil) throws -> [TrashItem] {
        if let project { try require(.view, in: project) }
        let deletions = try RecordKind.allCases.filter(\.isTrashable).flatMap { kind in
            try sql.all(
                """
                SELECT record.id, deleted_at, memberships.project_id, role FROM \(kind.table) AS record
                CROSS JOIN memberships ON memberships.project_id = \(kind.projectID) AND memberships.account_id = \(account.id)
                WHERE deleted_with NOT NULL AND deleted_with = record.id AND \(shows("record.id"))
                """
            ) { row -> TrashItem? in
                let key = try RecordKey(kind, row["id"])
                let holder = try kind == .todo ? RecordKey(.project, row["project_id"]) : parent(of: key)
                guard try (row["role"] as Role).allows(accessToDelete(key)), try holder.map(isInTrash) != true else {
                    return nil
                }
                return try TrashItem(
                    key: key, title: label(of: key), project: load(row["project_id"]), deletedAt: row["deleted_at"])
            }
        }
        return deletions.compactMap { $0 }.filter { project == nil || $0.project.id == project }.sorted {
            $0.deletedAt > $1.deletedAt
        }
    }

    /// Brings back just what one deletion took. Restoring it again changes nothing.
    public func restore(_ id: Identifier<TrashItem>) throws {
        try restore(deletable(id))
    }

    /// Removes something from the trash for good.
    public func purge(_ id: Identifier<TrashItem>) throws {
        let key = try deletable(id)
        guard try isMarkedDeleted(key) else { throw Refusal(.missing) }
        mustLeaveNoTrace = true
        try purge(key)
    }

    public func emptyTrash() throws {
        mustLeaveNoTrace = true
        for item in try trashItems() { try purge(item.key) }
    }

    /// The words by which people know a record, if it has any.
    public func label(of key: RecordKey) throws -> String? {
        guard key.kind.isTrashable, try projectID(of: key).flatMap(role) != nil, try !isHidden(key) else { return nil }
        return try load(key)?.listedName.flatMap { $0.isEmpty ? nil : $0 }
    }

    func trash(_ key: RecordKey) throws {
        guard try !isMarkedDeleted(key) else { return }
        for taken in [key] + (try dependants(of: key, where: "deleted_at IS NULL")) {
            try update(taken, ["deleted_at": now, "deleted_with": key.id])
        }
    }

    func restore(_ key: RecordKey) throws {
        let taken = [key] + (try dependants(of: key, where: "deleted_with = \(key.id)"))
        for record in taken { try update(record, ["deleted_at": SQLValue.null, "deleted_with": SQLValue.null]) }
        for record in taken { try settle(record) }
    }

    func purge(_ key: RecordKey) throws {
        guard try storedValues(of: key) != nil else { return }
        // Todos that were deleted on their own keep their own time in the trash.
        for todo in try dependants(of: key, where: "deleted_with != \(key.id)") where key.kind == .checklist {
            try todos.rehome(Todo.ID(stored: todo.id))
        }
        if key.kind == .project {
            let members: [Account.ID] = try sql.column(
                "SELECT account_id FROM memberships WHERE project_id = \(key.id)")
            for member in members {
                try log([Change(key, .leave)], for: Audience(project: Project.ID(stored: key.id), account: member))
            }
        } else {
            try log([Change(key, .leave)], for: audience(of: key))
        }
        for gone in try dependants(of: key, where: "deleted_with = \(key.id)") + [key] {
            purgedWords.formUnion([gone.id, try load(gone)?.listedName].compactMap { $0 })
            try sql.run("DELETE FROM \(gone.kind.table) WHERE id = \(gone.id)")
        }
    }

    /// What is marked as deleted with a record, because it is listed without it. All else is reached through its holder.
    private func dependants(of key: RecordKey, where condition: SQL) throws -> [RecordKey] {
        let keys = { (kind: RecordKind, held: SQL) in
            try self.sql.column("SELECT id FROM \(kind.table) WHERE \(held) AND \(condition)").map {
                RecordKey(kind, $0)
            }
        }
        switch key.kind {
        case .checklist: return try keys(.todo, "checklist_id = \(key.id)")
        case .document:
            return try keys(
                .document,
                """
                id != \(key.id) AND id IN (WITH RECURSIVE below (id) AS (SELECT \(key.id)
                UNION SELECT documents.id FROM documents JOIN below ON folder_id = below.id) SELECT id FROM below)
                """)
        case .import:
            return try sql.column("SELECT DISTINCT kind FROM imported WHERE import_id = \(key.id) AND kind != 'import'")
                .flatMap { kind in
                    try keys(
                        kind, "id IN (SELECT record_id FROM imported WHERE import_id = \(key.id) AND kind = \(kind))")
                }
        default: return []
        }
    }

    private func deletable(_ id: Identifier<TrashItem>) throws -> RecordKey {
        let keys = RecordKind.allCases.filter(\.isTrashable).map { RecordKey($0, id.text) }
        let mine = try keys.filter { try projectID(of: $0).flatMap(role) != nil }
        let key = try (mine.first(where: isMarkedDeleted) ?? mine.first).orMissing()
        try require(accessToDelete(key), to: key)
        return key
    }
}
