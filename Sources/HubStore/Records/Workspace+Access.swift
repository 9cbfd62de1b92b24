import HubCore
import HubSQL

extension Workspace {
    /// A record that this account may see and that is not in the trash.
    public func find<Kind: Record>(_ id: Identifier<Kind>, for access: Access = .view) throws -> Kind {
        try require(access, to: RecordKey(id))
        guard try !isInTrash(RecordKey(id)) else { throw Refusal(.missing) }
        return try load(id)
    }

    /// A record to change. It may be in the trash: an edit that arrives late is applied, and leaves it there.
    func editable<Kind: Record>(_ id: Identifier<Kind>) throws -> Kind {
        try requireRightToChange(RecordKey(id))
        if try isInTrash(RecordKey(id)) { hasEditedTrash = true }
        return try load(id)
    }

    /// The record that `field` names as the place for another. Only a late action may add to what is in the trash.
    func container<Kind: Record>(_ id: Identifier<Kind>?, field: String) throws -> Kind {
        let id = try id.required(field)
        return try Refusal.naming(field) { action.isLate ? try editable(id) : try find(id, for: .edit) }
    }

    /// The project for a new record, once its changes are known to be enough to make one.
    func project<Kind>(toHold changes: FieldChanges<Kind>) throws -> Project {
        try changes.requireComplete()
        return try container(changes[named: "projectID"] as Project.ID?, field: "projectID")
    }

    /// The record with this id that the account may see, which is of one of these kinds.
    func key(of id: String, among kinds: [RecordKind]) throws -> RecordKey {
        try kinds.map { RecordKey($0, id) }.first { try projectID(of: $0).flatMap(role) != nil }.orMissing()
    }

    /// Reads a record with no check of access.
    func load<Kind: Record>(_ id: Identifier<Kind>) throws -> Kind {
        try sql.first("SELECT * FROM \(Kind.recordKind.table) WHERE id = \(id)").orMissing()
    }

    /// Many rows of a list name the same project, which a read loads once.
    func projectInList(_ id: Project.ID) throws -> Project {
        let project = try listedProjects[id] ?? load(id)
        if memos != nil { listedProjects[id] = project }
        return project
    }

    /// Reads a record of any kind. Nil if it is gone, or its kind has no type.
    func load(_ key: RecordKey) throws -> (any DescribedRecord)? {
        guard let type = key.kind.traits.type else { return nil }
        return try sql.all("SELECT * FROM \(key.kind.table) WHERE id = \(key.id)") { try type.init(row: $0) }.first
    }

    /// A project's records of one kind, without those in the trash. The caller has checked access to the project.
    func records<Kind: Record>(in project: Project.ID, orderedBy order: SQL = "rowid") throws -> [Kind] {
        guard !Kind.recordKind.traits.isMoney || seesMoney(in: project) else { return [] }
        return try sql.all(
            "SELECT * FROM \(Kind.recordKind.table) WHERE project_id = \(project) AND deleted_at IS NULL ORDER BY \(order)"
        )
    }

    /// What is authored is changed by its author alone, who may be a viewer.
    func requireRightToChange(_ key: RecordKey) throws {
        guard key.kind.traits.isAuthored else { return try require(.edit, to: key) }
        try require(.view, to: key)
        guard try isMine(key) else { throw Refusal(.forbidden) }
    }

    /// The role that this account needs to move a record to the trash, or out of it.
    func accessToDelete(_ key: RecordKey) throws -> Access {
        guard key.kind.traits.isAuthored else { return key.kind == .project ? .own : .edit }
        return try isMine(key) ? .view : .own
    }

    /// For a kind that is personal or authored.
    func isMine(_ key: RecordKey) throws -> Bool {
        try sql.exists("SELECT 1 FROM \(key.kind.table) WHERE id = \(key.id) AND account_id = \(account.id)")
    }

    func require(_ access: Access, to key: RecordKey) throws {
        guard try !isHidden(key) else { throw Refusal(.missing) }
        try require(access, in: projectID(of: key).orMissing())
    }

    func require(_ access: Access, in project: Project.ID) throws {
        guard try role(in: project).orMissing().allows(access) else { throw Refusal(.forbidden) }
        consultedProjects.insert(project)
    }

    /// Checks that the record which `field` names is in `project`.
    func require(_ key: RecordKey, field: String, in project: Project.ID) throws {
        try Refusal.naming(field) {
            try require(.view, to: key)
            guard try projectID(of: key) == project else { throw Refusal(.otherProject) }
        }
    }

    public func role(in project: Project.ID) throws -> Role? {
        try sql.value("SELECT role FROM memberships WHERE project_id = \(project) AND account_id = \(account.id)")
    }

    func projectID(of key: RecordKey) throws -> Project.ID? {
        try sql.value("SELECT \(key.kind.projectID) FROM \(key.kind.table) AS record WHERE id = \(key.id)")
    }

    func parent(of key: RecordKey) throws -> RecordKey? {
        for holder in key.kind.traits.holders {
            let id: String? = try sql.value(
                "SELECT \(holder.referenceColumn) FROM \(key.kind.table) WHERE id = \(key.id)")
            if let id { return RecordKey(holder, id) }
        }
        return nil
    }

    /// Whether the record, or anything that holds it, is in the trash.
    func isInTrash(_ key: RecordKey) throws -> Bool {
        try isMarkedDeleted(key) || parent(of: key).map(isInTrash) == true
    }

    func isMarkedDeleted(_ key: RecordKey) throws -> Bool {
        try key.kind.isTrashable
            && sql.exists("SELECT 1 FROM \(key.kind.table) WHERE id = \(key.id) AND deleted_at NOT NULL")
    }

    /// Follows `FROM`'s last table. It keeps the rows whose project, named `project`, is mine and not in the trash.
    func joinMyProject(on projectID: SQL) -> SQL {
        """
        CROSS JOIN memberships ON memberships.project_id = \(projectID) AND memberships.account_id = \(account.id)
        CROSS JOIN projects AS project ON project.id = memberships.project_id AND project.deleted_at IS NULL
        """
    }
}
