/// A project's money: its forecast as a whole and by category.
public struct Budget: Sendable {
    public let forecast: Forecast
    public let categories: [(category: ExpenseCategory, forecast: Forecast)]
    /// Expenses with no category, or whose category is in the trash.
    public let uncategorised: Forecast
    public let expenses: [Expense]

    public init(project: Project, categories: [ExpenseCategory], expenses: [Expense], todos: [Todo]) {
        let known = Set(categories.map(\.id))
        let grouped = Dictionary(grouping: expenses) { $0.categoryID.flatMap { known.contains($0) ? $0 : nil } }
        let currency = project.currency
        self.expenses = expenses
        self.categories = categories.map {
            ($0, Forecast(budget: $0.limit, currency: currency, expenses: grouped[$0.id] ?? []))
        }
        forecast = Forecast(budget: project.budget, currency: currency, expenses: expenses, todos: todos)
        uncategorised = Forecast(budget: nil, currency: currency, expenses: grouped[nil] ?? [])
    }

    /// The part of the budget that no category's limit claims.
    public var unallocated: Money? {
        let claimed = categories.reduce(0) { $0 + ($1.category.limit?.minorUnits ?? 0) }
        return forecast.budget.map { Money($0.minorUnits - claimed, $0.currency) }
    }
}
