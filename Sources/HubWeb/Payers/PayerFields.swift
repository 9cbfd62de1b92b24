import HubBrowser
import HubHTML
import HubRules
import HubWording

/// Who paid, and for whom. It shows once the project has payers.
struct PayerFields: Component {
    let payers: [Kitty.Payer]

    var body: Markup {
        div(.class("fields"), .behaviour("shares"), .hidden(payers.isEmpty)) {
            div(.class("pair")) {
                PayerMenu(name: "payerID", title: L(.paidBy), payers: payers)
                Labelled(L(.paidFor)) {
                    select(.part("sharing")) {
                        Option(value: "equal", title: L(.sharesEqual))
                        Option(value: "some", title: L(.sharesSome))
                        Option(value: "weights", title: L(.sharesWeights))
                        Option(value: "amounts", title: L(.sharesAmounts))
                    }
                }
            }
            div(.class("field")) {
                div(.class("pair"), .part("shares"))
                input(.name("shares"), .hidden())
                input(.type("checkbox"), .name("exactShares"), .hidden())
            }
            template(Attribute(Mark.key, "tick")) {
                label(.class("check-field")) {
                    input(.type("checkbox"))
                    span()
                }
            }
            template(Attribute(Mark.key, "figure")) {
                label(.class("field")) {
                    span(.class("field-name"))
                    input(Attribute("inputmode", "decimal"), Attribute("autocomplete", "off"))
                }
            }
        }
    }
}

struct PayerMenu: Component {
    let name: StaticString
    let title: Text
    let payers: [Kitty.Payer]
    var isRequired = false

    var body: Markup {
        Labelled(title) {
            select(.name(name), .behaviour("payer-menu"), .flag(.required, when: isRequired)) {
                Option(value: "", title: L(.choose))
                for payer in payers { Option(value: payer.id, title: .plain(payer.name)) }
            }
        }
    }
}
