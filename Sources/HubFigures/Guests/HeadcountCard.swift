import HubHTML
import HubPhrases
import HubRules

/// How many are expected, how they have answered, and what costs so much for each.
package struct HeadcountCard: Component {
    private let ledger: Ledger

    package init(_ ledger: Ledger) { self.ledger = ledger }

    package var body: Markup {
        let list = ledger.guestList
        let counts = GuestList.Reply.allCases.map { (reply: $0, count: list.count(replying: $0)) }
        div(.class("card padded forecast headcount"), .figure(.headcount)) {
            div(.class("spread")) {
                h2(.class("forecast-total")) { L(.guestsExpected(number: Figure(list.expected))) }
                span(.class("soft")) { L(.guestsInvited(number: Figure(list.invited))) }
            }
            StackedBar(parts: counts.dropLast().map { (Int64($0.count), $0.reply.shade) }, limit: Int64(list.invited))
            dl(.class("figures")) {
                for (reply, count) in counts {
                    div(.class(reply.shade)) {
                        dt { L(reply.phrase) }
                        dd { L(Figure(count)) }
                    }
                }
            }
            for cost in costs {
                p(.class("spread per-guest")) {
                    span(.class("soft")) {
                        L(
                            Phrase(
                                joining: [
                                    Phrase(cost.title),
                                    .quantityTimesPrice(
                                        quantity: list.expected, price: cost.price.worded(in: ledger.rates.home)),
                                ], with: ", "))
                    }
                    strong { L(total(at: cost.price, for: list.expected)) }
                }
            }
        }
    }

    /// Those that a reply moves.
    private var costs: [(title: String, price: Amount)] {
        let expenses = ledger.expenses.filter { $0.spending.followsGuests }.map { ($0.title, $0.spending.unitPrice) }
        let todos = ledger.todos.filter { $0.isPerGuest && $0.isOpenOneOff }.map { ($0.title, $0.price) }
        return (expenses + todos).compactMap { title, price in price.map { (title, $0) } }.sorted {
            $0.title < $1.title
        }
    }

    private func total(at price: Amount, for guests: Int) -> Phrase {
        let whole = try? price.times(FixedPoint(guests: guests))
        return whole.map { ledger.rates.inHome($0)?.inFull ?? $0.unmistakable } ?? Phrase("")
    }
}

extension GuestList.Reply {
    /// The shades are those of a forecast's parts.
    fileprivate var shade: StaticString {
        switch self {
        case .yes: "paid"
        case .maybe: "pending"
        case .waiting: "planned"
        case .no: "declined"
        }
    }
}
