import HubCore
import HubSQL

extension ProjectOperations {
    @discardableResult
    public func add(_ id: Project.ID = .init(), _ edit: ProjectEdit, renamingFreely: Bool = false) throws
        -> Project
    {
        try add(id, edit, firstChecklist: .init(), renamingFreely: renamingFreely)
    }

    /// A device names the checklist itself, so that it can fill it before the server has heard of the project.
    @discardableResult
    package func add(_ id: Project.ID, _ edit: ProjectEdit, firstChecklist: Checklist.ID, renamingFreely: Bool = false)
        throws -> Project
    {
        var project = Project(
            id: id, ownerID: account.id, name: try edit.name.required("name"), currency: account.currency)
        project.color = try workspace.nextTint(among: .project, where: project.siblings)
        try project.apply(edit)
        try add(workspace.uniquelyNamed(project, renamingFreely: renamingFreely))
        try workspace.insert(Checklist(id: firstChecklist, projectID: id))
        try updateMembership(in: id, edit)
        return try workspace.load(id)
    }

    @discardableResult
    public func update(_ id: Project.ID, _ edit: ProjectEdit) throws -> Project {
        try workspace.require(.view, to: RecordKey(id))
        let stored = try workspace.load(id)
        if (edit.currency ?? stored.currency) != stored.currency {
            try workspace.require(.edit, in: id)
            guard workspace.seesMoney(in: id) else { throw Refusal(.moneyHidden, field: "currency") }
        }
        var project = try workspace.budget.changeCurrency(of: stored, by: edit)
        try project.apply(edit)
        if project != stored {
            try workspace.require(.edit, in: id)
            try workspace.save(project.name == stored.name ? project : workspace.uniquelyNamed(project))
        }
        if project.kind != stored.kind {
            try workspace.documents.addPresetFolders(to: project)
            try workspace.documents.measureTexts(under: nil, in: id)
        }
        if project.targetDay != stored.targetDay { try workspace.seeingAllMoney { try followTarget(of: project) } }
        if project.rates != stored.rates { try workspace.budget.freezeWaitingPayments(in: project) }
        try updateMembership(in: id, edit)
        return try workspace.load(id)
    }

    func addInbox() throws {
        var inbox = Project(
            id: account.inboxID, ownerID: account.id, name: Title(stored: "Inbox"), currency: account.currency)
        inbox.isInbox = true
        inbox.kind = .list
        try add(inbox)
        try workspace.insert(Checklist(id: .init(), projectID: inbox.id))
    }

    func membership(in project: Project.ID) throws -> Membership? {
        try sql.first("SELECT * FROM memberships WHERE project_id = \(project) AND account_id = \(account.id)")
    }

    func add(_ project: Project) throws {
        try workspace.insert(project)
        try addMembership(in: project.id, as: .owner)
        try workspace.documents.addPresetFolders(to: project)
    }

    func addMembership(in project: Project.ID, as role: Role, seeingMoney: Bool = true) throws {
        var membership = Membership(projectID: project, accountID: account.id, role: role)
        membership.seesMoney = seeingMoney
        membership.position = try workspace.position(before: nil, among: .membership, where: myMemberships)
        try workspace.insert(membership)
    }

    /// A pin and a place in "my order" are the account's own, so a viewer may change them too.
    private func updateMembership(in project: Project.ID, _ edit: ProjectEdit) throws {
        var mine = try membership(in: project).orMissing()
        mine.isPinned = edit.isPinned ?? mine.isPinned
        mine.isHiddenFromCalendar = edit.isHiddenFromCalendar ?? mine.isHiddenFromCalendar
        if let placement = edit.placement {
            let successor = try placement.successor.flatMap(membership(in:))
            mine.position = try workspace.position(before: successor?.id.text, among: .membership, where: myMemberships)
        }
        try workspace.save(mine)
    }

    private var myMemberships: SQL { "account_id = \(account.id)" }
}
