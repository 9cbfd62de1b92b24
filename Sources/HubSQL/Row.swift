internal import CSQLite

/// The current row of a query. It is valid only inside the closure that receives it.
public struct Row {
    let statement: Statement
    /// See `Connection.withheld`.
    package let withheld: Set<String>

    /// Inlined, so that each use is compiled for its own type. Looking types up while running cost a tenth of a page.
    @inlinable public subscript<Value: SQLConvertible>(name: String) -> Value {
        get throws {
            guard let value = Value(sqlValue: try stored(in: name)) else { throw mismatch(in: name, Value.self) }
            return value
        }
    }

    public var values: [(name: String, value: SQLValue)] {
        statement.columnNames.enumerated().map { ($1, stored(at: Int32($0))) }
    }

    @usableFromInline func stored(in name: String) throws -> SQLValue {
        guard let index = statement.index(of: name) else { throw SQLError(message: "no column \(name)") }
        return stored(at: Int32(index))
    }

    @usableFromInline func mismatch(in name: String, _ type: Any.Type) -> SQLError {
        SQLError(message: "column \(name) does not hold a \(type)")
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
    /// The columns asked for so far. Rows are read in the same order each time, so the next is nearly always the one wanted.
    private var asked: [(name: String, index: Int)] = []
    private var next = 0

    init(handle: OpaquePointer) {
        self.handle = handle
        columnNames = (0..<sqlite3_column_count(handle)).map { String(cString: sqlite3_column_name(handle, $0)) }
    }

    func index(of name: String) -> Int? {
        if next == asked.count || asked[next].name != name {
            next = asked.firstIndex { $0.name == name } ?? asked.count
        }
        if next == asked.count {
            guard let index = columnNames.firstIndex(of: name) else { return nil }
            asked.append((name, index))
        }
        next += 1
        return asked[next - 1].index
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
