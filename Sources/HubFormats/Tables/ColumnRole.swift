import HubCore

/// What the rows of a table are.
package enum TableKind: String, Choice {
    case expenses, tasks, ideas, guests, habits

    /// The roles that its columns can have.
    package var roles: [ColumnRole] {
        switch self {
        case .expenses:
            [
                .ignored, .title, .day, .amount, .moneyOut, .moneyIn, .direction, .fee, .balance, .currency, .charged,
                .chargedCurrency, .rate, .estimate, .paid, .status, .category, .vendor, .payer, .quantity, .unitPrice,
                .notes, .id,
            ]
        case .tasks: [.ignored, .title, .day, .status, .doneOn, .list, .priority, .rule, .parent, .tags, .notes]
        case .ideas: [.ignored, .link, .title, .day, .tags, .list, .notes]
        case .guests: [.ignored, .title, .household, .quantity, .status, .meal, .table, .phone, .email, .notes]
        case .habits: [.ignored, .title, .day, .quantity, .notes, .details]
        }
    }

    /// The meanings that a value in its cells can have.
    package var meanings: [Meaning] {
        switch self {
        case .expenses: [.counts, .moneyOut, .moneyIn, .pending, .planned, .leaveOut]
        case .tasks: [.open, .done, .dropped, .leaveOut]
        case .ideas: [.counts, .leaveOut]
        case .guests: [.yes, .no, .maybe, .waiting, .leaveOut]
        case .habits: [.done, .open, .leaveOut]
        }
    }
}

/// What a column holds.
package enum ColumnRole: String, Choice {
    case ignored, title, day, amount
    /// Where there is one column for each direction.
    case moneyOut = "out"
    case moneyIn = "in"
    /// Marks such as "debit" and "credit".
    case direction
    case currency, category, vendor, status, quantity, unitPrice, rate, notes, id
    /// It is spent on top of the amount.
    case fee
    case balance
    /// What the bank took for a foreign amount.
    case charged, chargedCurrency
    /// In a planner's sheet: what it was expected to cost, and how much of it is paid.
    case estimate, paid
    /// Who money that came in is from.
    case payer
    case list, priority, doneOn, parent, tags, link, details
    case rule = "repeat"
    case household, meal, table, phone, email
    /// Figures that nothing explains. They are asked about.
    case unknown

    /// Whether an expense can be read from it alone.
    var isCost: Bool { [.amount, .moneyOut, .moneyIn, .unitPrice, .estimate, .paid].contains(self) }
    var isMoney: Bool { isCost || self == .fee || self == .charged }
}

/// What a value in a cell says of its row.
package enum Meaning: String, Choice {
    /// Nothing special: the row is like the others.
    case counts
    case moneyOut = "out"
    case moneyIn = "in"
    case pending, planned, leaveOut
    /// Found in the file, and never a person's answer.
    case cancelled, transfer
    case open, done, dropped
    case yes, no, maybe, waiting
    /// Of a line: whether it pays for something that the project has.
    case settles, separate

    var isDirection: Bool { self == .moneyOut || self == .moneyIn }
}
