/// Money that somebody else gives towards a project. It is in none of the forecast's figures.
public struct Contribution: Identifiable, Hashable, Sendable, HoldingAmount {
    public enum Status: String, Choice, FieldType {
        case promised, received
    }

    public var id: Identifier<Contribution>
    public var projectID: Project.ID
    public var title = Title.untitled
    /// In the home currency.
    public var amount: Money
    public var status = Status.promised
    public var notes = ""
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, amount: Money) {
        self.id = id
        self.projectID = projectID
        self.amount = amount
    }
}

extension Contribution: Described {
    public static let recordDescription = RecordDescription<Contribution>(
        "contributions", id: \.id, stamps: \.stamps,
        blank: Contribution(id: .init(), projectID: .init(), amount: Money(0, .usDollar))
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("title", \.title).required().searched(as: .title)
        Field.amount.noting("In the project's currency.")
        Field("status", \.status)
        Field.text("notes", \.notes).searched(as: .body)
    }
}
