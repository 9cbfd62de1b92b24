import HubCore
import HubHTML
import HubWording

struct ExpenseRow: Component {
    /// Nil in the template.
    let expense: Expense?
    let today: Day
    var category: ExpenseCategory?
    var vendor: Vendor?
    var todo: Todo.ID?

    var body: Markup {
        li(.class("row expense"), .id(expense?.id.text), .record(expense?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.expense)) {
                Slot("title", text: expense?.title.text, class: "row-title")
                span(.class("meta")) {
                    Slot("day", expense?.day.map { L($0.worded(seenOn: today)) }, raw: expense?.day?.text)
                    Slot("status", expense?.status.title, raw: expense?.status.rawValue)
                    Slot("categoryID", category.map { .plain($0.name.text) }, raw: category?.id.text)
                    Slot("vendor", text: vendor?.name.text)
                }
            }
            Slot(
                "amount", expense.map { L($0.amount.inFull) }, value: expense.map { L($0.amount.forEditing) },
                class: "amount")
            div(.class("row-more")) {
                Slot("notes", text: expense?.notes, class: "prose")
                Slot("todoID", raw: todo?.text)
            }
        }
    }
}

struct CategoryRow: Component {
    /// Nil in the template.
    let category: ExpenseCategory?
    let forecast: Forecast?

    var body: Markup {
        li(.class("row category"), .record(category?.id), .tint(category?.color)) {
            Slot("color", category?.color.title, raw: category?.color.rawValue, class: "dot")
            a(.class("row-main"), .href("#"), .opensEdit(.category)) {
                span(.class("spread")) {
                    Slot("name", text: category?.name.text, class: "row-title")
                    if let forecast { span(.class(forecast.warning == nil ? "meta" : "meta bad")) { figure(forecast) } }
                }
                if let forecast, let limit = forecast.budget {
                    Meter(value: forecast.total.minorUnits, total: limit.minorUnits)
                }
            }
            span(.hidden()) { Slot("limit", nil, value: category?.limit.map { L($0.forEditing) }) }
        }
    }

    private func figure(_ forecast: Forecast) -> Text {
        forecast.budget.map { L(.amountOfLimit(amount: forecast.total, limit: $0)) } ?? L(forecast.total)
    }
}

extension ExpenseStatus: Named {
    var title: Text { L(phrase) }

    var phrase: Phrase {
        switch self {
        case .paid: .expensePaid
        case .pending: .expensePending
        case .planned: .expensePlanned
        }
    }
}
