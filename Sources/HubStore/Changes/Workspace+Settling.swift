import HubCore
import HubSQL

extension Workspace {
    /// Makes a record obey the rules again after Undo or a restore, since its surroundings may have changed.
    func settle(_ key: RecordKey) throws {
        if let piece = try key.kind == .push ? parent(of: key) : key.kind == .todo ? key : nil {
            try followPushes(of: Todo.ID(stored: piece.id))
        }
        guard key.kind.isTrashable, try storedValues(of: key) != nil, try !isMarkedDeleted(key) else { return }
        if [.project, .category, .expense].contains(key.kind) { try requireHomeCurrency(of: key) }
        switch key.kind {
        case .project: try settleName(of: Project.ID(stored: key.id))
        case .tag: try settleName(of: IdeaTag.ID(stored: key.id))
        case .vendor: try settleName(of: Vendor.ID(stored: key.id))
        case .category: try settleName(of: ExpenseCategory.ID(stored: key.id))
        case .todo: try settleTodo(Todo.ID(stored: key.id))

        case .document: try settleDocument(Document.ID(stored: key.id))
        case .journal: try settleJournalEntry(JournalEntry.ID(stored: key.id))
        default: break
        }

    }

    private func settleName<Kind: UniquelyNamed>(of id: Identifier<Kind>) throws {
        if id.text != account.inboxID.text { try save(uniquelyNamed(load(id), renamingFreely: true)) }
    }
}
