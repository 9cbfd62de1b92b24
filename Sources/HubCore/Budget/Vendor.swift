/// Someone whom a project pays.
public struct Vendor: Identifiable, Hashable, Sendable {
    public var id: Identifier<Vendor>
    public var projectID: Project.ID
    public var name: Title
    public var phone: PhoneNumber?
    public var email: EmailAddress?
    public var site: WebLink?
    public var notes = ""
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, name: Title) {
        self.id = id
        self.projectID = projectID
        self.name = name
    }

    public mutating func apply(_ edit: VendorEdit) {
        name = edit.name ?? name
        phone = edit.phone ?? phone
        email = edit.email ?? email
        site = edit.site ?? site
        notes = edit.notes?.applied(to: notes) ?? notes
    }
}

public struct VendorEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var name: Title?
    public var phone: PhoneNumber??
    public var email: EmailAddress??
    public var site: WebLink??
    public var notes: TextEdit?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.value("projectID")
        name = try fields.value("name")
        phone = try fields.clearable("phone")
        email = try fields.clearable("email")
        site = try fields.clearable("site")
        notes = try fields.text("notes")
    }
}

/// A telephone number, kept as it was written.
public struct PhoneNumber: Hashable, Sendable, FieldValue {
    public let text: String

    public init(_ input: String) throws {
        text = try Title(input).text
        guard dialled.count >= 3 else { throw Refusal(.notAPhoneNumber) }
    }

    /// What a phone dials: the digits before any words, without the "(0)" that is for callers at home.
    public var dialled: String {
        let number = text.replacing("(0)", with: "").drop { !$0.isNumber && $0 != "+" }.prefix { !$0.isLetter }
        return number.filter { $0.isASCII && ($0.isNumber || $0 == "+") }
    }
}

public struct EmailAddress: Hashable, Sendable, FieldValue {
    public let text: String

    public init(_ input: String) throws {
        text = try Title(input).text
        let sides = text.split(separator: "@", omittingEmptySubsequences: false)
        guard sides.count == 2, !sides[0].isEmpty, sides[1].dropFirst().dropLast().contains("."),
            !text.contains(where: { $0.isWhitespace || "<>,;".contains($0) })
        else { throw Refusal(.notAnEmailAddress) }
    }
}
