/// Money that one payer has sent another. It is no spending.
public struct Settlement: Identifiable, Hashable, Sendable, HoldingAmount {
    public var id: Identifier<Settlement>
    public var projectID: Project.ID
    public var fromID = Payer.ID()
    public var toID = Payer.ID()
    /// In the home currency.
    public var amount: Money
    public var day: Day?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, amount: Money) {
        self.id = id
        self.projectID = projectID
        self.amount = amount
    }
}

extension Settlement: Described {
    public static let recordDescription = RecordDescription<Settlement>(
        "settlements", id: \.id, stamps: \.stamps,
        blank: Settlement(id: .init(), projectID: .init(), amount: Money(0, .usDollar))
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("fromID", \.fromID).required()
        Field("toID", \.toID).required()
        Field.amount.noting("In the project's currency.")
        Field("day", \.day).noting("Today, if not given.")
    }
}
