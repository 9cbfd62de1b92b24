import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

struct ExpenseRow: Component {
    /// Nil in the template.
    let expense: Expense?
    let rates: Rates
    let today: Day
    var category: ExpenseCategory?
    var vendor: Vendor?
    var todo: Todo?
    var files: [DocumentDetail] = []
    var reminder: Reminder?
    var comments: [RemarkDetail] = []
    var kitty = Kitty()
    var shares: Shares?

    private var isForeign: Bool { (expense?.amount.currency ?? rates.home) != rates.home }

    var body: Markup {
        let slots = ExpenseSlots(
            expense?.spending ?? Spending(amount: rates.table.zero), dating: expense?.dating ?? Dating(),
            rates: rates.table, todo: todo.map { ($0.estimate?.amount, $0.quantity.exact) }, today: today.civil)
        li(.class("row expense"), .id(expense?.id.text), .record(expense?.id)) {
            if expense == nil { span(.class("badge"), .waitingPicture) }
            a(.class("row-main"), .href("#"), .opensEdit(.expense)) {
                Slot("title", text: expense?.title.text, class: "row-title")
                span(.class("meta")) {
                    shown(slots.facts)
                    facts
                }
            }
            CommentList(comments: comments, today: today)
            span(.class("amounts")) { shown(slots.amounts) }
            if expense?.status != .paid {
                ActionButton(L(.pay), style: "text-button pay", .opensEdit(sheet: isForeign ? "pay-foreign" : "pay"))
            }
            div(.class("row-more")) {
                Slot("notes", text: expense?.notes, class: "prose")
                FileList(files: files, holder: expense.map { RecordKey($0.id) })
                span(.hidden()) {
                    Slot("todoID", raw: todo?.id.text)
                    shown(slots.values)
                    if let shares { Slot("shares", L(Phrase { shares.text(decimalMark: $0.decimalMark) })) }
                    if expense?.hasExactShares == true { Slot("exactShares", raw: "true") }
                }
            }
        }
    }

    private func shown(_ slots: [Slot]) -> Markup { Markup(list: slots.map { expense == nil ? $0.emptied : $0.body }) }

    @MarkupBuilder private var facts: Markup {
        Slot("categoryID", category.map { L($0.name) }, raw: category?.id.text)
        Slot("vendor", text: vendor?.name.text)
        Slot.payer(expense?.payerID?.text, in: kitty)
        if let reminder, expense?.status != .paid { reminder.slot }
        if !files.isEmpty { span { L(.receipt) } }
    }
}

extension ExpenseStatus: Named {
    var title: Text { L(phrase) }
}
