import HubCore
import HubHTML
import HubStore
import HubWording

struct BudgetView: Component {
    let project: Project
    let budget: Budget
    let vendors: [Vendor]
    let todos: [Todo]
    let today: Day

    var body: Markup {
        div(.class("columns")) {
            section(.class("stack")) {
                ForecastCard(forecast: budget.forecast)
                warnings
                CategoryChart(budget: budget)
                categories
            }
            section { expenses }
        }
        RowTemplate(kind: .expense) { ExpenseRow(expense: nil, today: today) }
        RowTemplate(kind: .category) { CategoryRow(category: nil, forecast: nil) }
        BudgetSheets(project: project, categories: budget.categories.map(\.category), vendors: vendors, todos: todos)
    }

    @MarkupBuilder private var warnings: Markup {
        switch budget.forecast.warning {
        case .over(let amount): Callout(text: L(.projectOver(amount: amount)))
        case .headingOver(let amount): Callout(text: L(.projectHeadingOver(amount: amount)))
        case nil: Markup.empty
        }
        for (category, forecast) in budget.categories {
            switch forecast.warning {
            case .over(let amount): Callout(text: L(.categoryOver(name: category.name, amount: amount)))
            case .headingOver(let amount): Callout(text: L(.categoryHeadingOver(name: category.name, amount: amount)))
            case nil: Markup.empty
            }
        }
    }

    private var categories: Markup {
        div {
            SectionHeader(L(.categories)) {
                if let rest = budget.unallocated, !budget.categories.isEmpty {
                    span(.class("aside")) {
                        rest.isNegative ? L(.overAllocated(amount: rest.magnitude)) : L(.unallocated(amount: rest))
                    }
                }
            }
            div(.class("card")) {
                RecordList(kind: .category, scope: "projectID", style: "rows") {
                    for (category, forecast) in budget.categories {
                        CategoryRow(category: category, forecast: forecast)
                    }
                }
                ActionButton(L(.newCategory), icon: .plus, style: "row menu-row soft", .opensNew(.category))
            }
        }
    }

    @MarkupBuilder private var expenses: Markup {
        let unpaid = budget.expenses.filter { $0.status != .paid }.sorted {
            $0.day?.number ?? .max < $1.day?.number ?? .max
        }
        let paid = budget.expenses.filter { $0.status == .paid }
        if !unpaid.isEmpty {
            SectionHeader(L(.comingUp))
            RecordList(kind: .expense, scope: "none") { rows(unpaid) }
        }
        SectionHeader(unpaid.isEmpty ? L(.expenses) : L(.expensePaid))
        div(.class("card")) {
            RecordList(kind: .expense, scope: "projectID", style: "rows", addsFirst: true) { rows(paid) }
            if budget.expenses.isEmpty { p(.class("hint padded if-list-empty")) { L(.noExpensesHint) } }
            ActionButton(L(.addExpense), icon: .plus, style: "row menu-row soft", .opensNew(.expense))
        }
    }

    private func rows(_ expenses: [Expense]) -> Markup {
        let vendors = Dictionary(uniqueKeysWithValues: vendors.map { ($0.id, $0) })
        let todos = Set(todos.map(\.id))
        return .each(expenses) { expense in
            ExpenseRow(
                expense: expense, today: today,
                category: budget.categories.first { $0.category.id == expense.categoryID }?.category,
                vendor: expense.vendorID.flatMap { vendors[$0] },
                todo: expense.todoID.flatMap { todos.contains($0) ? $0 : nil }
            )
        }
    }
}
