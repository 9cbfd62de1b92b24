import HubCore
import HubSQL

/// Ideas and todos bear their project's tags. Across projects, tags are joined by their names.
extension TagOperations {
    /// The tags of my active projects that an open todo bears, each name once.
    package func inUse() throws -> [IdeaTag] {
        try sql.all(
            """
            SELECT tag.* FROM idea_tags AS tag \(workspace.joinMyProject(on: "tag.project_id"))
            WHERE tag.deleted_at IS NULL AND project.status = \(ProjectStatus.active) AND EXISTS (
                SELECT 1 FROM todo_taggings CROSS JOIN todos ON todos.id = todo_id
                WHERE tag_id = tag.id AND done_on IS NULL AND NOT is_dropped AND todos.deleted_at IS NULL)
            GROUP BY tag.name_key ORDER BY tag.name_key
            """)
    }

    /// Those of all my projects.
    func mine() throws -> [IdeaTag] {
        try sql.all(
            """
            SELECT tag.* FROM idea_tags AS tag \(workspace.joinMyProject(on: "tag.project_id"))
            WHERE tag.deleted_at IS NULL ORDER BY tag.name_key
            """)
    }

    /// An idea's are in the order in which they were given, and a todo's by name.
    func all(on bearer: RecordKey) throws -> [IdeaTag] {
        try sql.all(
            """
            SELECT idea_tags.* FROM \(bearer.taggings.table) AS tagging JOIN idea_tags ON idea_tags.id = tag_id
            WHERE \(bearer.isBearer) AND deleted_at IS NULL ORDER BY \(bearer.kind == .idea ? "tagging.rowid" : "name_key" as SQL)
            """)
    }

    func namesByTodo(in project: Project.ID) throws -> [Todo.ID: [Title]] {
        let pairs = try sql.all(
            """
            SELECT todo_id, name FROM idea_tags CROSS JOIN todo_taggings ON tag_id = idea_tags.id
            WHERE project_id = \(project) AND deleted_at IS NULL ORDER BY name_key
            """
        ) { try ($0["todo_id"] as Todo.ID, [$0["name"] as Title]) }
        return Dictionary(pairs, uniquingKeysWith: +)
    }

    func searchWords(of bearer: RecordKey) throws -> [String?] { try all(on: bearer).map { "#\($0.name.text)" } }

    func bearers(of tag: IdeaTag.ID) throws -> [RecordKey] {
        try sql.column("SELECT idea_id FROM idea_taggings WHERE tag_id = \(tag)").map { RecordKey(.idea, $0) }
            + sql.column("SELECT todo_id FROM todo_taggings WHERE tag_id = \(tag)").map { RecordKey(.todo, $0) }
    }

    /// Without `names` it keeps those that it has, as tags of `project`.
    /// A tag that is in the trash stays on its bearers, so that restoring it puts it back on them.
    func set(_ names: [Title]?, adding more: [Title] = [], on bearer: RecordKey, in project: Project.ID) throws {
        let wanted = try ((names ?? all(on: bearer).map(\.name)) + more).map { name -> IdeaTag in
            try workspace.named(name, where: "project_id = \(project)")
                ?? workspace.insert(newTag(.init(), named: name, in: project))
        }
        let taggings = try sql.all("SELECT id, tag_id FROM \(bearer.taggings.table) WHERE \(bearer.isBearer)") {
            try (key: RecordKey(bearer.taggings, $0["id"]), tag: workspace.load($0["tag_id"] as IdeaTag.ID))
        }
        for (key, tag) in taggings where !wanted.contains(where: { $0.id == tag.id }) {
            if tag.stamps.deleted == nil || tag.projectID != project { try workspace.erase(key) }
        }
        for tag in wanted { try add(tag.id, to: bearer) }
    }

    func add(_ tag: IdeaTag.ID, to bearer: RecordKey) throws {
        guard try !sql.exists("SELECT 1 FROM \(bearer.taggings.table) WHERE \(bearer.isBearer) AND tag_id = \(tag)")
        else { return }
        try workspace.insertPart(bearer.taggings, ["\(bearer.kind.rawValue)_id": bearer.id, "tag_id": tag])
    }

    func newTag(_ id: IdeaTag.ID, named name: Title, in project: Project.ID) throws -> IdeaTag {
        IdeaTag(
            id: id, projectID: project, name: name,
            color: try workspace.nextTint(among: .tag, where: "project_id = \(project)"))
    }
}

extension RecordKey {
    fileprivate var taggings: RecordKind { kind == .idea ? .tagging : .todoTagging }
    fileprivate var isBearer: SQL { "\(kind.referenceColumn) = \(id)" }
}
