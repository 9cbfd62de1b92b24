import HubStore

extension RecordKind {
    /// Where the forms of this kind are sent.
    package var address: String {
        switch self {
        case .category: "/categories"
        case .push: "/pushes"
        case .guestTable: "/tables"
        default: "/" + rawValue + "s"
        }
    }
}
