import HubCore
import HubRules
import HubStore

extension Instalments.Split: JSONValue {}

private struct ExpenseDetail {
    let expense: Expense
    let inHome: Money?
    let vendor: Vendor?
    let reminder: Reminder?
    let files: [DocumentDetail]
    let shares: Shares

    init(_ workspace: Workspace, _ expense: Expense) throws {
        self.expense = expense
        inHome = try workspace.budget.inHome(expense)
        vendor = try workspace.budget.vendor(of: expense)
        reminder = try workspace.notices.reminder(of: RecordKey(expense.id))
        files = try workspace.documents.files(of: RecordKey(expense.id))
        shares = try workspace.payers.shares(of: expense.id)
    }
}

private let weights = Schema(keywords: [
    "type": "object", "additionalProperties": Schema.either(.figure, .integer).json,
])
.noting("Weights, by the ids of payers. With none, all payers share equally.")

private let expense = Representation<ExpenseDetail>(
    "Expense", describing: \.expense,
    with: [
        Property("amount", .required) { $0.expense.amount }.noting(
            "Negative for a refund. With `unitPrice` it may be left out."),
        Property("currency") { $0.expense.amount.currency }.noting("The project's own, if not given."),
        Property("rate") { $0.expense.frozen?.rate }
            .noting(
                "The rate at which it was paid. Sent with something unpaid, it becomes the project's planning rate."),
        .input("charged", Schema.amount.noting("What the bank took, which gives the rate.")),
        Property("homeAmount", .readOnly) { $0.inHome }.noting(
            "In the project's currency. Null while a rate is missing."),
        Property("vendor") { $0.vendor?.name }.noting("By name. A name that the project lacks makes a new vendor."),
        Property("vendorID") { $0.vendor?.id },
        Property(name: "shares", use: .writable, schema: weights) {
            .object($0.shares.weights.mapValues { .string($0.text) })
        },
        Property("remindMinutesBefore") { $0.reminder?.minutesBefore },
        Property("fileIDs", .readOnly) { $0.files.map(\.document.id) },
    ])

private let vendor = Representation<(vendor: Vendor, files: [DocumentDetail])>(
    "Vendor", describing: \.vendor, with: [Property("fileIDs", .readOnly) { $0.files.map(\.document.id) }])

private let part = Schema.object([
    Parameter(
        name: "share", schema: Schema.figure.noting("A percentage or an amount. Parts without one share the rest.")),
    Parameter(name: "day", schema: .day), Parameter(name: "daysBeforeTarget", schema: .integer),
])

extension Endpoint {
    static let expenses = [
        expense.endpoints(
            at: "/expenses", detail: ExpenseDetail.init,
            add: { workspace, id, edit in try workspace.budget.addExpense(id, edit) },
            update: { workspace, id, edit in try workspace.budget.updateExpense(id, edit) }),
        vendor.endpoints(
            at: "/vendors",
            detail: { workspace, record in (record, try workspace.documents.files(of: RecordKey(record.id))) },
            add: { workspace, id, edit in try workspace.budget.addVendor(id, edit) },
            update: { workspace, id, edit in try workspace.budget.updateVendor(id, edit) }),
        attachments(of: Expense.self, at: "/expenses", intake: .receipt),
        attachments(of: Vendor.self, at: "/vendors", intake: .anything),
        [purchase, instalments, acceptance],
    ].flatMap { $0 }

    private static let purchase = Endpoint(
        "POST", "/purchases", "Record what was bought of a todo, which is done if that was all of it",
        input: .body(
            expense.fields(isNew: true).map {
                Parameter(name: $0.name, schema: $0.schema, isRequired: $0.name == "todoID")
            }
        ),
        output: expense.schema, status: 201
    ) { call, workspace in
        expense.json(try ExpenseDetail(workspace, workspace.budget.addPurchase(call.newID(), call.edit())))
    }

    private static let acceptance = Endpoint(
        "POST", "/quotes/:quote/acceptance",
        "Accept it as a pending expense or, with `parts`, as instalments, of which the first is the answer",
        input: .body(
            expense.fields(isNew: true).filter {
                ["id", "day", "daysBeforeTarget", "rate", "categoryID"].contains($0.name)
            }
                + [
                    Parameter(name: "split", schema: Instalments.Split.schema),
                    Parameter(name: "parts", schema: .array(of: part)),
                ]),
        output: expense.schema, status: 201
    ) { call, workspace in
        let edit = try workspace.quotes.acceptance(of: call.id("quote"), call.edit())
        let first =
            try call.fields.values["parts"] == nil
            ? workspace.budget.addExpense(call.newID(), edit)
            : workspace.budget.addInstalments(call.newID(), edit, Instalments(call.fields))[0]
        return expense.json(try ExpenseDetail(workspace, first))
    }

    private static let instalments = Endpoint(
        "POST", "/instalments", "Split a cost into expenses, which are pending unless it says otherwise",
        input: .body(
            expense.fields(isNew: true) + [
                Parameter(name: "split", schema: Instalments.Split.schema),
                Parameter(name: "parts", schema: .array(of: part), isRequired: true),
                Parameter(name: "replaces", schema: Schema.id.noting("An expense that then goes to the trash.")),
            ]), output: .page(of: expense.schema), status: 201
    ) { call, workspace in
        let parts = try workspace.budget.addInstalments(
            call.newID(), call.edit(), Instalments(call.fields), replacing: call.fields.optional("replaces"))
        return expense.page(try parts.map { try ExpenseDetail(workspace, $0) }, next: nil)
    }
}
