import HubCore
import HubSQL

/// Something that a device keeps for when the server is out of reach. Its version changes when it does.
public struct KeptRecord: Sendable {
    public let key: RecordKey
    public let version: String
}

/// A record's words, for searching on the device.
public struct KeptWords: Sendable {
    public let key: RecordKey
    public let title: String
    public let text: String
}

extension OfflineOperations {
    /// Those of each of my projects, the last changed first, and of the whole account.
    package func versions() throws -> (all: Versions, projects: [(id: Project.ID, isActive: Bool, versions: Versions)])
    {
        var all = Versions()
        var byOwner: [String: Versions] = [:]
        let rows = try sql.all(
            """
            SELECT owner, topic, sequence FROM versions
            WHERE owner IN (SELECT project_id FROM memberships WHERE account_id = \(account.id) UNION ALL SELECT \(account.id))
            """
        ) { try (owner: $0["owner"] as String, topic: $0["topic"] as Topic, cursor: $0["sequence"] as Int) }
        for (owner, topic, cursor) in rows {
            all.raise(topic, to: cursor)
            byOwner[owner, default: Versions()].raise(topic, to: cursor)
        }
        let projects = try sql.all(
            """
            SELECT projects.id, status FROM memberships CROSS JOIN projects ON projects.id = project_id
            WHERE account_id = \(account.id) AND deleted_at IS NULL ORDER BY projects.modified_at DESC
            """
        ) { row in
            try (row["id"] as Project.ID, row["status"] == ProjectStatus.active, byOwner[row["id"]] ?? Versions())
        }
        return (all, projects)
    }

    /// When a topic last changed in that project, or else in any of mine. It leaves out the action that is under way.
    package func version(of topic: Topic, in project: Project.ID? = nil) throws -> Int {
        let owners: SQL =
            project.map { "\($0)" } ?? "SELECT project_id FROM memberships WHERE account_id = \(account.id)"
        return try sql.value("SELECT max(sequence) FROM versions WHERE owner IN (\(owners)) AND topic = \(topic)") ?? 0
    }

    /// Whether a topic has changed after `cursor`, or anything that is mine alone, such as my settings or my access.
    package func hasChanged(_ topic: Topic, in project: Project.ID? = nil, after cursor: Int) throws -> Bool {
        try version(of: topic, in: project) > cursor
            || sql.exists("SELECT 1 FROM changes WHERE sequence > \(cursor) AND account_id = \(account.id)")
    }

    /// It changes with the account's settings.
    public var accountVersion: Int {
        get throws {
            try sql.value("SELECT modified_at FROM accounts WHERE id = \(account.id)") ?? 0
        }
    }

    /// A project's records that have pages of their own. Long texts are fetched again only when they themselves change.
    public func recordsWithPages(in project: Project.ID, version: Int) throws -> [KeptRecord] {
        try workspace.require(.view, in: project)
        let live: SQL = "project_id = \(project) AND deleted_at IS NULL AND \(workspace.shows("id"))"
        return try sql.all(
            """
            SELECT 'note' AS kind, id, modified_at + (SELECT count(*) + 1000 * count(thumbnail_hash) FROM attachments JOIN documents ON documents.id = document_id
                JOIN uploads ON hash = upload WHERE holder_id = notes.id AND deleted_at IS NULL) + 100 * (SELECT count(*) FROM note_links WHERE note_id = notes.id)
                + (SELECT coalesce(max(modified_at), 0) FROM remarks WHERE note_id = notes.id) AS version
            FROM notes WHERE \(live)
            UNION ALL SELECT 'document', id, iif(kind = 'folder', \(version), modified_at) FROM documents WHERE \(live)
            UNION ALL SELECT 'todo', id, \(version) FROM todos WHERE \(live) AND (rule NOT NULL OR format NOT NULL AND coalesce(done_on, '9') >= \(today + -7))
            """
        ) { try KeptRecord(key: RecordKey($0["kind"], $0["id"]), version: String($0["version"] as Int)) }
    }

    public func thumbnails(in project: Project.ID) throws -> [(key: RecordKey, hash: UploadHash)] {
        try workspace.require(.view, in: project)
        return try RecordKind.uploadColumns.filter(\.kind.isTrashable).flatMap { kind, column in
            try sql.all(
                """
                SELECT record.id, thumbnail_hash FROM \(kind.table) AS record JOIN uploads ON hash = \(SQL(name: column))
                WHERE \(kind.projectID) = \(project) AND deleted_at IS NULL AND thumbnail_hash NOT NULL AND \(workspace.shows("record.id"))
                """
            ) { try (RecordKey(kind, $0["id"]), $0["thumbnail_hash"]) }
        }
    }

    /// The newest 5,000, each with the start of its text.
    public func words(in project: Project.ID) throws -> [KeptWords] {
        try sql.all(
            "SELECT kind, record_id FROM search_entries WHERE project_id = \(workspace.find(project).id) AND \(workspace.shows("record_id")) ORDER BY id DESC LIMIT 5000"
        ) { row in
            let key = try RecordKey(row["kind"], row["record_id"])
            return try workspace.search.searchText(of: key).map {
                KeptWords(key: key, title: $0.title, text: String($0.body.prefix(5_000)))
            }
        }.compactMap { $0 }
    }
}
