import HubCore
import HubSQL

/// What a front answered to a request, kept so that the same request gets the same answer again.
public struct StoredAnswer: Sendable {
    public let actionID: Action.ID
    public let status: Int
    public let body: String
}

extension Workspace {
    /// Runs `work` unless this account has sent `key` before, however long ago.
    /// `fingerprint` stands for the whole request: another request with the same key is refused.
    public func once(key: String?, fingerprint: String, _ work: () throws -> (status: Int, body: String))
        throws -> StoredAnswer
    {
        if let key, let earlier = try answer(to: key, fingerprint: fingerprint) { return earlier }
        let (status, body) = try work()
        if let key {
            let projects = try consultedProjects.union(touchedProjects).filter { try role(in: $0) != nil }
            let values: Columns = [
                "account_id": account.id, "key": key, "fingerprint": fingerprint, "action_id": action.id,
                "project_ids": projects.map(\.text).joined(separator: " "), "status": status, "body": body,
            ]
            try sql.insert(values.values, into: "request_keys")
        }
        return StoredAnswer(actionID: action.id, status: status, body: body)
    }

    private func answer(to key: String, fingerprint: String) throws -> StoredAnswer? {
        try sql.all("SELECT * FROM request_keys WHERE account_id = \(account.id) AND key = \(key)") { row in
            guard try row["fingerprint"] == fingerprint else { throw Refusal(.keyReused) }
            for project in try (row["project_ids"] as String).split(separator: " ") {
                try require(.view, in: Project.ID(stored: String(project)))
            }
            return try StoredAnswer(actionID: row["action_id"], status: row["status"], body: row["body"])
        }.first
    }
}
