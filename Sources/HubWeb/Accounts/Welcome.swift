import HubBrowser
import HubCore
import HubHTML
import HubWording

/// The three steps that a new account is shown first.
struct Welcome: Component {
    static let stepCount = 3

    let step: Int
    let account: Account
    let ownsServer: Bool

    var body: Markup {
        div(.class("welcome narrow stack")) {
            PageHeader(title: title, eyebrow: L(.stepOf(step: step, total: Self.stepCount))) {
                LinkButton(L(.skip), to: Address.today, style: "text-button")
            }
            Meter(value: step, total: Self.stepCount)
            switch step {
            case 1:
                FeatureList(features: [
                    (.target, .teal, .willIMakeIt, .welcomeOutlook),
                    (.list, .berry, .checklists, .welcomeChecklists), (.bulb, .amber, .ideas, .welcomeIdeas),
                    (.wallet, .green, .budget, .welcomeBudget), (.note, .blue, .notes, .welcomeNotes),
                ])
            case 2:
                p(.class("hint")) { L(.welcomeRegionHint) }
                div(.record(account.id)) { RegionSettings(account: account, asksForHours: false) }
            default:
                if ownsServer { phoneOffer }
                EmptyState(.grid, L(.firstProjectTitle), L(.firstProjectHint)) {
                    ActionButton(L(.newProject), icon: .plus, .opensNew(.project))
                }
                if !ownsServer {
                    ul(.class("card rows")) { LinkRow(icon: .device, title: L(.installTitle), address: Address.device) }
                }
                ProjectSheet(currency: account.currency)
            }
            if step < Self.stepCount { LinkButton(L(.next), to: Address.welcome(step: step + 1)) }
        }
    }

    private var title: Text { [L(.welcomeTitle), L(.welcomeRegionTitle), L(.welcomeReadyTitle)][step - 1] }

    private var phoneOffer: Markup {
        div(.class("card row")) {
            span(.class("badge")) { Icon.device }
            a(.class("row-main"), .href(Address.phoneSetup)) {
                strong { L(.phoneSetup) }
                span(.class("meta")) { L(.phoneOfferHint) }
            }
            Icon.forward
        }
    }
}

struct FeatureList: Component {
    let features: [(Icon, Tint, Phrase, Phrase)]

    var body: Markup {
        ul(.class("card rows")) {
            for (icon, tint, title, hint) in features {
                li(.class("row"), .tint(tint)) {
                    span(.class("badge")) { icon }
                    span(.class("row-main")) {
                        strong { L(title) }
                        span(.class("meta")) { L(hint) }
                    }
                }
            }
        }
    }
}
