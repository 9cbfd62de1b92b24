import HubCore
import HubSQL

/// Where one browser takes pushes, and the keys to encrypt them with. It ends with that browser's session.
public struct PushSubscription: Identifiable, Sendable {
    public var id = Identifier<PushSubscription>()
    public let accountID: Account.ID
    public let endpoint: WebLink
    /// Both in base64url.
    public let publicKey: String
    public let secret: String
    /// The address by which that browser reaches this server.
    public let origin: String

    public init(accountID: Account.ID, endpoint: WebLink, publicKey: String, secret: String, origin: String) {
        self.accountID = accountID
        self.endpoint = endpoint
        self.publicKey = publicKey
        self.secret = secret
        self.origin = origin
    }
}

extension Store {
    /// A browser sends its subscription at each launch, so one that is known changes nothing.
    public func subscribe(_ new: PushSubscription, sessionHash: String) throws {
        try database.write { sql in
            let session: String = try sql.value("SELECT id FROM credentials WHERE secret_hash = \(sessionHash)")
                .orMissing()
            let same: SQL =
                "credential_id = \(session) AND endpoint = \(new.endpoint) AND public_key = \(new.publicKey) AND secret = \(new.secret)"
            guard try !sql.exists("SELECT 1 FROM push_subscriptions WHERE \(same)") else { return }
            try sql.run(
                """
                REPLACE INTO push_subscriptions (id, account_id, credential_id, endpoint, public_key, secret, origin)
                VALUES (\(new.id), \(new.accountID), \(session), \(new.endpoint), \(new.publicKey), \(new.secret), \(new.origin))
                """)
        }
    }

    public func subscription(_ id: PushSubscription.ID) throws -> PushSubscription? {
        try database.read { sql in
            try sql.all("SELECT * FROM push_subscriptions WHERE id = \(id)") {
                var found = try PushSubscription(
                    accountID: $0["account_id"], endpoint: $0["endpoint"], publicKey: $0["public_key"],
                    secret: $0["secret"], origin: $0["origin"])
                found.id = id
                return found
            }.first
        }
    }

    public func unsubscribe(_ id: PushSubscription.ID) throws {
        try database.write { try $0.run("DELETE FROM push_subscriptions WHERE id = \(id)") }
    }

    /// Why the push service refused the last push, or nil if it took it.
    public func setFailure(_ reason: String?, of id: PushSubscription.ID) throws {
        try database.write {
            try $0.run(
                "UPDATE push_subscriptions SET failure = \(reason) WHERE id = \(id) AND failure IS NOT \(reason)")
        }
    }
}
