/// A vendor's offer. It counts nowhere until it is accepted, which makes an expense.
public struct Quote: Identifiable, Hashable, Sendable, HoldingAmount {
    /// So many days before it expires, the members are reminded.
    public static let warningDays = 3

    public var id: Identifier<Quote>
    public var projectID: Project.ID
    public var title = Title.untitled
    /// In any currency.
    public var amount: Money
    public var vendorID: Vendor.ID?
    public var todoID: Todo.ID?
    public var validUntil: Day?
    /// What is included.
    public var notes = ""
    public var isAccepted = false
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, amount: Money) {
        self.id = id
        self.projectID = projectID
        self.amount = amount
    }

    public mutating func apply(_ edit: QuoteEdit) throws {
        edit.changes.apply(to: &self)
        let input = try edit.changes.amountInput ?? AmountInput(amount.text)
        amount = try Refusal.naming("amount") { try input.money(usuallyIn: edit.currency ?? amount.currency) }
        guard !amount.isNegative else { throw Refusal(.negativeAmount, field: "amount") }
    }
}

public struct QuoteEdit: Edit, Sendable {
    package let changes: FieldChanges<Quote>
    public let currency: Currency?
    /// By name. A name that the project lacks makes a new vendor.
    public let vendor: Title??

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        currency = try fields.value("currency")
        vendor = try fields.clearable("vendor")
    }
}

extension Quote: Described {
    public static let recordDescription = RecordDescription<Quote>(
        "quotes", id: \.id, stamps: \.stamps, blank: Quote(id: .init(), projectID: .init(), amount: Money(0, .usDollar))
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("title", \.title).required().searched(as: .title)
        Field.amount
        Field("vendorID", \.vendorID)
        Field("todoID", \.todoID)
        Field("validUntil", \.validUntil)
        Field.text("notes", \.notes).searched(as: .body).noting("What is included.")
        Field("accepted", \.isAccepted, column: "is_accepted").noting(
            "Setting it neither makes nor removes an expense.")
    }
}
