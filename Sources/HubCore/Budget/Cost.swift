import Foundation

/// A todo's estimate beside what has been spent on it.
public struct Cost: Sendable {
    /// Quantity × price, in the price's currency.
    public let estimate: Money?
    /// How much no expense covers yet. Nil when they cover it all.
    public let left: Quantity?
    /// The sum of its expenses in the home currency, refunds included. Nil when it has none.
    public let actual: Money?
    private let unitPrice: Money?

    /// A linked expense covers the whole quantity unless it names less, and a refund covers none.
    /// What was paid for a repeat was for an earlier time, so its next time is still to be paid.
    public init(of todo: Todo, expenses: [Expense], rates: Rates) {
        unitPrice = todo.estimate
        estimate = try? todo.estimate?.times(todo.quantity)
        let covering = expenses.filter { !$0.amount.isNegative && (todo.rule == nil || $0.status != .paid) }.map {
            $0.quantity ?? todo.quantity
        }
        left = covering.isEmpty ? todo.quantity : todo.quantity.less(covering.reduce(0) { $0 + $1.value })
        actual = expenses.isEmpty ? nil : expenses.compactMap { $0.inHome(rates) }.reduce(Money(0, rates.home), +)
    }

    /// The estimate of what is left.
    public var uncovered: Money? { left.flatMap { try? unitPrice?.times($0) } }
}
