import HubCore
import HubSQL

extension Remark: DescribedRecord {
    public static let recordKind = RecordKind.comment

    var listedName: String? { Title(shortening: text)?.text }
}

/// A comment as one account sees it.
public struct RemarkDetail: Sendable {
    public let remark: Remark
    /// Nil for someone who has no account here.
    public let author: Title?
    /// The account's own day.
    public let day: Day
    public let isDeletable: Bool
}

/// Comments. Every member may add one, a viewer too, and only its author changes it.
extension RemarkOperations {
    @discardableResult
    public func add(_ id: Remark.ID = .init(), _ changes: FieldChanges<Remark>) throws -> Remark {
        try changes.requireComplete()
        let subject = try Refusal.naming("recordID") { try self.subject(namedIn: changes) }
        var remark = Remark(id: id)
        remark.todoID = subject.typedID()
        remark.ideaID = subject.typedID()
        remark.expenseID = subject.typedID()
        remark.noteID = subject.typedID()
        remark.authorID = workspace.account.id
        changes.apply(to: &remark)
        return try announce(workspace.insert(remark))
    }

    @discardableResult
    public func update(_ id: Remark.ID, _ changes: FieldChanges<Remark>) throws -> Remark {
        var remark = try workspace.editable(id)
        let named: Remark.ID? = changes[named: "recordID"]
        guard named == nil || named?.text == remark.recordID else { throw Refusal(.otherProject, field: "recordID") }
        changes.apply(to: &remark)
        return try announce(workspace.save(remark))
    }

    public func projectID(of remark: Remark) throws -> Project.ID {
        try workspace.projectID(of: RecordKey(remark.id)).orMissing()
    }

    /// The oldest first. The caller has checked access.
    package func all(about subject: RecordKey) throws -> [RemarkDetail] {
        try details(where: "\(subject.kind.referenceColumn) = \(subject.id)")
    }

    /// By the id of the record, of that kind, that they are about.
    package func all(in project: Project.ID, about kind: RecordKind) throws -> [String: [RemarkDetail]] {
        let isAbout: SQL = "\(kind.referenceColumn) IN (SELECT id FROM \(kind.table) WHERE project_id = \(project))"
        return Dictionary(grouping: try details(where: isAbout), by: \.remark.recordID)
    }

    private func details(where condition: SQL) throws -> [RemarkDetail] {
        try sql.all("SELECT * FROM remarks WHERE \(condition) AND deleted_at IS NULL ORDER BY created_at, rowid").map {
            (remark: Remark) in
            try RemarkDetail(
                remark: remark, author: remark.authorID.flatMap(workspace.people.name),
                day: account.day(at: remark.stamps.created),
                isDeletable: remark.authorID == account.id || workspace.role(in: projectID(of: remark)) == .owner)
        }
    }

    /// Tells those whom it names, those who have commented there before, and a todo's assignee. Each hears of it once.
    private func announce(_ remark: Remark) throws -> Remark {
        let subject = try workspace.parent(of: RecordKey(remark.id)).orMissing()
        let members = try workspace.people.members(of: projectID(of: remark))
        let named = remark.names(among: members.map(\.name))
        let assignee = try remark.todoID.flatMap { try workspace.load($0).assigneeID }
        let followers = try all(about: subject).map(\.remark.authorID) + [assignee]
        for member in members
        where member.id != account.id && (named.contains(member.name) || followers.contains(member.id)) {
            let kind: Notice.Kind = named.contains(member.name) ? .mentioned : .commented
            try workspace.notices.raise(
                NoticeDraft(kind: kind, key: remark.id.text, record: subject, actor: account.id), for: member.id)
        }
        return remark
    }

    private func subject(namedIn changes: FieldChanges<Remark>) throws -> RecordKey {
        let id: Remark.ID = try changes[named: "recordID"].orMissing()
        let subject = try workspace.key(of: id.text, among: RecordKind.comment.traits.holders)
        try workspace.require(.view, to: subject)
        guard try workspace.action.isLate || !workspace.isInTrash(subject) else { throw Refusal(.missing) }
        return subject
    }
}
