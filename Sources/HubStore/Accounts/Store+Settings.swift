import Foundation
import HubCore
import HubSQL

/// What the server's owner sets up for outside services, what each account has connected, and how much has been used.
/// None of it is in the change log or an export.
extension Store {
    /// The server's settings or, with `account`, that account's. The keys lack `group` and its dot.
    public func settings(_ group: String, of account: Account.ID? = nil) throws -> [String: String] {
        try database.read { sql in
            let rows: SQL = account.map { "connections WHERE account_id = \($0) AND" } ?? "settings WHERE"
            let pairs = try sql.all("SELECT name, value FROM \(rows) name GLOB \(group + ".*")") {
                (String(try ($0["name"] as String).dropFirst(group.count + 1)), try $0["value"] as String)
            }
            return Dictionary(pairs) { $1 }
        }
    }

    /// Replaces the whole group.
    public func setSettings(_ group: String, of account: Account.ID? = nil, to values: [String: String]) throws {
        try database.write { sql in
            try sql.run(
                "DELETE FROM \(account.map { "connections WHERE account_id = \($0) AND" } ?? "settings WHERE" as SQL) name GLOB \(group + ".*")"
            )
            for (name, value) in values {
                try sql.run(
                    account.map { "INSERT INTO connections VALUES (\($0), \(group + "." + name), \(value))" }
                        ?? "INSERT INTO settings VALUES (\(group + "." + name), \(value))")
            }
        }
    }

    /// Counts `amount` against a limit that starts afresh with each `period`. False, and nothing counted, if it would not fit.
    public func use(_ amount: Int, of name: String, in period: String, limit: Int) throws -> Bool {
        try database.write { try $0.use(amount, of: name, in: period, limit: limit) }
    }
}

extension Connection {
    func used(of name: String, in period: String) throws -> Int {
        try value("SELECT count FROM usage WHERE name = \(name) AND period = \(period)") ?? 0
    }

    func use(_ amount: Int, of name: String, in period: String, limit: Int) throws -> Bool {
        let total = try used(of: name, in: period) + amount
        if total <= limit { try run("REPLACE INTO usage VALUES (\(name), \(period), \(max(0, total)))") }
        return total <= limit
    }
}
