import HubRules

/// A todo's estimate beside what has been spent on it.
public struct Cost: Sendable {
    package let coverage: Coverage

    public init(of todo: Todo, expenses: [Expense], rates: Rates) {
        coverage = Coverage(
            price: todo.estimate?.amount, quantity: todo.quantity.exact, repeats: todo.rule != nil,
            expenses: expenses.map(\.spending), rates: rates.table)
    }

    /// Quantity × price, in the price's currency.
    public var estimate: Money? { coverage.estimate.map(Money.init) }
    /// How much no expense covers yet. Nil when they cover it all.
    public var left: Quantity? { coverage.left.map(Quantity.init) }
    /// The sum of its expenses in the home currency, refunds included. Nil when it has none.
    public var actual: Money? { coverage.actual.map(Money.init) }
    /// The estimate of what is left, less the part payments.
    public var uncovered: Money? { coverage.uncovered.map(Money.init) }
}
