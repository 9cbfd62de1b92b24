import HubRules

/// How one cost is to be paid in parts.
public struct Instalments: Sendable {
    public enum Split: String, Choice {
        case equal, percent, amount
    }

    public struct Part: Sendable {
        /// A percentage or an amount. Parts without one share the rest equally.
        let share: JSON?
        public let day: Day?
        public let daysBeforeTarget: Int?
    }

    public static let counts = PaymentPlan.counts

    public let parts: [Part]
    private let split: Split
    private let notation: AmountInput.Notation

    public init(_ fields: Fields) throws {
        split = try fields.value("split") ?? .equal
        notation = fields.notation
        parts = try fields.list("parts") { json in
            guard case .object(let members) = json else { throw Refusal(.wrongType(expected: "object")) }
            let part = fields.replacingValues(with: members)
            do {
                return Part(
                    share: members["share"].flatMap { $0.isBlank ? nil : $0 }, day: try part.optional("day"),
                    daysBeforeTarget: try part.clearableInteger("daysBeforeTarget", in: Expense.offsets) ?? nil)
            } catch let refusal as Refusal { throw Refusal(refusal.cause) }
        }.required("parts")
        guard Self.counts.contains(parts.count) else { throw Refusal(.notInRange(Self.counts), field: "parts") }
    }

    /// One amount for each part. They add up to `whole`, and odd minor units go to those that are due first.
    public func amounts(of whole: Money, target: Day?) throws -> [Money] {
        try refusing { try plan.amounts(of: whole.amount, target: target?.civil) }.map(Money.init)
    }

    /// The expenses that take the place of `whole`, all still with its id and its title.
    package func payments(of whole: Expense, target: Day?) throws -> [Expense] {
        try refusing { try plan.payments(of: whole.spending, target: target?.civil) }.map { spending, dating in
            var part = whole
            part.amount = Money(spending.amount)
            part.unitPrice = nil
            part.isPerGuest = false
            part.quantity = spending.quantity.map(Quantity.init)
            part.dating = dating
            return part
        }
    }

    private var plan: PaymentPlan {
        let parts = parts.map { part in
            (part.share.map { $0.numeral ?? "" }, Dating(day: part.day?.civil, daysBeforeTarget: part.daysBeforeTarget))
        }
        return PaymentPlan(split: .init(rawValue: split.rawValue) ?? .equal, parts: parts, notation: notation.rule)
    }
}
