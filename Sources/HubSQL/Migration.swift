/// One step from an empty file to today's schema. Its number is stored as SQLite's `user_version`.
public struct Migration: Sendable {
    let version: Int
    let name: String
    let sql: String

    public init(_ version: Int, _ name: String, sql: String) {
        self.version = version
        self.name = name
        self.sql = sql
    }
}

/// The file was written by a later release than this one.
public struct NewerSchemaError: Error, Equatable {
    public let found: Int
    public let supported: Int
}

extension Connection {
    var schemaVersion: Int { get throws { try value("PRAGMA user_version") ?? 0 } }

    func migrate(through migrations: [Migration]) throws {
        let current = try schemaVersion
        for migration in migrations where migration.version > current {
            do { try run(script: "\(migration.sql); PRAGMA user_version = \(migration.version)") } catch {
                throw SQLError(message: "migration \(migration.version) (\(migration.name)) failed: \(error)")
            }
        }
    }
}
