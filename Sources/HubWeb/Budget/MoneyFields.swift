import HubBrowser
import HubCore
import HubHTML
import HubWording

/// The project's own currency comes first, which is how the style sheet knows a foreign one. Then those with a rate.
struct CurrencyMenu: Component {
    let name: StaticString
    /// Nil where the project is not known until the form is sent.
    let rates: Rates?

    var body: Markup {
        Labelled(L(.currency)) {
            select(.name(name), .options(from: Address.currencyChoices)) {
                if rates == nil { Option(value: "", title: L(.projectsCurrency)) }
                for currency in rates.map({ [$0.home] + $0.currencies }) ?? [] {
                    Option(value: currency.code, title: .plain(currency.code))
                }
            }
        }
    }
}

struct CategoryMenu: Component {
    let categories: [ExpenseCategory]

    var body: Markup {
        RecordMenu(
            name: "categoryID", title: L(.category), none: L(.noCategory),
            choices: categories.map { ($0.id.text, $0.name) })
    }
}

/// Quantity × price, which fill in the form's amount as they are typed.
struct LineFields: Component {
    var body: Markup {
        div(.class("pair"), .behaviour("line-total")) {
            AmountField(name: "quantity", title: L(.quantity), currency: nil)
            AmountField(name: "unitPrice", title: L(.unitPrice), currency: nil)
        }
    }
}

/// Offered when a todo is ticked whose row has a price, and something left to buy.
struct PurchaseSheet: Component {
    var body: Markup {
        RecordSheet(
            kind: .expense, newTitle: L(.recordPurchase), editTitle: L(.recordPurchase), name: "purchase",
            address: "/purchases",
            isDeletable: false, cancelTitle: L(.notNow)
        ) {
            TodoPaidFor()
            LineFields()
            div(.class("pair")) {
                AmountField(name: "amount", title: L(.total), currency: nil, isRequired: true)
                CurrencyMenu(name: "currency", rates: nil)
            }
            PartPaymentQuestion(isOffered: false)
            PayerFields(payers: [])
            p(.class("hint")) { L(.purchaseHint) }
            ReceiptField()
        }
    }
}

/// A part payment towards a todo, which stays open.
struct DepositSheet: FixedComponent {
    var content: Markup {
        RecordSheet(
            kind: .expense, newTitle: L(.payDeposit), editTitle: L(.payDeposit), name: "deposit", address: "/purchases",
            isDeletable: false
        ) {
            HiddenField(name: "partPayment", value: "true")
            TodoPaidFor()
            div(.class("pair")) {
                AmountField(name: "amount", title: L(.amount), currency: nil, isRequired: true)
                CurrencyMenu(name: "currency", rates: nil)
            }
            PayerFields(payers: [])
            p(.class("hint")) { L(.depositHint) }
        }
    }
}

/// It is named by whatever opens the sheet, and cannot be changed there.
private struct TodoPaidFor: Component {
    var body: Markup {
        for name: StaticString in ["projectID", "todoID", "title"] {
            HiddenField(name: name, value: "")
        }
        p(.class("card padded")) { strong(Attribute(Mark.shows, "title")) }
    }
}

/// What a todo's form and its purchase are filled from, beside what its row shows.
struct CostValues: Component {
    let todo: Todo

    var body: Markup {
        span(.hidden()) {
            if let price = todo.estimate { Slot("estimateCurrency", text: price.currency.code) }
            if todo.quantity != .one { Slot("quantity", L(todo.quantity)) }
            if let category = todo.categoryID { Slot("categoryID", raw: category.text) }
        }
    }
}

/// All that an expense needs.
struct AmountAndTitle: Component {
    let rates: Rates

    var body: Markup {
        div(.class("pair")) {
            AmountField(name: "amount", title: L(.amount), currency: nil, isRequired: true)
            CurrencyMenu(name: "currency", rates: rates)
        }
        TitleField(title: L(.expenseTitle))
    }
}

/// It has to be answered when the amount is well under its todo's estimate.
struct PartPaymentQuestion: Component {
    /// It is shown whenever a todo is linked.
    let isOffered: Bool

    var body: Markup {
        label(.class("field"), .behaviour("part-payment"), Attribute(Mark.key, isOffered ? "offered" : nil), .hidden())
        {
            span(.class("field-name")) { L(.paymentCovers) }
            select(.name("partPayment")) {
                Option(value: "", title: L(.choose))
                Option(value: "true", title: L(.coversPart))
                Option(value: "false", title: L(.coversAll))
            }
            small(Attribute("aria-live", "polite"))
        }
    }
}
