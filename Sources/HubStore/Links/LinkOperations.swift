import Foundation
import HubCore
import HubSQL

/// One part of a project, for people who have no account.
public struct Excerpt: Hashable, Sendable {
    public enum Kind: String, Choice, SQLConvertible {
        case checklist, moodboard, guests, runSheet
        /// A household's own rows of the guest list, to be answered.
        case reply
    }

    public let kind: Kind
    /// A checklist's id, a run sheet's day, or the name of a household. A guest who has none goes by their id.
    public let subject: String

    public init(_ kind: Kind, _ subject: String = "") {
        self.kind = kind
        self.subject = subject
    }
}

/// Its secret is stored as it is, so that the link can be copied again. It opens nothing that the database does not hold.
public struct ShareLink: Identifiable, Sendable, RowDecodable {
    public static let days = 1...730

    public let id: Identifier<ShareLink>
    public let projectID: Project.ID
    public let excerpt: Excerpt
    public let secret: String
    public let expiresAt: Date

    public init(row: Row) throws {
        id = try row["id"]
        projectID = try row["project_id"]
        excerpt = try Excerpt(row["kind"], row["subject"])
        secret = try row["secret"]
        expiresAt = try row["expires_at"]
    }
}

extension LinkOperations {
    private static let usualDays = 30

    /// Unless `days` says otherwise, it lasts for a month after the project's target, or from today.
    @discardableResult
    public func add(to excerpt: Excerpt, of id: Project.ID, forDays days: Int?, secret: String) throws -> ShareLink {
        let project = try workspace.find(id, for: .own)
        let checked = try Refusal.naming("subject") { try check(excerpt, in: id) }
        let usual = min(max(0, (project.targetDay ?? today) - today) + Self.usualDays, ShareLink.days.upperBound)
        try sql.run("DELETE FROM share_links WHERE expires_at <= \(now)")
        try noteChange(in: id)
        return try sql.first(
            """
            INSERT INTO share_links VALUES (\(ShareLink.ID()), \(id), \(checked.kind), \(checked.subject), \(secret), \(now.adding(days: days ?? usual)))
            RETURNING *
            """
        ).orMissing()
    }

    /// Those that have not expired.
    public func all(in project: Project.ID) throws -> [ShareLink] {
        try workspace.require(.own, in: project)
        return try sql.all(
            "SELECT * FROM share_links WHERE project_id = \(project) AND expires_at > \(now) ORDER BY rowid")
    }

    public func revoke(_ id: ShareLink.ID) throws {
        let project: Project.ID = try sql.value("SELECT project_id FROM share_links WHERE id = \(id)").orMissing()
        try workspace.require(.own, in: project)
        try sql.run("DELETE FROM share_links WHERE id = \(id)")
        try noteChange(in: project)
    }

    /// The rows that a reply link is for.
    public func guests(of excerpt: Excerpt, in project: Project.ID) throws -> [Guest] {
        try workspace.require(.view, in: project)
        let wanted = Title(shortening: excerpt.subject)?.key
        return try workspace.records(in: project).filter { (guest: Guest) in
            excerpt.kind == .reply && (guest.household?.key ?? guest.id.text) == wanted
        }
    }

    /// Takes a household's answers, and tells the owner. For each row, `fields` may have `rsvp.ID` or, for one of several
    /// people, `coming.ID`; and `meal.ID`.
    package func reply(through link: ShareLink, _ fields: Fields) throws {
        let rows = try guests(of: link.excerpt, in: link.projectID)
        for var guest in rows {
            let id = guest.id.text
            guest.meal = try fields.clearable("meal.\(id)") ?? guest.meal
            guest.reply = try fields.optional("rsvp.\(id)") ?? guest.reply
            try workspace.save(guest)
            guard let coming = try fields.clearableInteger("coming.\(id)", in: 0...guest.count) ?? nil else { continue }
            try workspace.guests.split(
                guest.id, GuestSplit(Fields(["yes": coming.json, "no": (guest.count - coming).json])))
        }
        try workspace.guests.reprice(in: link.projectID)
        guard !workspace.touched.isEmpty, let first = rows.first else { return }
        try workspace.notices.raise(
            NoticeDraft(kind: .replied, key: workspace.action.id.text, record: RecordKey(first.id)), for: account.id)
    }

    private func check(_ excerpt: Excerpt, in project: Project.ID) throws -> Excerpt {
        switch excerpt.kind {
        case .moodboard, .guests: return Excerpt(excerpt.kind)
        case .runSheet: return Excerpt(.runSheet, try Day(excerpt.subject).text)
        case .checklist:
            let id = try Checklist.ID(excerpt.subject)
            try workspace.require(RecordKey(id), field: "subject", in: project)
            return Excerpt(.checklist, id.text)
        case .reply:
            guard try !guests(of: excerpt, in: project).isEmpty else { throw Refusal(.missing) }
            return excerpt
        }
    }

    private func noteChange(in project: Project.ID) throws {
        try workspace.log([Change(RecordKey(project), .touch)], for: Audience(project: project))
    }
}

extension Store {
    /// A link that still works, with the owner of its project, as whom it is read.
    public func link(secret: String) throws -> (link: ShareLink, owner: Account) {
        try database.read { sql in
            let link: ShareLink = try sql.first(
                "SELECT * FROM share_links WHERE secret = \(secret) AND expires_at > \(clock())"
            ).orMissing()
            let owner: Account.ID? = try sql.value(
                "SELECT owner_id FROM projects WHERE id = \(link.projectID) AND deleted_at IS NULL")
            return (link, try sql.account(owner.orMissing()))
        }
    }
}
