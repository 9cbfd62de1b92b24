import HubCore
import HubFront
import HubServices
import HubStore

extension ExchangeRates.Bank: JSONValue {}

private let category = Representation<ExpenseCategory>(describing: "Category")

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

private let vendorFigures = Representation<(key: Vendor.ID, value: Forecast)>(
    "VendorFigures",
    [Property("id") { $0.key }, Property("paid") { $0.value.paid }, Property("owed") { $0.value.unpaid }])

private let monthFigures = Representation<(month: Month, forecast: Forecast)>(
    "MonthFigures",
    [
        Property("month") { String($0.month.firstDay.text.prefix(7)) }, Property("paid") { $0.forecast.paid },
        Property("due") { $0.forecast.unpaid },
    ])

private let quote = Representation<ExchangeRates.Quote>(
    "Quote", [Property("currency") { $0.currency }, Property("rate") { $0.rate }, Property("source") { $0.source }])

private let projectFigures = Representation<Budget>(
    "Budget", figures { $0.forecast },
    [
        Property("currency") { $0.forecast.paid.currency }, Property("unallocated") { $0.unallocated },
        Property("missingRates") { $0.missingRates.sorted() }.noting(
            "Amounts in these currencies are not counted yet."),
        categoryFigures.list(named: "categories") { $0.categories },
        vendorFigures.list(named: "vendors") { $0.byVendor.sorted { $0.key.text < $1.key.text } },
        monthFigures.list(named: "months") { $0.months },
    ])

extension Endpoint {
    static let budget =
        category.endpoints(
            at: "/categories", detail: { _, record in record },
            add: { workspace, id, edit in try workspace.budget.addCategory(id, edit) },
            update: { workspace, id, edit in try workspace.budget.updateCategory(id, edit) })
        + reports + [forecast, todaysRates]

    private static let forecast = Endpoint(
        "GET", "/projects/:project/budget", "Read its figures, or what they would be in another home currency",
        input: .query([
            Parameter(name: "currency", schema: .currency), Parameter(name: "conversionRate", schema: .figure),
        ]),
        output: projectFigures.schema
    ) { call, workspace in
        let project: Project = try workspace.find(call.id("project"))
        guard let currency: Currency = try call.fields.value("currency"), currency != project.currency else {
            return projectFigures.json(try workspace.budget.figures(of: project))
        }
        let change = CurrencyChange(
            from: project.currency, to: currency, at: try call.fields.required("conversionRate"))
        return projectFigures.json(try workspace.budget.figures(of: project, after: change))
    }

    private static let todaysRates = Endpoint(
        method: "GET", path: "/projects/:project/todays-rates",
        summary: "Fetch today's rates for its foreign currencies. Nothing is changed",
        output: .page(of: quote.schema),
        work: .response { call, account in
            let (budget, today) = try call.hub.store.read(as: account) {
                try ($0.budget.figures(of: $0.find(call.id("project"))), $0.today)
            }
            return try .json(
                quote.page(
                    call.hub.exchangeRates.quotes(
                        for: budget.foreignCurrencies, in: budget.project.currency, on: today), next: nil))
        })

    private static let reports = Report.allCases.map { report in
        Endpoint(
            method: "GET", path: "/projects/:project/\(report.rawValue)",
            summary: "Download it, in the account's language", mediaType: report.mediaType,
            work: .response { call, account in
                try call.hub.response(as: account) {
                    try report.make(for: call.id("project"), in: $0, from: call.hub.folder)
                }
            })
    }
}
