import HubCore
import HubSQL

extension Workspace {
    @discardableResult
    public func addProject(_ id: Project.ID = .init(), _ edit: ProjectEdit, renamingFreely: Bool = false) throws
        -> Project
    {
        var project = Project(
            id: id, ownerID: account.id, name: try edit.name.required("name"), currency: account.currency)
        project.color = try nextTint(among: .project, where: project.siblings)
        try project.apply(edit)
        try add(uniquelyNamed(project, renamingFreely: renamingFreely))
        try insert(Checklist(id: .init(), projectID: id))
        try updateMembership(in: id, edit)
        return try load(id)
    }

    @discardableResult
    public func updateProject(_ id: Project.ID, _ edit: ProjectEdit) throws -> Project {
        try require(.view, to: RecordKey(id))
        let stored = try load(id)
        if edit.currency ?? stored.currency != stored.currency { try require(.edit, in: id) }
        var project = try changeCurrency(of: stored, by: edit)
        try project.apply(edit)
        if project != stored {
            try require(.edit, in: id)
            try save(project.name == stored.name ? project : uniquelyNamed(project))
        }
        if project.kind != stored.kind { try addPresetFolders(to: project) }
        if project.targetDay != stored.targetDay { try followTarget(of: project) }
        if project.rates != stored.rates { try freezeWaitingPayments(in: project) }
        try updateMembership(in: id, edit)
        return try load(id)
    }

    func addInbox() throws {
        var inbox = Project(
            id: account.inboxID, ownerID: account.id, name: Title(stored: "Inbox"), currency: account.currency)
        inbox.isInbox = true
        inbox.kind = .list
        try add(inbox)
        try insert(Checklist(id: .init(), projectID: inbox.id))
    }

    func membership(in project: Project.ID) throws -> Membership? {
        try sql.first("SELECT * FROM memberships WHERE project_id = \(project) AND account_id = \(account.id)")
    }

    func add(_ project: Project) throws {
        try insert(project)
        try addMembership(in: project.id, as: .owner)
        try addPresetFolders(to: project)
    }

    func addMembership(in project: Project.ID, as role: Role) throws {
        var membership = Membership(projectID: project, accountID: account.id, role: role)
        membership.position = try position(before: nil, among: .membership, where: myMemberships)
        try insert(membership)
    }

    /// A pin and a place in "my order" are the account's own, so a viewer may change them too.
    private func updateMembership(in project: Project.ID, _ edit: ProjectEdit) throws {
        var mine = try membership(in: project).orMissing()
        mine.isPinned = edit.isPinned ?? mine.isPinned
        mine.isHiddenFromCalendar = edit.isHiddenFromCalendar ?? mine.isHiddenFromCalendar
        if let placement = edit.placement {
            let successor = try placement.successor.flatMap(membership(in:))
            mine.position = try position(before: successor?.id.text, among: .membership, where: myMemberships)
        }
        try save(mine)
    }

    private var myMemberships: SQL { "account_id = \(account.id)" }
}
