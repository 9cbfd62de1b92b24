public struct ExpenseCategory: Identifiable, Hashable, Sendable {
    public var id: Identifier<ExpenseCategory>
    public var projectID: Project.ID
    public var name: Title
    public var color: Tint
    public var limit: Money?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title, color: Tint) {
        self.id = id
        self.projectID = projectID
        self.name = name
        self.color = color
    }

    public mutating func apply(_ edit: ExpenseCategoryEdit, currency: Currency) throws {
        name = edit.name ?? name
        color = edit.color ?? color
        if let input = edit.limit { limit = try input?.nonNegativeMoney(in: currency, field: "limit") }
    }
}

public struct ExpenseCategoryEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var name: Title?
    public var color: Tint?
    public var limit: AmountInput??

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        name = try fields.value("name")
        color = try fields.optional("color")
        limit = try fields.amount("limit")
    }
}
