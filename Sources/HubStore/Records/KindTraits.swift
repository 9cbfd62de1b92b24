import HubCore

/// How the store treats one kind of record.
struct KindTraits: Sendable {
    enum Search {
        case never, onItsOwn
        /// Its words lead to the record that holds it.
        case withHolder
    }

    /// Nil for a part that is only ever read by SQL.
    let type: (any DescribedRecord.Type)?
    private(set) var table: Table
    /// Each record lies in one of these.
    let holders: [RecordKind]
    /// It is read with the record that holds it, and has no trash of its own.
    private(set) var isPart = false
    /// Only the account in its `account_id` sees it.
    private(set) var isPersonal = false
    /// Every member sees it and may add one, a viewer too. Only the account in its `account_id` may change it.
    private(set) var isAuthored = false
    private(set) var search = Search.never
    /// A member who does not see money gets nothing of it.
    private(set) var isMoney = false
    /// Such a member finds these empty, and cannot change them.
    private(set) var moneyColumns: Set<String> = []

    init<Kind: DescribedRecord>(
        _ type: Kind.Type, in holders: [RecordKind] = [.project], alsoStoring others: [Column] = []
    ) {
        self.type = type
        self.holders = holders
        table = Table(type).adding(others + Table.stampColumns + Table.trashColumns)
    }

    init(part table: Table, in holders: [RecordKind]) {
        type = nil
        self.holders = holders
        self.table = table.adding([Column("id", Identifier<RecordKey>.self)] + Table.stampColumns)
        isPart = true
    }

    func part() -> Self {
        changing { traits in
            traits.isPart = true
            traits.table.columns.removeAll { column in Table.trashColumns.contains { $0.name == column.name } }
        }
    }

    func personal() -> Self { changing { $0.isPersonal = true } }

    func authored() -> Self { changing { $0.isAuthored = true } }

    func money() -> Self { changing { $0.isMoney = true } }

    func money(in columns: String...) -> Self { changing { $0.moneyColumns = Set(columns) } }

    func searched() -> Self { changing { $0.search = .onItsOwn } }

    func searchedWithHolder() -> Self { changing { $0.search = .withHolder } }

    private func changing(_ change: (inout Self) -> Void) -> Self {
        var changed = self
        change(&changed)
        return changed
    }
}
