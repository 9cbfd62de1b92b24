import HubCore
import HubSQL

/// A field that Undo left alone, because it has been changed again since.
public struct KeptChange: Hashable, Sendable {
    public let key: RecordKey
    /// The field's name in the store. Nil when it is the whole record that could not be put back.
    public let column: String?
}

extension Workspace {
    /// Takes back one of this account's actions, as a new action. Answers with what it had to leave.
    public func undo(_ id: Action.ID) throws -> [KeptChange] {
        let number: Int = try sql.value("SELECT number FROM actions WHERE account_id = \(account.id) AND id = \(id)")
            .orMissing()
        let projects: [Project.ID] = try sql.column(
            "SELECT DISTINCT project_id FROM changes WHERE action = \(number) AND account_id IS NULL")

        let changes: [Change] = try sql.all("SELECT * FROM changes WHERE action = \(number) ORDER BY sequence DESC")
        let isAnybodys = changes.allSatisfy { $0.key.kind.traits.isAuthored || $0.operation == .touch }
        let access: Access = changes.contains(where: \.isOwners) ? .own : isAnybodys ? .view : .edit
        for project in projects { try require(access, in: project) }
        let inserted = Set(changes.filter { $0.operation == .insert }.map(\.key))
        let erased = Dictionary(grouping: changes.filter { $0.operation == .erase }, by: \.key)
        var kept: [KeptChange] = []
        for change in changes {
            let isReverted =
                switch change.operation {
                case .update: try inserted.contains(change.key) || revertUpdate(change)
                case .insert: try isByProduct(change.key, of: changes) || revertInsert(change.key, madeWith: inserted)
                case .erase: try change.field != "id" || revertErase(change.key, from: erased[change.key] ?? [])
                case .leave: try storedValues(of: change.key) != nil
                case .touch: true
                }
            if !isReverted {
                kept.append(KeptChange(key: change.key, column: change.operation == .update ? change.field : nil))
            }
        }
        for key in touched { try settle(key) }
        return kept
    }

    private func revertUpdate(_ change: Change) throws -> Bool {
        guard try mayChange(change.key), let field = change.field,
            let current = try storedValues(of: change.key)?.first(where: { $0.name == field })?.value
        else { return false }
        guard let old = change.reverting(current) else { return current == change.old }
        return try unlessDangling { try update(change.key, values: [(field, old)]) }
    }

    /// What was made goes to the trash, so nothing that was added to it since is lost.
    private func revertInsert(_ key: RecordKey, madeWith inserted: Set<RecordKey>) throws -> Bool {
        guard try storedValues(of: key) != nil else { return true }
        // It goes with the record that it was made in, and comes back with it.
        if let parent = try parent(of: key), inserted.contains(parent) { return true }
        guard try mayChange(key) else { return false }
        if key.kind.isTrashable { try trash(key) } else { try erase(key) }
        return true
    }

    /// A tag, vendor or category that was made in passing stays, because it may have been used again.
    private func isByProduct(_ key: RecordKey, of changes: [Change]) -> Bool {
        [.tag, .vendor, .category].contains(key.kind) && changes.contains { $0.key != key }
    }

    private func revertErase(_ key: RecordKey, from changes: [Change]) throws -> Bool {
        let values = changes.compactMap { change in change.field.map { (name: $0, value: change.old) } }
        return try unlessDangling { try insert(key, values: values) }
    }

    /// A record may have moved to a project that this account cannot edit.
    private func mayChange(_ key: RecordKey) throws -> Bool {
        guard try storedValues(of: key) != nil else { return false }
        let audience = try audience(of: key)
        if audience.account == account.id && key.kind != .membership { return true }
        let access =
            try audience.account == account.id ? .view : key.kind.traits.isAuthored ? accessToDelete(key) : .edit
        return try audience.project.flatMap(role)?.allows(access) == true
    }

    /// False when the old value points at something that is gone for good, or clashes with a newer record.
    private func unlessDangling(_ write: () throws -> Void) throws -> Bool {
        do { try write() } catch let error as SQLError where error.isConstraintViolation { return false }
        return true
    }
}

extension Change {
    /// Whether only a project's owner could take it back, which whoever made it may no longer be.
    fileprivate var isOwners: Bool {
        switch key.kind {
        case .membership: operation != .update || field == "role" || field == "sees_money"
        case .project: operation == .insert || field == "deleted_at"
        default: false
        }
    }
}
