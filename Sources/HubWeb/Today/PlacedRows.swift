import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// Todos away from their checklists.
struct PlacedTodoList: Component {
    let todos: [PlacedTodo]
    let today: Day
    /// The words of `RowGroup` for the rows that belong here.
    var group: String?
    /// Whether rows that are not on the page yet join it.
    var takesNew = false
    var style: StaticString = "card rows"
    var sorting: RecordList.Sorting?
    var address: String?
    var attributes: [Attribute] = []

    var body: Markup {
        RecordList(
            kind: .todo, scope: takesNew ? nil : "none", group: group, style: style, sorting: sorting, address: address,
            attributes: attributes
        ) {
            Markup.each(todos) { TodoRow(detail: $0.detail, today: today, project: $0.project) }
        }
    }
}

struct PaymentList: Component {
    let payments: [PlacedPayment]
    let today: Day

    var body: Markup {
        ul(
            .class("rows"), Attribute(Mark.list, "expense"), Attribute(Mark.scope, "none"),
            Attribute(Mark.group, "unpaid")
        ) {
            for payment in payments { row(payment.expense, in: payment.project) }
        }
    }

    private func row(_ expense: Expense, in project: Project) -> Markup {
        li(.class("row"), .record(expense.id)) {
            span(.class("row-icon soft")) { Icon.wallet }
            a(.class("row-main"), .href(Address.record(RecordKey(expense.id), in: project.id))) {
                Slot("title", text: expense.title.text, class: "row-title")
                span(.class("meta")) {
                    span { L(Dotted(project.worded, expense.status.phrase)) }
                    if let day = expense.day { span(.class("own-day")) { L(day.worded(seenOn: today)) } }
                }
            }
            Slot("amount", L(expense.amount), class: "amount")
        }
    }
}

/// Something in the calendar that has no tick.
struct EventRow: Component {
    let icon: Icon
    let title: String
    let detail: Text
    let address: String
    var tint: Tint?
    var amount: Money?

    var body: Markup {
        li(.class("row"), .tint(tint)) {
            span(.class("row-icon")) { icon }
            a(.class("row-main"), .href(address)) {
                span(.class("row-title")) { title }
                span(.class("meta")) { detail }
            }
            if let amount { span(.class("amount")) { L(amount) } }
        }
    }
}

extension RowSums {
    /// A payment takes no time.
    init(_ todos: [PlacedTodo], payments: [PlacedPayment] = [], unlisted: Int = 0) {
        self.init(minutes: todos.map(\.detail.todo.minutes) + payments.map { _ in 0 }, unlisted: unlisted)
    }
}
