/// A project's move to another home currency. Amounts keep their own currencies; budgets, limits and rates change.
public struct CurrencyChange: Sendable {
    public let old: Currency
    public let new: Currency
    /// One unit of the old in the new.
    public let rate: Rate

    public init(from old: Currency, to new: Currency, at rate: Rate) {
        self.old = old
        self.new = new
        self.rate = rate
    }

    public func applied(to project: Project) throws -> Project {
        var changed = project
        changed.rates = Rates(home: new)
        changed.rates[old] = rate
        for (currency, planned) in project.rates.byCurrency { changed.rates[currency] = try carried(planned) }
        changed.budget = try project.budget?.converted(at: rate, into: new)
        return changed
    }

    public func applied(to category: ExpenseCategory) throws -> ExpenseCategory {
        var changed = category
        changed.limit = try category.limit?.converted(at: rate, into: new)
        return changed
    }

    /// What was paid stays frozen, at what it cost in the old currency times the rate.
    public func applied(to expense: Expense) throws -> Expense {
        guard expense.status == .paid else { return expense }
        var changed = expense
        let frozen = try expense.amount.currency == old ? rate : expense.frozen.map { try carried($0.rate) }
        changed.frozen = expense.amount.currency == new ? nil : frozen.map { FrozenRate($0, into: new) }
        return changed
    }

    private func carried(_ other: Rate) throws -> Rate { try Rate(rounding: other.value * rate.value, digits: 10) }
}
