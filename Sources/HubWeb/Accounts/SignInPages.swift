import HubCore
import HubFront
import HubHTML

/// A field of a form that is sent straight to the server, with the message of a refusal beside it.
struct AccountField: Component {
    let name: StaticString
    let title: Text
    /// What a password manager should offer.
    let purpose: String
    var value: String?
    var hint: Text?
    let refusal: Refusal?

    var body: Markup {
        let isRefused = refusal?.field == name.description
        Labelled(title, hint: hint) {
            input(
                .name(name), .type(purpose.hasSuffix("password") ? "password" : "text"), .value(value), .required,
                Attribute("autocomplete", purpose), Attribute("autocapitalize", "none"),
                Attribute("autofocus", when: isRefused),
                Attribute("aria-invalid", isRefused ? "true" : nil),
                Attribute("aria-describedby", isRefused ? "refusal-text" : nil))
        }
        if let refusal, isRefused { p(.class("field-error"), .id("refusal-text"), .role("alert")) { L(refusal) } }
    }
}

/// A form that needs the server now, and works without scripts.
struct DirectForm: Component {
    let address: String
    let buttonTitle: Text
    @MarkupBuilder let fields: () -> Markup

    var body: Markup {
        form(.class("card fields padded"), Attribute("method", "post"), Attribute("action", address)) {
            fields()
            button(.class("button")) { buttonTitle }
        }
    }
}

private struct Greeting: Component {
    let title: Text
    let hint: Text

    var body: Markup {
        div(.class("greeting"), .behaviour("signed-out")) {
            img(.src(Assets.address("logo.svg")), Attribute("alt", ""))
            h1 { title }
            p { hint }
        }
    }
}

struct SignInPage: Component {
    let call: Call
    let language: Language
    let refusal: Refusal?

    init(_ call: Call, _ visit: Visit, refusal: Refusal? = nil) {
        self.call = call
        self.refusal = refusal
        language = visit.language
    }

    var body: Markup {
        PlainFrame(title: L(.signIn), language: language) {
            Greeting(title: "CreativityHub", hint: L(.tagline))
            DirectForm(address: Address.signIn, buttonTitle: L(.signIn)) {
                HiddenField(name: "next", value: call.returnAddress)
                AccountField(
                    name: "name", title: L(.accountName), purpose: "username", value: call.typed("name"),
                    refusal: refusal)
                AccountField(name: "password", title: L(.password), purpose: "current-password", refusal: refusal)
            }
            p(.class("hint")) { L(.forgotPassword) }
        }
    }
}

struct SetupPage: Component {
    let call: Call
    let language: Language
    let refusal: Refusal?

    init(_ call: Call, _ visit: Visit, refusal: Refusal? = nil) {
        self.call = call
        self.refusal = refusal
        language = visit.language
    }

    var body: Markup {
        PlainFrame(title: L(.setupTitle), language: language) {
            Greeting(title: L(.setupTitle), hint: L(.setupHint))
            DirectForm(address: Address.setup, buttonTitle: L(.createAccount)) {
                HiddenField(name: "code", value: call.typed("code"))
                input(.type("hidden"), .name("timeZone"), .behaviour("device-zone"))
                AccountField(
                    name: "name", title: L(.accountName), purpose: "username", value: call.typed("name"),
                    refusal: refusal)
                AccountField(
                    name: "password", title: L(.password), purpose: "new-password",
                    hint: L(.passwordHint(least: Limit.passwordCharacters)),
                    refusal: refusal)
            }
        }
    }
}

struct SetupNeededPage: Component {
    let language: Language

    var body: Markup {
        PlainFrame(title: L(.setupNeededTitle), language: language) {
            Greeting(title: L(.setupNeededTitle), hint: L(.setupNeededHint))
        }
    }
}
