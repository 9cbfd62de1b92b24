/// What moving a project's target would do: what follows it, and what stays.
public struct TargetMove: Sendable {
    public struct Item: Sendable {
        public enum Subject: Sendable {
            case todo(Todo)
            case payment(Expense)
        }

        public let subject: Subject
        public let from: Day?
        public let to: Day?
    }

    public private(set) var moving: [Item] = []
    /// What is open but fixed to its day. What is done or paid stays too, and is only counted.
    public private(set) var staying: [Item] = []
    public private(set) var finishedCount = 0
    /// Those who are still to be paid, or whose phone or email has been noted.
    public let vendors: [Vendor]

    public init(to target: Day, todos: [Todo], expenses: [Expense], vendors: [Vendor]) {
        let owed = Set(expenses.filter { $0.status != .paid }.map(\.vendorID))
        self.vendors = vendors.filter { owed.contains($0.id) || $0.phone != nil || $0.email != nil }
        for todo in todos where todo.rule == nil && !todo.isDropped {
            add(todo, as: .todo(todo), isOpen: !todo.isDone, target: target)
        }
        for expense in expenses { add(expense, as: .payment(expense), isOpen: expense.status != .paid, target: target) }
        moving.sort { ($0.to ?? target) < ($1.to ?? target) }
        staying.sort { ($0.to ?? target) < ($1.to ?? target) }
    }

    private mutating func add(_ record: some RelativelyDated, as subject: Item.Subject, isOpen: Bool, target: Day) {
        guard isOpen else { return finishedCount += 1 }
        var moved = record
        moved.follow(target: target)
        let item = Item(subject: subject, from: record.scheduledDay, to: moved.scheduledDay)
        if item.from != item.to { moving.append(item) } else if item.from != nil { staying.append(item) }
    }
}
