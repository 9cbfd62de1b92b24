/// A project's money: its totals as a whole, and by category, vendor and month. Each line is rounded, then summed.
package struct Reckoning: Sendable {
    package private(set) var totals: Totals
    package private(set) var categories: [(category: Ledger.Category, totals: Totals)]
    /// What has no category, or one that is in the trash.
    package private(set) var uncategorised: Totals
    package private(set) var byVendor: [String: Totals] = [:]
    /// The currencies of amounts that are left out of the figures, for want of a rate.
    package private(set) var missingRates: Set<CurrencyUnit> = []
    /// What is still to be bought of each open todo.
    package private(set) var estimates: [(todoID: String, quantity: FixedPoint, amount: Amount)] = []
    /// The todos that are done, and whose cost is still an estimate.
    package private(set) var costsToEnter: [(todo: Ledger.Todo, amount: Amount)] = []
    private var byMonth: [CivilMonth: Totals] = [:]

    /// With no `today`, no repeat has ended.
    package init(_ ledger: Ledger, today: CivilDay?) {
        let rates = ledger.rates
        let empty = Totals(currency: rates.home)
        categories = ledger.categories.map { ($0, Totals(budget: $0.limit, currency: rates.home)) }
        totals = Totals(budget: ledger.budget, currency: rates.home)
        uncategorised = empty

        for expense in ledger.expenses {
            let state = expense.spending.state
            guard let amount = expense.spending.inHome(rates) else {
                missingRates.insert(expense.spending.amount.currency)
                continue
            }
            add(amount, as: state, toCategory: expense.categoryID)
            if let vendor = expense.vendorID { byVendor[vendor, default: empty].add(amount, as: state) }
            if let month = expense.dating.day?.month { byMonth[month, default: empty].add(amount, as: state) }
        }
        for (todo, coverage) in ledger.openCosts(on: today) {
            guard let left = coverage.left, let uncovered = coverage.uncovered else { continue }
            estimates.append((todo.id, left, uncovered))
            if todo.isDone { costsToEnter.append((todo, uncovered)) }
            if let amount = rates.inHome(uncovered) {
                add(amount, as: nil, toCategory: todo.categoryID)
            } else {
                missingRates.insert(uncovered.currency)
            }
        }
    }

    /// The part of the budget that no category's limit claims.
    package var unallocated: Amount? { totals.budget.map { categories.compactMap { $0.category.limit }.reduce($0, -) } }

    /// The months that have payments, in order.
    package var months: [(month: CivilMonth, totals: Totals)] { byMonth.sorted { $0.key < $1.key }.map { ($0, $1) } }

    private mutating func add(_ amount: Amount, as state: PaymentState?, toCategory id: String?) {
        totals.add(amount, as: state)
        if let id, let place = categories.firstIndex(where: { $0.category.id == id }) {
            categories[place].totals.add(amount, as: state)
        } else {
            uncategorised.add(amount, as: state)
        }
    }
}
