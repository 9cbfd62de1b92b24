import HubBrowser
import HubCore
import HubHTML
import HubWording

/// What a todo waits for, and what has to be waited for after it. A script lists the project's todos, from its ledger.
struct OrderFields: FixedComponent {
    var content: Markup {
        div(.class("field"), .behaviour("waits")) {
            label(.class("field")) {
                span(.class("field-name")) { L(.waitsFor) }
                select { Option(value: "", title: L(.addBlocker)) }
            }
            input(.name("waitsFor"), .hidden())
            div(.class("panel-chips"), .part("blockers"))
            template {
                button(.type("button"), .class("panel-chip"), .ariaLabel(L(.stopWaiting(title: "{title}")))) {
                    span()
                    Icon.close
                }
            }
        }
        div(.class("pair")) {
            NumberField(name: "leadDays", title: L(.leadDays))
            Labelled(L(.leadCause)) {
                select(.name("leadCause")) {
                    Option(value: "", title: L(.leadOther))
                    for cause in LeadCause.allCases { Option(value: cause.rawValue, title: cause.title) }
                }
            }
        }
    }
}

extension LeadCause: Named {
    var title: Text {
        switch self {
        case .delivery: L(.leadDelivery)
        case .drying: L(.leadDrying)
        case .reply: L(.leadReply)
        }
    }
}

/// Asked before a todo that others wait for is moved to a later day. It may open over a sheet.
struct FollowersQuestion: Component {
    var body: Markup {
        template(Attribute(Mark.row, "followers")) {
            dialog(.class("sheet followers"), .ariaLabel(L(.moveFollowersTitle))) {
                h2 { L(.moveFollowersTitle) }
                ul(.class("card rows"))
                button(.type("button"), .class("button"), .value("true")) { L(.moveFollowers) }
                button(.type("button"), .class("button quiet"), .value("false")) { L(.moveOnlyThis) }
            }
        }
    }
}
