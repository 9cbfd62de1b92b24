import Foundation
import HubCore
import HubSQL

/// Somebody in a project, as its other members see them.
public struct Member: Identifiable, Sendable {
    public let id: Account.ID
    public let name: Title
    public let role: Role
    public let seesMoney: Bool
    public let picture: Picture?
}

/// It lets one person in. Only the hash of its code is stored.
public struct Invitation: Identifiable, Sendable, RowDecodable {
    public static let days = 1...30

    public let id: Identifier<Invitation>
    public let projectID: Project.ID
    public let role: Role
    public let seesMoney: Bool
    public let expiresAt: Date

    public init(row: Row) throws {
        id = try row["id"]
        projectID = try row["project_id"]
        role = try row["role"]
        seesMoney = try row["sees_money"]
        expiresAt = try row["expires_at"]
    }
}

extension PeopleOperations {
    /// The owner first.
    public func members(of project: Project.ID) throws -> [Member] {
        try workspace.require(.view, in: project)
        return try sql.all(
            "SELECT accounts.id, name, picture, role, sees_money FROM memberships JOIN accounts ON accounts.id = account_id WHERE project_id = \(project) ORDER BY role != \(Role.owner), name_key"
        ) {
            try Member(
                id: $0["id"], name: $0["name"], role: $0["role"], seesMoney: $0["sees_money"],
                picture: ($0["picture"] as UploadHash?).flatMap(workspace.uploads.picture))
        }
    }

    public func others(in project: Project.ID) throws -> [Member] {
        try members(of: project).filter { $0.id != account.id }
    }

    /// My own, or that of somebody with whom I share a project.
    public func picture(of person: Account.ID) throws -> Picture? {
        let isKnown = try sql.exists(
            "SELECT 1 FROM memberships AS mine JOIN memberships AS theirs USING (project_id) WHERE mine.account_id = \(account.id) AND theirs.account_id = \(person)"
        )
        return try isKnown ? sql.account(person).picture.flatMap(workspace.uploads.picture) : nil
    }

    public func invite(to id: Project.ID, as role: Role, forDays days: Int, codeHash: String) throws -> Invitation {
        try invite(to: id, as: role, seeingMoney: true, forDays: days, codeHash: codeHash)
    }

    public func invite(to id: Project.ID, as role: Role, seeingMoney: Bool, forDays days: Int, codeHash: String) throws
        -> Invitation
    {
        guard try !workspace.find(id, for: .own).isInbox else { throw Refusal(.inboxIsFixed) }
        guard role != .owner else { throw Refusal(.notOneOf([Role.editor, .viewer].map(\.rawValue)), field: "role") }
        return try sql.first(
            "INSERT INTO invitations VALUES (\(Invitation.ID()), \(id), \(role), \(codeHash), \(now.adding(days: days)), \(seeingMoney)) RETURNING *"
        ).orMissing()
    }

    public func invitations(to project: Project.ID) throws -> [Invitation] {
        try workspace.require(.own, in: project)
        return try sql.all(
            "SELECT * FROM invitations WHERE project_id = \(project) AND expires_at > \(now) ORDER BY rowid")
    }

    public func withdraw(_ id: Invitation.ID) throws {
        let project: Project.ID = try sql.value("SELECT project_id FROM invitations WHERE id = \(id)").orMissing()
        try workspace.require(.own, in: project)
        try sql.run("DELETE FROM invitations WHERE id = \(id)")
        try noteMembersChanged(in: project)
    }

    /// Uses the invitation up, unless this account is in the project already.
    @discardableResult
    public func join(codeHash: String) throws -> Project {
        let (invitation, project) = try sql.invitation(codeHash: codeHash, at: now)
        guard try workspace.role(in: project.id) == nil else { return project }
        try sql.run("DELETE FROM invitations WHERE id = \(invitation.id)")
        try workspace.projects.addMembership(in: project.id, as: invitation.role, seeingMoney: invitation.seesMoney)
        try noteMembersChanged(in: project.id)
        return project
    }

    /// Making somebody the owner hands the project over. Its old owner stays as an editor, and its times keep their zone.
    public func setRole(_ role: Role, of person: Account.ID, in id: Project.ID) throws {
        var project = try workspace.find(id, for: .own)
        var theirs = try membership(of: person, in: id)
        guard person != account.id else { throw Refusal(.ownerMustHandOver) }
        theirs.role = role
        if role == .owner { theirs.seesMoney = true }
        try workspace.save(theirs)
        if role == .owner {
            try workspace.update(RecordKey(membership(of: account.id, in: id).id), ["role": Role.editor])
            try sql.run("DELETE FROM invitations WHERE project_id = \(id)")
            project.timeZone = try workspace.projects.timeZone(of: project)
            project.ownerID = person
            try workspace.save(workspace.uniquelyNamed(project, renamingFreely: true))
        }
        try noteMembersChanged(in: id)
    }

    public func setSeesMoney(_ seesMoney: Bool, of person: Account.ID, in project: Project.ID) throws {
        try workspace.require(.own, in: project)
        var theirs = try membership(of: person, in: project)
        guard seesMoney || theirs.role != .owner else { throw Refusal(.ownerMustHandOver, field: "seesMoney") }
        theirs.seesMoney = seesMoney
        try workspace.save(theirs)
        try noteMembersChanged(in: project)
    }

    /// The owner removes others, and anybody else can only leave.
    public func removeMember(_ person: Account.ID, from project: Project.ID) throws {
        try workspace.require(person == account.id ? .view : .own, in: project)
        let theirs = try membership(of: person, in: project)
        guard theirs.role != .owner else { throw Refusal(.ownerMustHandOver) }
        for todo: Todo.ID in try sql.column(
            "SELECT id FROM todos WHERE project_id = \(project) AND assignee_id = \(person)")
        {
            try workspace.update(RecordKey(todo), ["assignee_id": SQLValue.null])
        }
        try workspace.erase(RecordKey(theirs.id))
        try sql.run("DELETE FROM credentials WHERE account_id = \(person) AND project_id = \(project)")
        try noteMembersChanged(in: project)
    }

    func isMember(_ person: Account.ID, of project: Project.ID) throws -> Bool {
        try sql.exists("SELECT 1 FROM memberships WHERE project_id = \(project) AND account_id = \(person)")
    }

    func name(of person: Account.ID) throws -> Title? {
        try sql.value("SELECT name FROM accounts WHERE id = \(person)")
    }

    private func membership(of person: Account.ID, in project: Project.ID) throws -> Membership {
        try sql.first("SELECT * FROM memberships WHERE project_id = \(project) AND account_id = \(person)").orMissing()
    }

    /// A membership's own rows in the log are seen by that member alone.
    private func noteMembersChanged(in project: Project.ID) throws {
        try workspace.log([Change(RecordKey(project), .touch)], for: Audience(project: project))
    }
}

extension Store {
    /// What a code leads to, for somebody who may have no account yet.
    public func invitation(codeHash: String) throws -> (invitation: Invitation, project: Title, owner: Title) {
        try database.read { sql in
            let (invitation, project) = try sql.invitation(codeHash: codeHash, at: clock())
            return (invitation, project.name, try sql.account(project.ownerID).name)
        }
    }
}

extension Connection {
    fileprivate func invitation(codeHash: String, at now: Date) throws -> (Invitation, Project) {
        guard
            let invitation: Invitation = try first(
                "SELECT * FROM invitations WHERE code_hash = \(codeHash) AND expires_at > \(now)"),
            let project: Project = try first(
                "SELECT * FROM projects WHERE id = \(invitation.projectID) AND deleted_at IS NULL")
        else { throw Refusal(.unknownCode, field: "code") }
        return (invitation, project)
    }
}
