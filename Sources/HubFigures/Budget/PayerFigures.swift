import HubHTML
import HubPhrases
import HubRules

/// Who owes whom.
package struct PayerFigures {
    private let kitty: Kitty
    private let balances: Balances

    package init(_ ledger: Ledger) {
        kitty = ledger.kitty
        balances = Balances(ledger)
    }

    package func balance(of payerID: String?) -> Markup {
        let balance = payerID.flatMap { balances[$0] }
        return span(.class(balance?.isNegative == true ? "bad" : "good"), .figure(.balance)) {
            if let balance {
                L(
                    balance.isZero
                        ? .isEven
                        : balance.isNegative
                            ? .owesAmount(amount: balance.magnitude.inFull) : .getsBack(amount: balance.inFull))
            }
        }
    }

    /// Each opens the form of a settlement, filled in.
    package var transfers: Markup {
        let transfers = balances.transfers
        return div(.class("transfers"), .figure(.transfers)) {
            if !transfers.isEmpty {
                div(.class("section-header")) { h2 { L(.toSettleUp) } }
                ul(.class("card rows")) {
                    for transfer in transfers { row(transfer) }
                }
            }
            if balances.leftOut > 0, !kitty.payers.isEmpty {
                p(.class("hint padded")) { L(.withoutPayer(count: balances.leftOut)) }
            }
        }
    }

    private func row(_ transfer: Kitty.Transfer) -> Markup {
        let presets = [Phrase("fromID=\(transfer.fromID)&toID=\(transfer.toID)&amount="), transfer.amount.forEditing]
        return li(.class("row")) {
            span(.class("row-main")) {
                "\(kitty.name(of: transfer.fromID) ?? "") → \(kitty.name(of: transfer.toID) ?? "")"
            }
            strong { L(transfer.amount.inFull) }
            button(
                .type("button"), .class("text-button"), Attribute(Mark.new, literal: "settlement"),
                Attribute(Mark.presets, L(Phrase(joining: presets.map { Optional($0) }, with: "")))
            ) { L(.settle) }
        }
    }
}

extension Kitty {
    /// What others give, and what that leaves of the forecast.
    package func ownPartCard(of totals: Totals) -> Markup {
        let own = ownPart(of: totals)
        let facts: [(Phrase, Amount)] = [
            (.promisedByOthers, contributed(isReceived: false, in: own.currency)),
            (.receivedFromOthers, contributed(isReceived: true, in: own.currency)),
            (own.isNegative ? .moreThanForecast : .ownPart, own.magnitude),
        ]
        return dl(.class("card rows facts own-part"), .figure(.ownPart)) {
            for (name, amount) in facts where !contributions.isEmpty {
                div(.class("row")) {
                    dt { L(name) }
                    dd { L(amount.inFull) }
                }
            }
        }
    }
}

extension Slot {
    package static func accepted(_ isAccepted: Bool) -> Slot {
        Slot("accepted", saying: isAccepted ? .quoteAccepted : nil, raw: String(isAccepted), class: "good")
    }

    /// An amount in full, whose form holds it plainly.
    package static func amount(_ amount: Amount?, home: CurrencyUnit) -> Slot {
        let text = amount.map { L($0.currency == home ? $0.inFull : $0.unmistakable) }
        return Slot("amount", text, value: amount.map { L($0.forEditing) }, class: "sum")
    }

    package static func payer(_ id: String?, in kitty: Kitty) -> Slot {
        let name = kitty.name(of: id)
        return Slot("payerID", saying: name.map { Phrase($0) }, raw: name == nil ? nil : id)
    }
}
