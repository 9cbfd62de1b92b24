import HubHTML
import HubPhrases
import HubRules

/// What an expense's row shows of its day and its money.
package struct ExpenseSlots {
    private let spending: Spending
    private let dating: Dating
    private let rates: RateTable
    private let todo: (price: Amount?, quantity: FixedPoint)?
    private let today: CivilDay

    /// `todo` is the one that it pays for.
    package init(
        _ spending: Spending, dating: Dating, rates: RateTable, todo: (price: Amount?, quantity: FixedPoint)?,
        today: CivilDay
    ) {
        self.spending = spending
        self.dating = dating
        self.rates = rates
        self.todo = todo
        self.today = today
    }

    package var facts: [Slot] {
        let state = spending.state
        let isOverdue = state == .pending && dating.day.map { $0 < today } == true
        return [
            Slot("overdue", saying: isOverdue ? .overdue : nil, class: "overdue"),
            Slot("day", saying: dating.day.map { .day($0, seenOn: today) }, raw: dating.day?.text),
            Slot("status", saying: state == .paid ? nil : state.phrase, raw: state.rawValue),
            Slot("line", saying: spending.line),
            Slot("perGuest", saying: spending.isPerGuest ? .perGuest : nil, raw: String(spending.isPerGuest)),
            Slot("partPayment", saying: spending.isPart ? .partPayment : nil, raw: String(spending.isPart)),
        ]
    }

    /// What it counts for, and under that what it is in its own currency, or what it was thought to cost.
    package var amounts: [Slot] {
        let amount = spending.amount
        let home = spending.inHome(rates)
        return [
            Slot("amount", L(home?.inFull ?? amount.unmistakable), value: L(amount.magnitude.forEditing)),
            Slot("beside", saying: amount.currency != rates.home && home != nil ? foreign : estimate, class: "beside"),
        ]
    }

    /// Those that only its form shows.
    package var values: [Slot] {
        [
            Slot("currency", text: spending.amount.currency.code),
            Slot("quantity", saying: spending.quantity.map { Phrase($0) }),
            Slot("unitPrice", saying: spending.unitPrice?.forEditing),
            Slot("rate", saying: spending.frozenRate.map { Phrase($0) }),
            Slot("refund", raw: String(spending.amount.isNegative)),
            Slot("daysBeforeTarget", raw: dating.daysBeforeTarget.map { String($0) }),
        ]
    }

    private var foreign: Phrase {
        spending.frozenRate.map { .foreign(spending.amount, at: $0) } ?? spending.amount.unmistakable
    }

    private var estimate: Phrase? {
        guard let todo, !spending.amount.isNegative else { return nil }
        let amount = try? todo.price?.times(spending.quantity ?? todo.quantity)
        return amount.map { .estimatedAmount(amount: $0.worded(in: rates.home)) }
    }
}
