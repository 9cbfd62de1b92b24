/// An account's part in a project, with what is that account's alone: its pin and its place in "my order".
public struct Membership: Identifiable, Hashable, Sendable {
    public var id = Identifier<Membership>()
    public var projectID: Project.ID
    public var accountID: Account.ID
    public var role: Role
    public var seesMoney = true
    public var isPinned = false
    public var isHiddenFromCalendar = false
    public var position = 0

    public init(projectID: Project.ID, accountID: Account.ID, role: Role) {
        self.projectID = projectID
        self.accountID = accountID
        self.role = role
    }
}

public enum Role: String, Choice, FieldType {
    case owner, editor, viewer

    public func allows(_ access: Access) -> Bool {
        switch access {
        case .view: true
        case .edit: self != .viewer
        case .own: self == .owner
        }
    }
}

public enum Access: Sendable {
    case view, edit, own
}

extension Membership: Described {
    public static let recordDescription = RecordDescription<Membership>(
        "memberships", id: \.id, blank: Membership(projectID: .init(), accountID: .init(), role: .viewer)
    ) {
        Field("projectID", \.projectID)
        Field("accountID", \.accountID)
        Field("role", \.role)
        Field("seesMoney", \.seesMoney)
        Field("pinned", \.isPinned, column: "is_pinned")
        Field("hiddenFromCalendar", \.isHiddenFromCalendar, column: "is_hidden_from_calendar")
        Field.position(\.position)
    }
}
