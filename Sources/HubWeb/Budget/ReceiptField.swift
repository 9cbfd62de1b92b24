import HubBrowser
import HubCore
import HubFormats
import HubHTML
import HubWording

/// A receipt that is chosen here is read at once, and what it may say is offered below it.
struct ReceiptField: Component {
    static let address = "/receipts/reading"

    var body: Markup {
        div(.behaviour("receipt"), Attribute(Mark.address, Self.address)) {
            FileField(name: "receipt", title: L(.receipt), accepts: FileField.receipts)
            p(.class("hint receipt-wait"), .hidden()) { L(.readingReceipt) }
            div(.class("stack receipt-choices"), Attribute("aria-live", "polite"))
        }
    }
}

/// Each button puts its value into the form. Nothing is saved by that.
struct ReceiptChoices: Component {
    let reading: Result<ReceiptText, Refusal>
    let language: Language

    var body: Markup {
        switch reading {
        case .failure(let refusal): p(.class("hint")) { L(refusal) }
        case .success(let receipt):
            p(.class("hint")) { L(receipt.isEmpty ? .receiptUnread : .receiptChoicesHint) }
            let totals = receipt.totals.map { $0.replacing(".", with: String(language.decimalMark)) }
            choices(.total, field: "amount", totals.map { ($0, $0) })
            choices(.date, field: "day", receipt.days.map { ($0.text, WrittenDay($0, withYear: .shortDate)) })
            choices(.vendor, field: "vendor", receipt.shops.map { ($0.text, $0) })
        }
    }

    @MarkupBuilder private func choices(_ title: Phrase, field: String, _ all: [(value: String, title: any Worded)])
        -> Markup
    {
        if !all.isEmpty {
            div(.class("chips-found"), Attribute("role", "group"), .ariaLabel(L(title))) {
                for choice in all {
                    button(
                        .type("button"), .class("chip"), Attribute(Mark.key, field), .value(choice.value),
                        Attribute("aria-pressed", "false")
                    ) {
                        L(choice.title)
                    }
                }
            }
        }
    }
}
