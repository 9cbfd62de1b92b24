import HubRules

public struct Expense: Identifiable, Hashable, Sendable, RelativelyDated {
    public var id: Identifier<Expense>
    public var projectID: Project.ID
    public var title: Title
    /// The whole line, in its own currency. Negative for a refund.
    public var amount: Money
    /// With a todo, how much of its quantity this covers. Nil covers all of it.
    public var quantity: Quantity?
    /// Set while the amount is quantity × price. It is never negative.
    public var unitPrice: Money?
    /// Only for what is paid in a foreign currency.
    public var frozen: FrozenRate?
    public var status = ExpenseStatus.paid
    public var day: Day?
    public var daysBeforeTarget: Int?
    public var categoryID: ExpenseCategory.ID?
    public var vendorID: Vendor.ID?
    public var todoID: Todo.ID?
    /// It covers only its own amount of its todo's cost.
    public var isPartPayment = false
    /// Its quantity is the expected guests, until it is paid.
    public var isPerGuest = false
    public var payerID: Payer.ID?
    /// Its shares are amounts, which have to add up to it.
    public var hasExactShares = false
    public var notes = ""
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, title: Title, amount: Money) {
        self.id = id
        self.projectID = projectID
        self.title = title
        self.amount = amount
    }

    public var scheduledDay: Day? {
        get { day }
        set { day = newValue }
    }

    package var spending: Spending {
        Spending(
            amount: amount.amount, quantity: quantity?.exact, unitPrice: unitPrice?.amount,
            frozenRate: frozen?.rate.exact, state: status.state, isPart: isPartPayment, isPerGuest: isPerGuest)
    }

    /// What it counts for in its project. Nil while a rate is missing.
    public func inHome(_ rates: Rates) -> Money? { spending.inHome(rates.table).map(Money.init) }

    /// A rate that comes with something unpaid, or that the project lacks, becomes the project's planning rate.
    public mutating func apply(_ edit: ExpenseEdit, in project: inout Project) throws {
        try apply(edit, in: &project, guests: quantity ?? .one)
    }

    package mutating func apply(_ edit: ExpenseEdit, in project: inout Project, guests: Quantity) throws {
        var changed = spending
        try refusing { try changed.apply(edit.spending, rates: &project.rates.table, guests: guests.exact) }
        edit.changes.apply(to: &self)
        setDate(day: edit.day, offset: edit.daysBeforeTarget, target: project.targetDay)
        takeLine(of: changed)
        frozen = changed.frozenRate.map { FrozenRate(Rate(exact: $0), into: project.currency) }
    }

    package mutating func follow(guests: Quantity) throws {
        var changed = spending
        try refusing { try changed.follow(guests: guests.exact) }
        takeLine(of: changed)
    }

    private mutating func takeLine(of spending: Spending) {
        amount = Money(spending.amount)
        quantity = spending.quantity.map(Quantity.init)
        unitPrice = spending.unitPrice.map(Money.init)
        isPerGuest = spending.isPerGuest
    }
}

/// The rate at which something was paid. It is kept for ever, whatever the planning rate does.
public struct FrozenRate: Hashable, Sendable {
    public let rate: Rate
    public let home: Currency

    public init(_ rate: Rate, into home: Currency) {
        self.rate = rate
        self.home = home
    }
}

public enum ExpenseStatus: String, Choice, FieldType {
    /// It has gone.
    case paid
    /// It is owed.
    case pending
    /// It is intended.
    case planned

    package var state: PaymentState {
        switch self {
        case .paid: .paid
        case .pending: .pending
        case .planned: .planned
        }
    }
}

public struct ExpenseEdit: Edit, Sendable {
    package var changes = FieldChanges<Expense>()
    /// It may be left empty where there is a unit price.
    public var amount: AmountInput??
    public var currency: Currency?
    /// An iPhone's number pad has no minus.
    public var isRefund: Bool?
    public var rate: Rate?
    /// What the bank took, in the home currency. It gives the rate.
    public var charged: AmountInput?
    /// By name. A name that the project lacks makes a new vendor.
    public var vendor: Title??
    package var shares: Shares?
    /// The quote that a new expense accepts.
    public var quoteID: Quote.ID?

    public init() {}

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        amount = try fields.amount("amount")
        currency = try fields.value("currency")
        isRefund = try fields.flag("refund")
        rate = try fields.optional("rate")
        charged = try fields.amount("charged") ?? nil
        vendor = try fields.clearable("vendor")
        shares = try fields.shares()
        quoteID = try fields.optional("quoteID")
    }

    fileprivate var spending: Spending.Edit {
        var edit = Spending.Edit()
        edit.amount = amount.map { $0?.written }
        edit.unitPrice = unitPrice.map { $0?.written }
        edit.quantity = quantity.map { $0?.exact }
        edit.currency = currency?.unit
        edit.isRefund = isRefund
        edit.isPerGuest = changes[\.isPerGuest]
        edit.state = status?.state
        edit.rate = rate?.exact
        edit.charged = charged?.written
        return edit
    }
}

extension Expense: Described {
    public static let recordDescription = RecordDescription<Expense>(
        "expenses", id: \.id, stamps: \.stamps,
        blank: Expense(id: .init(), projectID: .init(), title: .untitled, amount: Money(0, .usDollar))
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("title", \.title).required().searched(as: .title)
        Field.stored(in: Column("amount", in: -Limit.minorUnits...Limit.minorUnits), Column("currency", Currency.self))
        { expense, row in
            expense.amount = try Money(row["amount"], row["currency"])
        } store: { expense in
            [expense.amount.minorUnits.storedValue, expense.amount.currency.storedValue]
        }
        Field("quantity", \.quantity).ruled().noting("How much of its todo it covers. Null covers all.")
        Field.money("unitPrice", \.unitPrice)
        Field.stored(in: Column("rate", Rate?.self), Column("rate_currency", Currency?.self)) { expense, row in
            expense.frozen = try (row["rate"] as Rate?).map { FrozenRate($0, into: try row["rate_currency"]) }
        } store: { expense in
            [(expense.frozen?.rate).storedValue, (expense.frozen?.home).storedValue]
        }
        Field("status", \.status).noting("Paid, if not given.")
        Field("day", \.day).ruled().searched(as: .day)
        Field("daysBeforeTarget", \.daysBeforeTarget, in: offsets).ruled()
        Field("categoryID", \.categoryID)
        Field("vendorID", \.vendorID).readOnly()
        Field("todoID", \.todoID)
        Field("partPayment", \.isPartPayment, column: "is_part_payment").ignoringBlank().noting(
            "It covers only its own amount of its todo's cost.")
        Field("perGuest", \.isPerGuest, column: "is_per_guest").ruled().noting(
            "It needs a `unitPrice`. Until it is paid, its quantity is the expected guests.")
        Field("payerID", \.payerID)
        Field("exactShares", \.hasExactShares, column: "has_exact_shares").noting(
            "Its shares have to add up to its amount.")
        Field.text("notes", \.notes).searched(as: .body)
        Field.reminder
    }
}
