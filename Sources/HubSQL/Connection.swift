internal import CSQLite
import Foundation

public struct SQLError: Error, CustomStringConvertible {
    public var code: Int32 = 1
    public let message: String

    public var description: String { message }
    public var isConstraintViolation: Bool { code == SQLITE_CONSTRAINT }
    public var isDiskFull: Bool { code == SQLITE_FULL }
    public var isDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }

    package var isBusy: Bool { code == SQLITE_BUSY }

    static let busy = SQLError(code: SQLITE_BUSY, message: "another write is taking long")

    public static func damage(_ message: String) -> SQLError { SQLError(code: SQLITE_CORRUPT, message: message) }
}

/// One connection to SQLite, used by one thread at a time. It keeps the statements that it has prepared.
public final class Connection {
    private let handle: OpaquePointer?
    private var statements: [String: Statement] = [:]
    /// It goes with each row to whatever decodes it, and names what the present reader is not to see whole.
    package var withheld: Set<String> = []

    init(path: String) throws {
        var handle: OpaquePointer?
        let code = sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nil)
        self.handle = handle
        try check(code)
        sqlite3_busy_timeout(handle, 10_000)
    }

    deinit {
        statements.removeAll()
        sqlite3_close_v2(handle)
    }

    public var lastInsertedRowID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// Runs several statements that take no values.
    public func run(script: String) throws { try check(sqlite3_exec(handle, script, nil, nil, nil)) }

    public func run(_ sql: SQL) throws { _ = try all(sql) { _ in } }

    public func all<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> [Value] {
        // A statement leaves the cache while it runs, so that `decode` may run the same query.
        let statement = try statements.removeValue(forKey: sql.text) ?? prepare(sql.text)
        defer {
            sqlite3_reset(statement.handle)
            sqlite3_clear_bindings(statement.handle)
            if statements.count >= 200 { statements.removeAll() }
            statements[sql.text] = statement
        }
        for (index, value) in zip(Int32(1)..., sql.bindings) { try check(statement.bind(value, at: index)) }
        var results: [Value] = []
        while true {
            let code = sqlite3_step(statement.handle)
            if code == SQLITE_DONE { return results }
            if code != SQLITE_ROW { try check(code) }
            results.append(try decode(Row(statement: statement, withheld: withheld)))
        }
    }

    public func all<Value: RowDecodable>(_ sql: SQL) throws -> [Value] { try all(sql, Value.init(row:)) }

    public func first<Value: RowDecodable>(_ sql: SQL) throws -> Value? { try all(sql, Value.init(row:)).first }

    /// The first column of each row.
    public func column<Value: SQLConvertible>(_ sql: SQL) throws -> [Value] {
        try all(sql) { row -> Value in try row[row.statement.columnNames[0]] }
    }

    /// The first column of the first row. Nil when there is no row, or the value is NULL.
    public func value<Value: SQLConvertible>(_ sql: SQL) throws -> Value? { try (column(sql) as [Value?]).first ?? nil }

    public func exists(_ sql: SQL) throws -> Bool { try value("SELECT EXISTS (\(sql))") == true }

    /// For work that writes to many pages, and would otherwise write and read each of them many times.
    public func withLargeCache<Result>(_ work: () throws -> Result) throws -> Result {
        let size: Int = try value("PRAGMA cache_size") ?? 0
        let limit = sqlite3_soft_heap_limit64(0)
        defer {
            try? run(script: "PRAGMA cache_size = \(size); PRAGMA shrink_memory")
            sqlite3_soft_heap_limit64(limit)
        }
        try run(script: "PRAGMA cache_size = -20480")
        return try work()
    }

    func transaction<Result>(_ begin: SQL, _ work: (Connection) throws -> Result) throws -> Result {
        try run(begin)
        do {
            let result = try work(self)
            try run("COMMIT")
            return result
        } catch {
            // After some errors SQLite has already rolled back.
            if sqlite3_get_autocommit(handle) == 0 { try run("ROLLBACK") }
            throw error
        }
    }

    private func prepare(_ text: String) throws -> Statement {
        var prepared: OpaquePointer?
        try check(sqlite3_prepare_v3(handle, text, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &prepared, nil))
        guard let prepared else { throw SQLError(message: "empty statement") }
        return Statement(handle: prepared)
    }

    private func check(_ code: Int32) throws {
        guard code != SQLITE_OK else { return }
        // SQLite says "full" only when a write is cut short, and not when a file cannot be made or grown.
        let isFull =
            [SQLITE_IOERR, SQLITE_CANTOPEN].contains(code) && [ENOSPC, EDQUOT].contains(sqlite3_system_errno(handle))
        throw SQLError(
            code: isFull ? SQLITE_FULL : code,
            message: String(cString: isFull ? sqlite3_errstr(SQLITE_FULL) : sqlite3_errmsg(handle)))
    }
}
