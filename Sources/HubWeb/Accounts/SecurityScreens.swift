import HubCore
import HubHTML
import HubStore

extension Screen {
    static func password(isChanged: Bool = false, refusal: Refusal? = nil) -> Screen {
        Screen(title: L(.changePassword), tab: .more, hasAddButton: false, isKeptOffline: false) {
            PageHeader(L(.changePassword), back: (Address.settings, L(.settings)))
            div(.class("narrow stack")) {
                if isChanged { Callout(text: L(.passwordChanged), isWarning: false) }
                DirectForm(address: Address.password, buttonTitle: L(.changePassword)) {
                    AccountField(
                        name: "currentPassword", title: L(.currentPassword), purpose: "current-password",
                        refusal: refusal)
                    AccountField(
                        name: "password", title: L(.newPassword), purpose: "new-password",
                        hint: L(.passwordHint(least: Limit.passwordCharacters)), refusal: refusal)
                }
            }
        }
    }

    static func tokens(
        _ tokens: [Credential], newSecret: String? = nil, typedName: String? = nil, refusal: Refusal? = nil
    ) -> Screen {
        Screen(title: L(.apiTokens), tab: .more, hasAddButton: false, isKeptOffline: false) {
            PageHeader(L(.apiTokens), back: (Address.settings, L(.settings)))
            div(.class("narrow stack")) {
                p(.class("hint")) { L(.tokensHint) }
                if let newSecret { NewToken(secret: newSecret) }
                ul(.class("card rows")) {
                    for token in tokens { TokenRow(token: token) }
                }
                DirectForm(address: Address.tokens, buttonTitle: L(.createToken)) {
                    AccountField(name: "name", title: L(.tokenName), purpose: "off", value: typedName, refusal: refusal)
                }
            }
        }
    }
}

private struct NewToken: Component {
    let secret: String

    var body: Markup {
        div(.class("card padded stack"), Attribute("data-shown-once")) {
            strong { L(.tokenShownOnce) }
            code(.class("secret")) { secret }
        }
    }
}

private struct TokenRow: Component {
    let token: Credential

    var body: Markup {
        li(.class("row")) {
            span(.class("row-main")) {
                span(.class("row-title")) { token.name.map { .plain($0.text) } ?? L(.tokenFromCommandLine) }
                span(.class("meta")) { String(token.createdAt.ISO8601Format().prefix(10)) }
            }
            form(
                Attribute("method", "post"), Attribute("action", "\(Address.tokens)/\(token.id.text)/delete" as String),
                Attribute("data-confirm", L(.confirmRevoke))
            ) { button(.class("text-button danger")) { L(.revoke) } }
        }
    }
}
