/// A todo's estimate beside what has been spent on it.
package struct Coverage: Sendable {
    /// The price of one.
    package let price: Amount?
    package let quantity: FixedPoint
    /// How much no expense covers yet. Nil when they cover it all.
    package let left: FixedPoint?
    /// The estimate of what is left, less the part payments. Nil when that leaves nothing.
    package let uncovered: Amount?
    /// The sum of its expenses in the home currency, refunds included. Nil when it has none.
    package let actual: Amount?
    package let hasPartPayments: Bool

    /// A linked expense covers the whole quantity unless it names less, a part payment just its amount, and a refund none.
    /// What was paid for a repeat was for an earlier time, so its next time is still to be paid.
    package init(price: Amount?, quantity: FixedPoint, repeats: Bool, expenses: [Spending], rates: RateTable) {
        self.price = price
        self.quantity = quantity
        let current = expenses.filter { !(repeats && $0.state == .paid) }
        let parts = current.filter { $0.isPart }
        let covering = current.filter { !$0.isPart && !$0.amount.isNegative }
        left = covering.reduce(quantity) { left, expense in left?.less(expense.quantity ?? quantity) }
        let cost = left.flatMap { try? price?.times($0) }
        uncovered = parts.isEmpty ? cost : cost.flatMap { Self.rest(of: $0, after: parts, rates: rates) }
        actual = expenses.isEmpty ? nil : expenses.compactMap { $0.inHome(rates) }.reduce(rates.zero, +)
        hasPartPayments = !parts.isEmpty
    }

    /// Quantity × price, in the price's currency.
    package var estimate: Amount? { try? price?.times(quantity) }

    /// In the cost's own currency if all was paid in that, and else in the home currency.
    /// A part payment that is refunded is to be paid again.
    private static func rest(of cost: Amount, after parts: [Spending], rates: RateTable) -> Amount? {
        let isInOneCurrency = parts.allSatisfy { $0.amount.currency == cost.currency }
        guard let whole = isInOneCurrency ? cost : rates.inHome(cost) else { return cost }
        let paid = parts.compactMap { isInOneCurrency ? $0.amount : $0.inHome(rates) }
        let rest = paid.reduce(whole, -)
        return rest.units > whole.units ? whole : rest.units > 0 ? rest : nil
    }
}
