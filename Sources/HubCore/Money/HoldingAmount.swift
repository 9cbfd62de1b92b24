/// A record that has one amount, which is never negative.
package protocol HoldingAmount {
    var amount: Money { get set }
}

extension HoldingAmount {
    fileprivate var statedAmount: Money? {
        get { amount }
        set { amount = newValue ?? amount }
    }
}

extension Field where Record: HoldingAmount {
    package static var amount: Self { .money("amount", \.statedAmount, currencyColumn: "currency").required() }
}

extension FieldChanges where Record: HoldingAmount {
    /// Nil if it is not changed.
    var amountInput: AmountInput? {
        get throws { try (self[named: "amount"] as AmountInput??).map { try $0.required("amount") } }
    }

    /// For a record whose amount is in its project's currency.
    package func apply(to record: inout Record, in home: Currency) throws {
        apply(to: &record)
        record.amount = try amountInput?.nonNegativeMoney(in: home, field: "amount") ?? record.amount
    }
}
