import HubCore
import HubSQL

extension Workspace {
    /// Makes a record obey the rules again after Undo or a restore, since its surroundings may have changed.
    func settle(_ key: RecordKey) throws { try seeingAllMoney { try obeyRules(key) } }

    private func obeyRules(_ key: RecordKey) throws {
        if [.guest, .todo, .expense].contains(key.kind), let project = try projectID(of: key) {
            try guests.reprice(in: project)
        }
        if let piece = try key.kind == .push ? parent(of: key) : key.kind == .todo ? key : nil {
            try content.followPushes(of: Todo.ID(stored: piece.id))
        }
        guard key.kind.isTrashable, try !isMarkedDeleted(key) else { return }
        try load(key)?.settle(in: self)
    }
}
