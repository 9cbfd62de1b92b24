import Foundation
import HubCore
import HubSQL

/// A project with what its card and its header show.
public struct ProjectSummary: Sendable {
    public let project: Project
    public let isPinned: Bool
    public let isHiddenFromCalendar: Bool
    public let role: Role
    public let tally: Tally
    public let cover: Picture?
}

extension ProjectOperations {
    public func summary(of project: Project) throws -> ProjectSummary {
        let membership = try membership(in: project.id).orMissing()
        let counts = try sql.all(
            """
            SELECT count(done_on) AS done, count(*) AS total FROM checklists CROSS JOIN todos ON checklist_id = checklists.id
            WHERE checklists.project_id = \(project.id) AND counts_in_progress AND todos.deleted_at IS NULL AND rule IS NULL
                AND NOT \(TodoOperations.isDropped)
            """
        ) {
            try Tally(done: $0["done"], total: $0["total"])
        }
        return ProjectSummary(
            project: project, isPinned: membership.isPinned, isHiddenFromCalendar: membership.isHiddenFromCalendar,
            role: membership.role, tally: counts[0],
            cover: try project.cover.flatMap(workspace.uploads.picture))
    }

    /// My projects, without the Inbox. Pinned ones come first, except in my own order.
    public func all(in order: ProjectOrder) throws -> [ProjectSummary] { try sorted(in: order).map(summary) }

    /// The same, without what has to be counted.
    package func sorted(in order: ProjectOrder) throws -> [Project] {
        let locale = Locale(identifier: account.language.rawValue)
        let precedes: (Project, Project) -> Bool
        switch order {
        case .manual: return try myProjects(where: "1", orderedBy: "memberships.position")
        case .created: precedes = { $0.stamps.created > $1.stamps.created }
        case .modified: precedes = { $0.stamps.modified > $1.stamps.modified }
        case .name:
            precedes = {
                $0.name.text.compare($1.name.text, options: [.caseInsensitive, .numeric], locale: locale)
                    == .orderedAscending
            }
        }
        return try [true, false].flatMap { isPinned in
            try myProjects(where: "is_pinned = \(isPinned)", orderedBy: "memberships.position").sorted(by: precedes)
        }
    }

    public func pinned() throws -> [Project] {
        try myProjects(
            where: "is_pinned = 1 AND status != \(ProjectStatus.archived)", orderedBy: "memberships.position")
    }

    /// The pinned ones first, and then by name.
    package func allActive(where condition: SQL = "1") throws -> [Project] {
        try myProjects(
            where: "\(condition) AND (\(isActive) OR is_pinned AND status != \(ProjectStatus.archived))",
            orderedBy: "is_pinned DESC, iif(is_pinned, memberships.position, 0), name_key")
    }

    /// How many records of a kind it has, counted no further than `most`.
    package func count(_ kind: RecordKind, in project: Project.ID, upTo most: Int) throws -> Int {
        try sql.value(
            "SELECT count(*) FROM (SELECT 1 FROM \(kind.table) WHERE project_id = \(project) AND deleted_at IS NULL AND \(workspace.shows("id")) LIMIT \(most))"
        ) ?? 0
    }

    /// The active projects that matter most now: the pinned ones, then those last worked on.
    public func active(limit: Int) throws -> [ProjectSummary] {
        let order: SQL = "projects.modified_at DESC, name_key LIMIT \(limit)"
        let pinned = try myProjects(where: "is_pinned = 1 AND \(isActive)", orderedBy: order)
        // Going back from the newest change stops early, however many projects there are.
        let recent: [Project] = try sql.all(
            """
            SELECT projects.* FROM projects INDEXED BY projects_by_change CROSS JOIN memberships ON projects.id = project_id
            WHERE +account_id = \(account.id) AND deleted_at IS NULL AND NOT is_inbox AND NOT is_pinned AND \(isActive) ORDER BY \(order)
            """)
        return try (pinned + recent).prefix(limit).map(summary)
    }

    /// Where a new thing can go: the Inbox, then the active projects that I may edit.
    public func destinations() throws -> [Project] {
        try [workspace.load(account.inboxID)]
            + myProjects(where: "\(isActive) AND role != \(Role.viewer)", orderedBy: "name_key")
    }

    /// One that I may edit, my own before one that is shared with me.
    public func project(named name: Title) throws -> Project? {
        try myProjects(
            where: "name_key = \(name.key) AND role != \(Role.viewer)", orderedBy: "owner_id != \(account.id)"
        ).first
    }

    private var isActive: SQL { "status = \(ProjectStatus.active)" }

    func myProjects(where condition: SQL, orderedBy order: SQL) throws -> [Project] {
        try sql.all(
            """
            SELECT projects.* FROM memberships CROSS JOIN projects ON projects.id = project_id
            WHERE account_id = \(account.id) AND deleted_at IS NULL AND NOT is_inbox AND \(condition) ORDER BY \(order)
            """)
    }
}
