/// One reading of a file into a project. Deleting it takes all that it brought to the trash.
public struct Import: Identifiable, Hashable, Sendable {
    public var id: Identifier<Import>
    public var projectID: Project.ID
    /// The file's name.
    public var name: Title
    public var count: Int
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title, count: Int) {
        self.id = id
        self.projectID = projectID
        self.name = name
        self.count = count
    }
}

/// An expense as a file gives it. What it belongs to is named, since the file knows no ids of ours.
public struct ImportedExpense: Hashable, Sendable {
    public var line: Int
    public var title: Title
    /// Money that went out is positive.
    public var amount: Money
    public var day: Day?
    public var status = ExpenseStatus.paid
    public var quantity: Quantity?
    public var unitPrice: Money?
    public var rate: Rate?
    public var category: Title?
    public var vendor: Title?
    public var notes = ""
    /// The id that an export of ours gave it.
    public var sourceID: Expense.ID?
    /// Its identity: its source's id, else its content and its place among equal rows.
    public var key = ""
    /// The fee that its amount includes.
    package var fee: Money?
    /// What the bank took for it, in the account's currency.
    package var charged: Money?
    /// For a row of a planner's sheet: the start of its key, which stays when its amount changes.
    package var revises: String?
    /// The priced todo that it pays for.
    package var todoID: Todo.ID?

    /// It parts `revises` from the rest of a key.
    package static let revisionMark = "\t"

    public init(line: Int, title: Title, amount: Money) {
        self.line = line
        self.title = title
        self.amount = amount
    }
}

extension Import: Described {
    public static let recordDescription = RecordDescription<Import>(
        "imports", id: \.id, stamps: \.stamps, blank: Import(id: .init(), projectID: .init(), name: .untitled, count: 0)
    ) {
        Field("projectID", \.projectID)
        Field("name", \.name)
        Field("count", \.count, in: 0...Int(Int32.max))
    }
}

/// A row that changes an expense which the project has, in place of adding its twin.
package struct ExpenseRevision: Sendable {
    package let row: ImportedExpense
    package let old: Expense
    /// The payment was cancelled, or nothing is left to pay.
    package let removes: Bool

    package init(_ row: ImportedExpense, of old: Expense, removes: Bool = false) {
        self.row = row
        self.old = old
        self.removes = removes
    }
}
