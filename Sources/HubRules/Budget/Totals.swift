/// Where the money of a project, or of a part of it, stands.
package struct Totals: Hashable, Sendable {
    package enum Warning: Hashable, Sendable {
        /// More has been paid than the budget allows.
        case over(by: Amount)
        /// The budget will not cover what is owed, intended and estimated.
        case headingOver(by: Amount)
    }

    package let budget: Amount?
    package private(set) var paid: Amount
    package private(set) var pending: Amount
    package private(set) var planned: Amount
    /// What no expense covers yet, of open todos and of those whose cost is open.
    package private(set) var estimates: Amount

    package init(budget: Amount? = nil, currency: CurrencyUnit) {
        let zero = Amount(0, currency)
        self.budget = budget
        paid = zero
        pending = zero
        planned = zero
        estimates = zero
    }

    /// With no state, it is an estimate.
    package mutating func add(_ amount: Amount, as state: PaymentState?) {
        switch state {
        case .paid: paid += amount
        case .pending: pending += amount
        case .planned: planned += amount
        case nil: estimates += amount
        }
    }

    package var unpaid: Amount { pending + planned }
    package var total: Amount { paid + unpaid + estimates }
    package var remaining: Amount? { budget.map { $0 - paid } }
    package var free: Amount? { budget.map { $0 - total } }

    package var warning: Warning? {
        if let remaining, remaining.isNegative { return .over(by: remaining.magnitude) }
        if let free, free.isNegative { return .headingOver(by: free.magnitude) }
        return nil
    }
}
