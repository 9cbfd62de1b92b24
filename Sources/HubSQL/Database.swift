import Foundation

/// A SQLite file with one writer and any number of readers. A write is on disk before `write` returns.
public final class Database: @unchecked Sendable {
    private let path: String
    private let writer: Connection
    private let writerLock = NSLock()
    private var idleReaders: [Connection] = []
    private let readersLock = NSLock()

    /// Opens or makes the file, and brings it up to the last of `migrations`.
    public init(path: String, migrations: [Migration]) throws {
        self.path = path
        writer = try Connection(path: path)
        try writer.refuseVersion(after: migrations)
        try writer.run(
            script: """
                PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                PRAGMA cache_size = -1024; PRAGMA soft_heap_limit = 3000000; PRAGMA journal_size_limit = 16777216;
                """)
        try write { try $0.migrate(through: migrations) }
    }

    /// Runs `work` on one unchanging view of the data.
    public func read<Result>(_ work: (Connection) throws -> Result) throws -> Result {
        let reader = try readersLock.withLock { idleReaders.popLast() } ?? openReader()
        defer { readersLock.withLock { idleReaders.append(reader) } }
        return try reader.transaction("BEGIN", work)
    }

    /// Runs `work` as one transaction, which is rolled back if it throws.
    public func write<Result>(_ work: (Connection) throws -> Result) throws -> Result {
        try writerLock.withLock { try writer.transaction("BEGIN IMMEDIATE", work) }
    }

    private func openReader() throws -> Connection {
        let reader = try Connection(path: path)
        try reader.run(script: "PRAGMA query_only = ON; PRAGMA cache_size = -1280")
        return reader
    }
}
