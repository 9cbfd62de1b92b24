import HubHTML
import HubServices
import HubWording

/// Who can open an invitation's link, said before it is made and again beside it.
enum InvitationReach: Component {
    case anyone, thisComputer, home
    /// Only phones at home that trust its authority, which they are helped to do at this address.
    case household(start: String, fingerprint: [UInt8])

    init(_ phones: PhoneAccess, visited: String) throws {
        let status = phones.status
        guard let origin = phones.sharedOrigin(visited: visited) else {
            self = .thisComputer
            return
        }
        if origin == status.origin, let authority = status.authority, let start = status.trustOrigin {
            self = .household(start: start + Address.phone, fingerprint: try authority.fingerprint)
        } else if origin == status.origin {
            self = status.ownAddress == nil ? .home : .anyone
        } else {
            self = phones.hosting.publicOrigin == nil && origin.hasPrefix("http:") ? .home : .anyone
        }
    }

    var isAnyone: Bool { if case .anyone = self { true } else { false } }

    var body: Markup {
        switch self {
        case .anyone: Markup.empty
        case .thisComputer:
            Callout(text: L(.inviteOnlyHere))
            PhoneSetupLink()
        case .home, .household: p(.class("hint")) { L(.inviteOnlyAtHome) }
        }
    }

    /// What the invited person has to do before the link opens.
    @MarkupBuilder var preparation: Markup {
        if case .household(let start, let fingerprint) = self {
            p(.class("hint")) { L(.inviteTrustFirst) }
            Copyable(text: start)
            Fingerprint(bytes: fingerprint)
        }
    }
}
