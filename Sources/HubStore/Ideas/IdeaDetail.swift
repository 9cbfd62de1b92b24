import HubCore
import HubSQL

/// An idea with what its card shows.
public struct IdeaDetail: Sendable {
    public let idea: Idea
    public let tags: [IdeaTag]
    public let picture: Picture?
    /// An earlier idea of the project with the same link.
    public let duplicateOf: Idea.ID?
    /// The latest todo that was made from it.
    public let todo: TodoDetail?
    public let notes: [LinkedRecord]
    public let remarks: [RemarkDetail]
    /// Who has given it a heart.
    public let hearts: [Account.ID]
}

public struct IdeaFilter: Sendable {
    public var source: IdeaSource?
    /// By name, since each project has tags of its own. An idea must have them all.
    public var tags: [Title]
    /// Those with the most hearts come first.
    public var isByHearts: Bool

    public init(_ fields: Fields) throws {
        source = try fields.optional("source")
        tags = try fields.list("tag", Title.init(json:)) ?? []
        isByHearts = try fields.flag("byHearts") ?? false
    }
}

extension IdeaOperations {
    /// The ideas of one project, or of all of mine, the newest first.
    public func all(in project: Project.ID?, matching filter: IdeaFilter? = nil, limit: Int = -1) throws
        -> [IdeaDetail]
    {
        let tagged = (filter?.tags ?? []).map { name -> SQL in
            """
            AND EXISTS (SELECT 1 FROM idea_taggings JOIN idea_tags AS tag ON tag.id = tag_id
            WHERE idea_id = ideas.id AND tag.name_key = \(name.key) AND tag.deleted_at IS NULL)
            """
        }
        let source: SQL = filter?.source.map { "AND source = \($0)" } ?? ""
        let hearts: SQL =
            filter?.isByHearts == true ? "(SELECT count(*) FROM hearts WHERE idea_id = ideas.id) DESC," : ""
        return try sql.all(
            "SELECT ideas.* FROM \(myIdeas(in: project)) \(source) \(SQL(joining: tagged, with: " ")) ORDER BY \(hearts) ideas.rowid DESC LIMIT \(limit)"
        )
        .map(detail(of:))
    }

    /// The sources and the tags that those ideas have.
    public func filters(in project: Project.ID?) throws -> (sources: [IdeaSource], tags: [IdeaTag]) {
        let sources: [IdeaSource] = try sql.column(
            "SELECT DISTINCT source FROM \(myIdeas(in: project)) AND source NOT NULL")
        let tags: [IdeaTag] = try sql.all(
            """
            SELECT * FROM idea_tags WHERE deleted_at IS NULL
            AND id IN (SELECT tag_id FROM idea_taggings CROSS JOIN \(myIdeas(in: project)) AND ideas.id = idea_id) GROUP BY name_key
            """)
        return (IdeaSource.allCases.filter(sources.contains), tags)
    }

    public func detail(of idea: Idea) throws -> IdeaDetail {
        let todo: Todo? = try sql.first(
            "SELECT * FROM todos WHERE idea_id = \(idea.id) AND project_id = \(idea.projectID) AND deleted_at IS NULL ORDER BY rowid DESC"
        )
        let earlier: Idea.ID? = try sql.value(
            """
            SELECT other.id FROM ideas AS this JOIN ideas AS other USING (project_id, link_key)
            WHERE this.id = \(idea.id) AND other.rowid < this.rowid AND other.deleted_at IS NULL LIMIT 1
            """)
        return try IdeaDetail(
            idea: idea, tags: workspace.tags.all(on: RecordKey(idea.id)),
            picture: idea.picture.flatMap(workspace.uploads.picture),
            duplicateOf: earlier,
            todo: todo.map { try workspace.todos.detail(of: $0) },
            notes: workspace.notes.linkedNotes(in: idea.projectID, to: idea.id.text)[idea.id.text] ?? [],
            remarks: workspace.remarks.all(about: RecordKey(idea.id)),
            hearts: sql.column("SELECT account_id FROM hearts WHERE idea_id = \(idea.id) ORDER BY rowid"))
    }

    /// Any member may give one, a viewer too.
    public func setHeart(_ isOn: Bool, for id: Idea.ID) throws {
        _ = try workspace.find(id)
        let mine: String? = try sql.value("SELECT id FROM hearts WHERE idea_id = \(id) AND account_id = \(account.id)")
        if let mine, !isOn { try workspace.erase(RecordKey(.heart, mine)) }
        if mine == nil, isOn { try workspace.insertPart(.heart, ["idea_id": id, "account_id": account.id]) }
    }

    private func myIdeas(in project: Project.ID?) throws -> SQL {
        if let project { try workspace.require(.view, in: project) }
        return
            "ideas \(workspace.joinMyProject(on: "ideas.project_id")) WHERE ideas.deleted_at IS NULL AND \(project.map { "ideas.project_id = \($0)" as SQL } ?? "1")"
    }
}
