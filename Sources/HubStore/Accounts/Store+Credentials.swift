import Foundation
import HubCore
import HubSQL

/// A browser's session or an API token. Only the hash of its secret is stored.
public struct Credential: Identifiable, Sendable {
    public enum Kind: String, Choice, SQLConvertible {
        case session, token
    }

    public let id: Identifier<Credential>
    public let name: Title?
    public let createdAt: Date

    /// How long a session lasts after it was last renewed.
    public static let sessionDays = 365
}

extension Store {
    public func addCredential(_ kind: Credential.Kind, named name: Title?, secretHash: String, for account: Account.ID)
        throws
    {
        let now = clock()
        let values: Columns = [
            "id": Credential.ID(), "account_id": account, "kind": kind, "name": name, "secret_hash": secretHash,
            "created_at": now, "expires_at": kind == .session ? now.adding(days: Credential.sessionDays) : nil,
        ]
        try database.write { try $0.insert(values.values, into: "credentials") }
    }

    public func account(with kind: Credential.Kind, secretHash: String) throws -> Account? {
        try database.read { sql in
            try sql.first(
                """
                SELECT accounts.* FROM credentials JOIN accounts ON accounts.id = account_id
                WHERE secret_hash = \(secretHash) AND kind = \(kind) AND (expires_at IS NULL OR expires_at > \(clock()))
                """)
        }
    }

    public func removeCredential(secretHash: String) throws {
        try database.write { try $0.run("DELETE FROM credentials WHERE secret_hash = \(secretHash)") }
    }
}

extension Workspace {
    public func tokens() throws -> [Credential] {
        try sql.all("SELECT * FROM credentials WHERE \(myTokens) ORDER BY rowid") {
            try Credential(id: $0["id"], name: $0["name"], createdAt: $0["created_at"])
        }
    }

    public func revokeToken(_ id: Credential.ID) throws {
        let removed: String? = try sql.value("DELETE FROM credentials WHERE id = \(id) AND \(myTokens) RETURNING id")
        guard removed != nil else { throw Refusal(.missing) }
    }

    private var myTokens: SQL { "account_id = \(account.id) AND kind = \(Credential.Kind.token)" }
}
