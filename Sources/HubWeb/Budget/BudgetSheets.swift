import HubCore
import HubHTML

/// The forms of the budget screen: an expense, a category and the budget itself.
struct BudgetSheets: Component {
    let project: Project
    let categories: [ExpenseCategory]
    let vendors: [Vendor]
    let todos: [Todo]

    var body: Markup {
        RecordSheet(kind: .expense, newTitle: L(.newExpense), editTitle: L(.expense)) { expenseFields }
        RecordSheet(kind: .category, newTitle: L(.newCategory), editTitle: L(.category)) {
            HiddenField(name: "projectID", value: project.id.text)
            TitleField(name: "name", title: L(.categoryName))
            AmountField(name: "limit", title: L(.limit), currency: project.currency)
            TintPicker()
        }
        RecordSheet(kind: .project, newTitle: L(.budget), editTitle: L(.budget), name: "budget", isDeletable: false) {
            BudgetFields(currency: project.currency)
            p(.class("hint")) { L(.forecastHint) }
        }
    }

    @MarkupBuilder private var expenseFields: Markup {
        HiddenField(name: "projectID", value: project.id.text)
        TitleField(title: L(.expenseTitle))
        div(.class("pair")) {
            AmountField(name: "amount", title: L(.amount), currency: project.currency, isRequired: true)
            menu("categoryID", L(.category), none: L(.noCategory), categories.map { ($0.id.text, $0.name) })
        }
        Segments(name: "status", title: L(.status), selected: ExpenseStatus.paid)
        Fold {
            div(.class("pair")) {
                DayField(name: "day", title: L(.date))
                Labelled(L(.vendor)) {
                    input(.name("vendor"), Attribute("list", "vendors"), Attribute("autocomplete", "off"))
                }
            }
            datalist(.id("vendors")) {
                for vendor in vendors { option(.value(vendor.name.text)) }
            }
            menu(
                "todoID", L(.linkedTodo), none: L(.noLinkedTodo), todos.map { ($0.id.text, $0.title) },
                hint: L(.linkedTodoHint))
            LongTextField(name: "notes", title: L(.notes))
        }
    }

    private func menu(
        _ name: StaticString, _ title: Text, none: Text, _ choices: [(id: String, title: Title)], hint: Text? = nil
    ) -> Labelled {
        Labelled(title, hint: hint) {
            select(.name(name)) {
                Option(value: "", title: none)
                for choice in choices { Option(value: choice.id, title: .plain(choice.title.text)) }
            }
        }
    }
}
