import HubCore
import HubSQL

extension OfflineOperations {
    /// For each of my projects, how far the log had got when it last changed for me.
    public func projectVersions() throws -> [(project: Project, version: Int)] {
        try sql.all(
            """
            SELECT projects.*, (SELECT max(action) FROM changes WHERE project_id = projects.id) AS version
            FROM memberships CROSS JOIN projects ON projects.id = project_id WHERE account_id = \(account.id) AND deleted_at IS NULL
            """
        ) { try (Project(row: $0), $0["version"] as Int? ?? 0) }
    }
}
