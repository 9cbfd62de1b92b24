import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubStore
import HubWording

/// Which expenses the budget lists. All of it is in the address.
struct ExpenseFilter {
    let status: ExpenseStatus?
    let category: ExpenseCategory.ID?
    let vendor: Vendor.ID?
    let limit: Int
    /// One that is shown even if it lies past the limit, since a link leads to it.
    let wanted: Expense.ID?

    init(_ call: Call) throws {
        let fields = call.fields
        status = try fields.optional("status")
        category = try fields.optional("category")
        vendor = try fields.optional("vendor")
        wanted = try fields.optional("expense")
        limit = try call.listLimit()
    }

    var isOn: Bool { status != nil || category != nil || vendor != nil }

    var query: String {
        "?status=\(status?.rawValue ?? "")&category=\(category?.text ?? "")&vendor=\(vendor?.text ?? "")"
    }

    func includes(_ expense: Expense) -> Bool {
        (status ?? expense.status) == expense.status && (category == nil || category == expense.categoryID)
            && (vendor == nil || vendor == expense.vendorID)
    }
}

/// What is coming up, the soonest first, and then what is paid.
struct ExpenseList: Component {
    let page: BudgetView

    private var budget: Budget { page.budget }
    private var filter: ExpenseFilter { page.filter }

    var body: Markup {
        let matching = budget.expenses.filter(filter.includes)
        let unpaid = matching.filter { $0.status != .paid }.reversed().sorted {
            ($0.day?.number ?? .max) < ($1.day?.number ?? .max)
        }
        let paid = matching.filter { $0.status == .paid }
        SectionHeader(L(.expenses)) {
            if filter.isOn {
                span(.class("aside"), .serversFigure) {
                    L(
                        matching.compactMap { $0.inHome(budget.project.rates) }.reduce(
                            Money(0, budget.project.currency), +))
                }
            }
        }
        if budget.expenses.count > 1 || filter.isOn { filters }
        div(.class("unless-empty")) {
            h3(.class("list-heading")) { L(.comingUp) }
            RecordList(kind: .expense, scope: "projectID", group: "unpaid") { rows(unpaid) }
            h3(.class("list-heading paid-heading")) { L(.expensePaid) }
        }
        div(.class("card paid-expenses")) {
            RecordList(kind: .expense, scope: "projectID", group: "paid unknown", style: "rows", addsFirst: true) {
                rows(paid)
            }
            if matching.isEmpty {
                p(.class("hint padded if-list-empty")) { filter.isOn ? L(.noMatchingExpenses) : L(.noExpensesHint) }
            }
            ActionButton(L(.addExpense), icon: .plus, style: "row menu-row soft", .opensNew(.expense))
            ActionButton(
                L(.payInInstalments), icon: .calendar, style: "row menu-row soft", Attribute(Mark.new, "instalments"))
            ActionButton(L(.addReceipt), icon: .clip, style: "row menu-row soft", Attribute(Mark.new, "receipt"))
        }
        if max(paid.count, unpaid.count) > filter.limit {
            ShowMore(Address.project(budget.project, .budget) + filter.query, after: filter.limit)
        }
    }

    private var filters: QueryForm {
        QueryForm(address: Address.project(budget.project, .budget), style: "filters", sendsOnChange: true) {
            FilterMenu(
                name: "status", title: L(.status), selected: filter.status?.rawValue,
                choices: ExpenseStatus.allCases.map { ($0.rawValue, $0.title) })
            FilterMenu(
                name: "category", title: L(.category), selected: filter.category?.text,
                choices: budget.categories.map { ($0.category.id.text, L($0.category.name)) })
            FilterMenu(
                name: "vendor", title: L(.vendor), selected: filter.vendor?.text,
                choices: page.vendors.map { ($0.id.text, L($0.name)) })
        }
    }

    private func rows(_ expenses: [Expense]) -> Markup {
        let vendors = Dictionary(uniqueKeysWithValues: page.vendors.map { ($0.id as Vendor.ID?, $0) })
        let todos = Dictionary(uniqueKeysWithValues: page.todos.map { ($0.id as Todo.ID?, $0) })
        return .each(expenses.prefix(filter.limit) + expenses.dropFirst(filter.limit).filter { $0.id == filter.wanted })
        { expense in
            ExpenseRow(
                expense: expense, rates: budget.project.rates, today: page.today,
                category: budget.category(expense.categoryID),
                vendor: vendors[expense.vendorID], todo: todos[expense.todoID],
                files: page.files[expense.id.text] ?? [],
                reminder: page.reminders[expense.id.text], comments: page.comments[expense.id.text] ?? [],
                kitty: page.kitty, shares: page.shares[expense.id.text])
        }
    }
}
