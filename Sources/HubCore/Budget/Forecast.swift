/// Where the money of a project, or of one category, stands.
public struct Forecast: Hashable, Sendable {
    public enum Warning: Hashable, Sendable {
        /// More has been paid than the budget allows.
        case over(by: Money)
        /// The budget will not cover what is owed, intended and estimated.
        case headingOver(by: Money)
    }

    public let budget: Money?
    public let paid: Money
    public let pending: Money
    public let planned: Money
    /// The cost of open todos that no expense covers yet.
    public let estimates: Money

    public init(budget: Money?, currency: Currency, expenses: [Expense], todos: [Todo] = []) {
        let sum = { (amounts: [Money]) in Money(amounts.reduce(0) { $0 + $1.minorUnits }, currency) }
        let total = { (status: ExpenseStatus) in sum(expenses.filter { $0.status == status }.map(\.amount)) }
        let covered = Set(expenses.compactMap(\.coveredTodoID))
        self.budget = budget
        paid = total(.paid)
        pending = total(.pending)
        planned = total(.planned)
        estimates = sum(todos.filter { !$0.isDone && !covered.contains($0.id) }.compactMap(\.estimate))
    }

    public var total: Money {
        Money(paid.minorUnits + pending.minorUnits + planned.minorUnits + estimates.minorUnits, paid.currency)
    }

    public var remaining: Money? { budget.map { Money($0.minorUnits - paid.minorUnits, $0.currency) } }
    public var free: Money? { budget.map { Money($0.minorUnits - total.minorUnits, $0.currency) } }

    public var warning: Warning? {
        if let remaining, remaining.isNegative { return .over(by: remaining.magnitude) }
        if let free, free.isNegative { return .headingOver(by: free.magnitude) }
        return nil
    }
}
