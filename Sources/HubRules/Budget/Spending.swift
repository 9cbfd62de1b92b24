package enum PaymentState: String, Sendable {
    case paid, pending, planned
}

/// The money of an expense.
package struct Spending: Hashable, Sendable {
    /// Nil means unchanged, and `.some(nil)` emptied.
    package struct Edit {
        package var amount: WrittenAmount??
        package var unitPrice: WrittenAmount??
        package var quantity: FixedPoint??
        package var currency: CurrencyUnit?
        package var isRefund: Bool?
        package var state: PaymentState?
        package var isPart: Bool?
        package var isPerGuest: Bool?
        package var rate: FixedPoint?
        /// What the bank took, in the home currency. It gives the rate.
        package var charged: WrittenAmount?

        package init() {}
    }

    /// The whole line, in its own currency. Negative for a refund.
    package var amount: Amount
    /// With a todo, how much of its quantity this covers. Nil covers all of it.
    package var quantity: FixedPoint?
    /// Set while the amount is quantity × price. It is never negative.
    package var unitPrice: Amount?
    /// Only for what is paid in a foreign currency.
    package var frozenRate: FixedPoint?
    package var state: PaymentState
    /// It covers only its own amount of its todo's cost.
    package var isPart: Bool
    package var isPerGuest: Bool

    package init(
        amount: Amount, quantity: FixedPoint? = nil, unitPrice: Amount? = nil, frozenRate: FixedPoint? = nil,
        state: PaymentState = .paid, isPart: Bool = false, isPerGuest: Bool = false
    ) {
        self.amount = amount
        self.quantity = quantity
        self.unitPrice = unitPrice
        self.frozenRate = frozenRate
        self.state = state
        self.isPart = isPart
        self.isPerGuest = isPerGuest
    }

    /// What it counts for in its project. Nil while a rate is missing.
    package func inHome(_ rates: RateTable) -> Amount? { rates.inHome(amount, at: frozenRate) }

    /// A cost per guest takes its quantity from the guests until it is paid.
    package var followsGuests: Bool { isPerGuest && state != .paid }

    package mutating func follow(guests: FixedPoint) throws(FieldFault) {
        var edit = Edit()
        edit.quantity = guests
        try applyAmount(of: edit)
    }

    /// A rate that comes with something unpaid, or that the project lacks, becomes the project's planning rate.
    package mutating func apply(_ edit: Edit, rates: inout RateTable, guests: FixedPoint) throws(FieldFault) {
        let before = self
        try applyAmount(of: counting(guests, in: edit))
        // A total that is typed takes the place of the price for one.
        isPerGuest = (edit.isPerGuest ?? isPerGuest) && unitPrice != nil
        state = edit.state ?? state
        isPart = edit.isPart ?? isPart

        let currency = amount.currency
        let home = rates.home
        guard currency != home else { return frozenRate = nil }
        let charged = try FieldFault.naming("charged") { () throws(NumberFault) in
            try edit.charged.map { input throws(NumberFault) in try amount.rate(giving: input.amount(in: home)) }
        }
        // A paid record that is sent back whole, as unpaid, still carries its own rate.
        let given = charged ?? (edit.rate == before.frozenRate ? nil : edit.rate)
        if let given, state != .paid || rates[currency] == nil { rates[currency] = given }
        let kept = currency == before.amount.currency ? frozenRate : nil
        frozenRate = state == .paid ? given ?? kept ?? rates[currency] : nil
        if (frozenRate ?? rates[currency]) != nil, inHome(rates) == nil { throw FieldFault(.overLimit, in: "amount") }
    }

    /// The edit with the guests as its quantity, where that is theirs to give.
    private func counting(_ guests: FixedPoint, in edit: Edit) throws(FieldFault) -> Edit {
        guard edit.isPerGuest ?? isPerGuest else { return edit }
        let hasPrice = edit.unitPrice.map { $0 != nil } ?? (unitPrice != nil)
        guard hasPrice || isPerGuest else { throw FieldFault(.blank, in: "unitPrice") }
        let isUnpaid = (edit.state ?? state) != .paid
        guard hasPrice, isUnpaid || (!isPerGuest && edit.quantity ?? quantity == nil) else { return edit }
        var counted = edit
        counted.quantity = guests
        // A form sends a total with its price, and may have counted other guests.
        if edit.unitPrice != nil || !isPerGuest { counted.amount = nil }
        return counted
    }

    private mutating func applyAmount(of edit: Edit) throws(FieldFault) {
        let before = self
        let usual = edit.currency ?? amount.currency
        let sent = try read(edit.amount ?? nil, usuallyIn: usual, field: "amount")
        let price = try read(edit.unitPrice ?? nil, usuallyIn: usual, field: "unitPrice")
        let written = sent ?? price
        let currency = written?.currency ?? usual

        quantity = edit.quantity ?? quantity
        unitPrice = try restated((edit.unitPrice == nil ? unitPrice : price)?.magnitude, in: currency)
        if let unitPrice {
            let line = try FieldFault.naming("quantity") { () throws(NumberFault) in
                try unitPrice.times(quantity ?? .one)
            }
            let isRepriced = unitPrice != before.unitPrice || quantity != before.quantity
            let isRetyped = sent.map { $0.magnitude != line && $0.magnitude != before.amount.magnitude } ?? false
            guard !(isRetyped && isRepriced) else { throw FieldFault(.totalDiffers(from: line), in: "amount") }
            amount = isRetyped ? sent ?? line : line
            if isRetyped { self.unitPrice = nil }
        } else {
            guard let whole = edit.amount == nil ? try restated(amount, in: currency) : sent else {
                throw FieldFault(.blank, in: "amount")
            }
            amount = whole
        }
        let isRefund = written?.isNegative == true || edit.isRefund ?? (sent == nil && before.amount.isNegative)
        amount = isRefund ? amount.magnitude.negated : amount.magnitude
    }

    private func read(_ input: WrittenAmount?, usuallyIn usual: CurrencyUnit, field: String) throws(FieldFault)
        -> Amount?
    {
        try FieldFault.naming(field) { () throws(NumberFault) in try input?.amount(usuallyIn: usual) }
    }

    /// The same figure in another currency.
    private func restated(_ old: Amount?, in currency: CurrencyUnit) throws(FieldFault) -> Amount? {
        try read(old.map { WrittenAmount($0.text()) }, usuallyIn: currency, field: "currency")
    }
}
