internal import CSQLite

/// The current row of a query. It is valid only inside the closure that receives it.
public struct Row {
    let statement: Statement

    public subscript<Value: SQLConvertible>(name: String) -> Value {
        get throws {
            guard let index = statement.columnIndices[name] else { throw SQLError(message: "no column \(name)") }
            return try value(at: index)
        }
    }

    func value<Value: SQLConvertible>(at index: Int) throws -> Value {
        guard let value = Value(sqlValue: stored(at: Int32(index))) else {
            throw SQLError(message: "column \(statement.columnNames[index]) does not hold a \(Value.self)")
        }
        return value
    }

    public var values: [(name: String, value: SQLValue)] {
        statement.columnNames.enumerated().map { ($1, stored(at: Int32($0))) }
    }

    private func stored(at index: Int32) -> SQLValue {
        switch sqlite3_column_type(statement.handle, index) {
        case SQLITE_NULL: return .null
        case SQLITE_INTEGER: return .integer(Int(sqlite3_column_int64(statement.handle, index)))
        default:
            let start = sqlite3_column_text(statement.handle, index)
            let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement.handle, index)))
            return .text(String(decoding: bytes, as: UTF8.self))
        }
    }
}

public protocol RowDecodable {
    init(row: Row) throws
}

final class Statement {
    let handle: OpaquePointer
    let columnNames: [String]
    let columnIndices: [String: Int]

    init(handle: OpaquePointer) {
        self.handle = handle
        columnNames = (0..<sqlite3_column_count(handle)).map { String(cString: sqlite3_column_name(handle, $0)) }
        columnIndices = Dictionary(zip(columnNames, 0...)) { first, _ in first }
    }

    deinit { sqlite3_finalize(handle) }

    /// Answers with SQLite's result code.
    func bind(_ value: SQLValue, at index: Int32) -> Int32 {
        switch value {
        case .null: return sqlite3_bind_null(handle, index)
        case .integer(let number): return sqlite3_bind_int64(handle, index, Int64(number))
        case .text(let text):
            let copyIt = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
            return sqlite3_bind_text(handle, index, text, Int32(text.utf8.count), copyIt)
        }
    }
}
