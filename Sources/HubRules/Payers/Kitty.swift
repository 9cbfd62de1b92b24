/// Who pays for a project, what they have sent each other, and what others give.
package struct Kitty: Hashable, Sendable {
    package struct Payer: Hashable, Sendable {
        package let id: String
        package var name: String

        package init(id: String, name: String) {
            self.id = id
            self.name = name
        }
    }

    package struct Transfer: Hashable, Sendable {
        package var fromID: String
        package var toID: String
        package var amount: Amount

        package init(fromID: String, toID: String, amount: Amount) {
            self.fromID = fromID
            self.toID = toID
            self.amount = amount
        }
    }

    package struct Contribution: Hashable, Sendable {
        package var amount: Amount
        package var isReceived: Bool

        package init(amount: Amount, isReceived: Bool) {
            self.amount = amount
            self.isReceived = isReceived
        }
    }

    /// In the order in which they were made.
    package var payers: [Payer] = []
    /// By their ids, as are the contributions.
    package var settlements: [String: Transfer] = [:]
    package var contributions: [String: Contribution] = [:]

    package init() {}

    /// What others have given or, unless `isReceived`, only promised.
    package func contributed(isReceived: Bool, in home: CurrencyUnit) -> Amount {
        contributions.values.filter { $0.isReceived == isReceived }.reduce(Amount(0, home)) { $0 + $1.amount }
    }

    /// What the contributions leave of a forecast. It is negative if they come to more.
    package func ownPart(of totals: Totals) -> Amount { contributions.values.reduce(totals.total) { $0 - $1.amount } }

    package func name(of payerID: String?) -> String? { payers.first { $0.id == payerID }?.name }
}
