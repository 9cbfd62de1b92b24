import HubCore
import HubSQL

extension Store {
    /// The accounts that may see any of the changes after `cursor`, and the newest cursor.
    public func accountsAffected(after cursor: Int) throws -> (accounts: Set<Account.ID>, cursor: Int) {
        try database.read { sql in
            let newest = try sql.cursor
            guard newest > cursor else { return ([], newest) }
            let accounts: [Account.ID] = try sql.column(
                """
                SELECT account_id FROM changes WHERE sequence > \(cursor) AND account_id NOT NULL UNION SELECT account_id FROM memberships
                WHERE project_id IN (SELECT project_id FROM changes WHERE sequence > \(cursor) AND account_id IS NULL)
                """)
            return (Set(accounts), newest)
        }
    }
}

extension Connection {
    var cursor: Int { get throws { try value("SELECT seq FROM sqlite_sequence WHERE name = 'changes'") ?? 0 } }
}
