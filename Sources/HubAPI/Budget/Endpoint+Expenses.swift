import HubCore
import HubStore

extension ExpenseStatus: JSONValue {}
extension Instalments.Split: JSONValue {}
extension Quantity: JSONText { static var schema: Schema { .figure } }
extension Rate: JSONText { static var schema: Schema { .figure } }
extension PhoneNumber: JSONText { static var schema: Schema { .string } }
extension EmailAddress: JSONText { static var schema: Schema { .string } }

private struct ExpenseDetail {
    let expense: Expense
    let inHome: Money?
    let vendor: Vendor?
    let reminder: Reminder?
    let files: [DocumentDetail]

    init(_ workspace: Workspace, _ expense: Expense) throws {
        self.expense = expense
        inHome = try workspace.inHome(expense)
        vendor = try workspace.vendor(of: expense)
        reminder = try workspace.reminder(of: RecordKey(expense.id))
        files = try workspace.files(of: RecordKey(expense.id))
    }
}

private let expense = Representation<ExpenseDetail>(
    "Expense",
    [
        Property("id", .readOnly) { $0.expense.id },
        Property("projectID", .required) { $0.expense.projectID },
        Property("title", .required) { $0.expense.title },
        Property("amount", .required) { $0.expense.amount }.noting(
            "Negative for a refund. With `unitPrice` it may be left out."),
        Property("currency") { $0.expense.amount.currency }.noting("The project's own, if not given."),
        Property("quantity") { $0.expense.quantity }.noting("How much of its todo it covers. Null covers all."),
        Property("unitPrice") { $0.expense.unitPrice },
        Property("rate") { $0.expense.frozen?.rate }.noting(
            "The rate at which it was paid. Sent with something unpaid, it becomes the project's planning rate."),
        Property(
            name: "charged", use: .writable, schema: Schema.amount.noting("What the bank took, which gives the rate."),
            read: nil),
        Property("homeAmount", .readOnly) { $0.inHome }.noting(
            "In the project's currency. Null while a rate is missing."),
        Property("status") { $0.expense.status }.noting("Paid, if not given."),
        Property("day") { $0.expense.day },
        Property("daysBeforeTarget") { $0.expense.daysBeforeTarget },
        Property("categoryID") { $0.expense.categoryID },
        Property("todoID") { $0.expense.todoID },
        Property("vendor") { $0.vendor?.name }.noting("By name. A name that the project lacks makes a new vendor."),
        Property("vendorID", .readOnly) { $0.vendor?.id },
        Property("notes") { $0.expense.notes },
        Property("remindMinutesBefore") { $0.reminder?.minutesBefore }.noting(
            "This account's own reminder. Null for none."),
        Property("fileIDs", .readOnly) { $0.files.map(\.document.id) },
    ], Property.stamps { $0.expense.stamps })

private let vendor = Representation<(vendor: Vendor, files: [DocumentDetail])>(
    "Vendor",
    [
        Property("id", .readOnly) { $0.vendor.id }, Property("projectID", .required) { $0.vendor.projectID },
        Property("name", .required) { $0.vendor.name }, Property("phone") { $0.vendor.phone },
        Property("email") { $0.vendor.email },
        Property("site") { $0.vendor.site }, Property("notes") { $0.vendor.notes },
        Property("fileIDs", .readOnly) { $0.files.map(\.document.id) },
    ], Property.stamps { $0.vendor.stamps })

private let part = Schema.object([
    Field(name: "share", schema: Schema.figure.noting("A percentage or an amount. Parts without one share the rest.")),
    Field(name: "day", schema: .day), Field(name: "daysBeforeTarget", schema: .integer),
])

extension Endpoint {
    static let expenses = [
        expense.endpoints(
            at: "/expenses", detail: ExpenseDetail.init, add: { try $0.addExpense($1, $2) },
            update: { try $0.updateExpense($1, $2) }),
        vendor.endpoints(
            at: "/vendors", detail: { ($1, try $0.files(of: RecordKey($1.id))) }, add: { try $0.addVendor($1, $2) },
            update: { try $0.updateVendor($1, $2) }),
        attachments(of: Expense.self, at: "/expenses", intake: .receipt),
        attachments(of: Vendor.self, at: "/vendors", intake: .anything),
        [purchase, instalments],
    ].flatMap { $0 }

    private static let purchase = Endpoint(
        "POST", "/purchases", "Record what was bought of a todo, which is done if that was all of it",
        input: .body(
            expense.fields(isNew: true).map { Field(name: $0.name, schema: $0.schema, isRequired: $0.name == "todoID") }
        ),
        output: expense.schema, status: 201
    ) { expense.json(try ExpenseDetail($1, $1.addPurchase($0.newID(), $0.edit()))) }

    private static let instalments = Endpoint(
        "POST", "/instalments", "Split a cost into expenses, which are pending unless it says otherwise",
        input: .body(
            expense.fields(isNew: true) + [
                Field(name: "split", schema: Instalments.Split.schema),
                Field(name: "parts", schema: .array(of: part), isRequired: true),
                Field(name: "replaces", schema: Schema.id.noting("An expense that then goes to the trash.")),
            ]), output: .page(of: expense.schema), status: 201
    ) { call, workspace in
        let parts = try workspace.addInstalments(
            call.newID(), call.edit(), Instalments(call.fields), replacing: call.fields.optional("replaces"))
        return expense.page(try parts.map { try ExpenseDetail(workspace, $0) }, next: nil)
    }
}
