public struct Expense: Identifiable, Hashable, Sendable {
    public var id: Identifier<Expense>
    public var projectID: Project.ID
    public var title: Title
    /// Negative for a refund.
    public var amount: Money
    public var status = ExpenseStatus.paid
    public var day: Day?
    public var categoryID: ExpenseCategory.ID?
    public var vendorID: Vendor.ID?
    public var todoID: Todo.ID?
    public var notes = ""
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, title: Title, amount: Money) {
        self.id = id
        self.projectID = projectID
        self.title = title
        self.amount = amount
    }

    /// The todo whose estimate this expense takes the place of. A refund covers nothing.
    public var coveredTodoID: Todo.ID? { amount.isNegative ? nil : todoID }

    public mutating func apply(_ edit: ExpenseEdit) throws {
        let home = amount.currency
        guard edit.currency ?? home == home else { throw Refusal(.foreignAmount(home: home), field: "currency") }
        title = edit.title ?? title
        amount = try Refusal.naming("amount") { try edit.amount?.money(in: home) } ?? amount
        status = edit.status ?? status
        day = edit.day ?? day
        categoryID = edit.categoryID ?? categoryID
        todoID = edit.todoID ?? todoID
        notes = edit.notes?.applied(to: notes) ?? notes
    }
}

public enum ExpenseStatus: String, Choice {
    /// It has gone.
    case paid
    /// It is owed.
    case pending
    /// It is intended.
    case planned
}

public struct ExpenseEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var title: Title?
    public var amount: AmountInput?
    public var currency: Currency?
    public var status: ExpenseStatus?
    public var day: Day??
    public var categoryID: ExpenseCategory.ID??
    /// By name. A name that the project lacks makes a new vendor.
    public var vendor: Title??
    public var todoID: Todo.ID??
    public var notes: TextEdit?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        title = try fields.value("title")
        amount = try fields.amount("amount").map { try $0.required("amount") }
        currency = try fields.value("currency")
        status = try fields.value("status")
        day = try fields.clearable("day")
        categoryID = try fields.clearable("categoryID")
        vendor = try fields.clearable("vendor")
        todoID = try fields.clearable("todoID")
        notes = try fields.text("notes")
    }
}
