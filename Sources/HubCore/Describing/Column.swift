/// One column of a table, and what it may hold.
package struct Column: Sendable {
    package enum Role: Sendable {
        case plain, title, longText
        /// The id of a record, an account or an uploaded file, which means another thing on another server.
        case record, account, upload
    }

    package let name: String
    package let role: Role
    /// It follows from the record's other columns, and is only there to be queried.
    package var isDerived = false
    /// The nearest thing to a stored value that a form would accept. It throws if there is none.
    package let mend: @Sendable (StoredValue) throws -> StoredValue

    package init<Value: FieldType>(_ name: String, _: Value.Type) {
        self.name = name
        role = Value.role
        mend = { try Value.mending($0) }
    }

    /// A whole number, or nothing.
    package init(_ name: String, in range: ClosedRange<Int>) {
        self.init(name) { $0 == .null ? .null : try Column.clamping($0, to: range) }
    }

    package init(_ name: String, mend: @escaping @Sendable (StoredValue) throws -> StoredValue) {
        self.name = name
        self.mend = mend
        role = .plain
    }

    /// Text in a form of its own, or nothing.
    package init(_ name: String, mendingText mend: @escaping @Sendable (String) throws -> String) {
        self.init(name) { stored in
            switch stored {
            case .null: .null
            case .text(let text): .text(try mend(text))
            case .integer: throw Refusal(.wrongType(expected: "string"))
            }
        }
    }

    static func clamping(_ stored: StoredValue, to range: ClosedRange<Int>) throws -> StoredValue {
        guard case .integer(let number) = stored else { throw Refusal(.wrongType(expected: "integer")) }
        return .integer(number.clamped(to: range))
    }
}

/// A row's values, by the names of their columns.
package struct StoredRow {
    package struct Unreadable: Error, CustomStringConvertible {
        package let column: String

        package init(column: String) { self.column = column }

        package var description: String { "column \(column) does not hold what it should" }
    }

    let value: (String) throws -> StoredValue

    package init(_ value: @escaping (String) throws -> StoredValue) { self.value = value }

    package subscript<Value: FieldType>(column: String) -> Value {
        get throws { try Value(value(column), in: column) }
    }
}

extension FieldType {
    init(_ stored: StoredValue, in column: String) throws {
        guard let found = Self(storedValue: stored) else { throw StoredRow.Unreadable(column: column) }
        self = found
    }
}

extension Int {
    package func clamped(to range: ClosedRange<Int>) -> Int {
        Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
    }
}
