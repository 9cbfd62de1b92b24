import HubHTML
import HubPhrases
import HubRules

extension Reckoning {
    /// Each row holds what the sheet for a purchase is filled from.
    package var costsToEnterList: Markup {
        div(.class("costs-to-enter"), .figure(.costsToEnter)) {
            if !costsToEnter.isEmpty {
                div(.class("section-header")) { h2 { L(.costsToEnter) } }
                ul(.class("card rows")) {
                    for (todo, amount) in costsToEnter { row(todo, amount) }
                }
                p(.class("hint")) { L(.costsToEnterHint) }
            }
        }
    }

    private func row(_ todo: Ledger.Todo, _ amount: Amount) -> Markup {
        li(.class("row wraps"), Attribute(Mark.record, todo.id)) {
            span(.class("row-main")) {
                Slot("title", text: todo.title)
                Slot("amount", L(.aboutAmount(amount: amount)), value: L(amount.forEditing), class: "meta")
                Slot("currency", raw: amount.currency.code)
            }
            UpdateButton(
                title: .costNothing, address: "/todos/:id", fields: [("costOpen", "false")], style: "text-button")
            button(
                .type("button"), .class("text-button strong"), Attribute(Mark.new, literal: "purchase"),
                .word(Flag.copies.rawValue, in: Mark.is), Attribute(Mark.presets, literal: "todoID=:id")
            ) { L(.enterCost) }
        }
    }
}
