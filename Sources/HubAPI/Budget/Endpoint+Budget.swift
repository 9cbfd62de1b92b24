import HubCore
import HubFront
import HubStore

extension ExpenseStatus: JSONValue {}

private let expense = Representation<(expense: Expense, vendor: Vendor?)>(
    "Expense",
    [
        Property("id", .readOnly) { $0.expense.id }, Property("projectID", .required) { $0.expense.projectID },
        Property("title", .required) { $0.expense.title },
        Property("amount", .required) { $0.expense.amount }.noting("Negative for a refund."),
        Property("currency") { $0.expense.amount.currency }.noting("The project's own."),
        Property("status") { $0.expense.status }.noting("Paid, if not given."), Property("day") { $0.expense.day },
        Property("categoryID") { $0.expense.categoryID }, Property("todoID") { $0.expense.todoID },
        Property("vendor") { $0.vendor?.name }.noting("By name. A name that the project lacks makes a new vendor."),
        Property("vendorID", .readOnly) { $0.vendor?.id }, Property("notes") { $0.expense.notes },
    ], Property.stamps { $0.expense.stamps })

private let category = Representation<ExpenseCategory>(
    "Category",
    [
        Property("id", .readOnly) { $0.id }, Property("projectID", .required) { $0.projectID },
        Property("name", .required) { $0.name }, Property("color") { $0.color }, Property("limit") { $0.limit },
    ], Property.stamps { $0.stamps })

private let vendor = Representation<Vendor>(
    "Vendor",
    [
        Property("id", .readOnly) { $0.id }, Property("projectID", .required) { $0.projectID },
        Property("name", .required) { $0.name },
    ],
    Property.stamps { $0.stamps })

private func figures<Subject>(_ forecast: @escaping @Sendable (Subject) -> Forecast) -> [Property<Subject>] {
    [
        Property("budget") { forecast($0).budget }, Property("paid") { forecast($0).paid },
        Property("pending") { forecast($0).pending },
        Property("planned") { forecast($0).planned },
        Property("estimates") { forecast($0).estimates }.noting("The cost of open todos that no expense covers."),
        Property("forecast") { forecast($0).total }.noting("Paid + pending + planned + estimates."),
        Property("remaining") { forecast($0).remaining }.noting("Budget − paid."),
        Property("free") { forecast($0).free }.noting("Budget − forecast."),
    ]
}

private let categoryFigures = Representation<(category: ExpenseCategory, forecast: Forecast)>(
    "CategoryFigures", [Property("id") { $0.category.id }, Property("name") { $0.category.name }],
    figures { $0.forecast })

private let projectFigures = Representation<Budget>(
    "Budget", figures { $0.forecast },
    [
        Property("currency") { $0.forecast.paid.currency }, Property("unallocated") { $0.unallocated },
        Property(name: "categories", use: .readOnly, schema: .array(of: categoryFigures.schema)) {
            .array($0.categories.map(categoryFigures.json))
        },
    ])

extension Endpoint {
    static let budget = [
        expense.endpoints(
            at: "/expenses", detail: { ($1, try $0.vendor(of: $1)) }, add: { try $0.addExpense($1, $2) },
            update: { try $0.updateExpense($1, $2) }),
        category.endpoints(
            at: "/categories", detail: { $1 }, add: { try $0.addCategory($1, $2) },
            update: { try $0.updateCategory($1, $2) }),
        vendor.endpoints(
            at: "/vendors", detail: { $1 }, add: { try $0.addVendor($1, $2) }, update: { try $0.updateVendor($1, $2) }),
        [
            Endpoint("GET", "/projects/:project/budget", "Read the project's figures", output: projectFigures.schema) {
                projectFigures.json(try $1.budget(of: $1.find($0.id("project"))))
            }
        ],
    ].flatMap { $0 }
}
