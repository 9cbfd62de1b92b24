import HubRules

/// One name on a guest list, which may stand for several people.
public struct Guest: Identifiable, Hashable, Sendable {
    public enum Reply: String, Choice, FieldType {
        case waiting, yes, no, maybe

        package var rule: GuestList.Reply { GuestList.Reply(rawValue: rawValue) ?? .waiting }
    }

    public var id: Identifier<Guest>
    public var projectID: Project.ID
    public var name: Title
    public var household: Title?
    public var count = 1
    public var reply = Reply.waiting
    public var meal: Title?
    public var table: Title?
    public var phone: PhoneNumber?
    public var email: EmailAddress?
    public var notes = ""
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title = .untitled) {
        self.id = id
        self.projectID = projectID
        self.name = name
    }
}

/// Guests sit at it by its name.
public struct GuestTable: Identifiable, Hashable, Sendable {
    public var id: Identifier<GuestTable>
    public var projectID: Project.ID
    public var name: Title
    public var seats: Int?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title = .untitled) {
        self.id = id
        self.projectID = projectID
        self.name = name
    }
}

/// How many of a row give each reply. The others keep the one that they have.
public struct GuestSplit: Edit, Sendable {
    package private(set) var answers: [GuestList.Reply: Int] = [:]
    /// For the rows that it makes.
    package private(set) var ids: [GuestList.Reply: Guest.ID] = [:]

    public init(_ fields: Fields) throws {
        for reply in GuestList.Reply.allCases {
            answers[reply] =
                try fields.clearableInteger(reply.rawValue, in: 0...GuestList.Guest.counts.upperBound) ?? nil
            ids[reply] = try fields.optional("\(reply.rawValue)ID")
        }
    }
}

extension Guest: Described {
    public static let recordDescription = RecordDescription<Guest>(
        "guests", id: \.id, stamps: \.stamps, blank: Guest(id: .init(), projectID: .init())
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("name", \.name).required().searched(as: .title)
        Field("household", \.household).searched(as: .body)
        Field("count", \.count, in: GuestList.Guest.counts).whenBlank(1).noting("How many people the name stands for.")
        Field("rsvp", \.reply)
        Field("meal", \.meal).searched(as: .body)
        Field("table", \.table, column: "table_name").searched(as: .body).noting("By name.")
        Field("phone", \.phone).searched(as: .body)
        Field("email", \.email).searched(as: .body)
        Field.text("notes", \.notes).searched(as: .body)
    }
}

extension GuestTable: Described {
    public static let recordDescription = RecordDescription<GuestTable>(
        "guest_tables", id: \.id, stamps: \.stamps, blank: GuestTable(id: .init(), projectID: .init())
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("name", \.name).required().noting("Its guests follow a new name.")
        Field.derived("name_key") { $0.name.key }
        Field("seats", \.seats, in: GuestList.Guest.counts)
    }
}

extension GuestList.Guest {
    package init(_ guest: HubCore.Guest) {
        self.init(id: guest.id.text, name: guest.name.text)
        household = guest.household?.text
        count = guest.count
        reply = guest.reply.rule
        meal = guest.meal?.text
        table = guest.table?.text
        phone = guest.phone?.text
        email = guest.email?.text
        notes = guest.notes
    }
}
