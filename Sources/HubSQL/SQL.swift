/// A statement in which each interpolated value is a bound parameter, and each interpolated `SQL` is spliced in.
public struct SQL: ExpressibleByStringInterpolation, Sendable {
    public private(set) var text: String
    public private(set) var bindings: [SQLValue]

    public init(stringLiteral text: String) {
        self.text = text
        bindings = []
    }

    public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sql }

    /// The name of a table or column, quoted.
    public init(name: String) {
        self.init(
            stringLiteral: "\"\(name.utf8.contains(UInt8(ascii: "\"")) ? name.replacing("\"", with: "\"\"") : name)\"")
    }

    public init(joining parts: [SQL], with separator: StaticString = ", ") {
        text = parts.map(\.text).joined(separator: separator.description)
        bindings = parts.flatMap(\.bindings)
    }

    /// An INSERT of one row. The names are the program's own.
    public init(inserting values: [(name: String, value: SQLValue)], into table: SQL) {
        text = "INSERT INTO \(table.text) ("
        for (name, _) in values { text += name + "," }
        text.removeLast()
        text += ") VALUES (?" + String(repeating: ",?", count: values.count - 1) + ")"
        bindings = values.map(\.value)
    }

    public struct StringInterpolation: StringInterpolationProtocol {
        var sql: SQL = ""

        public init(literalCapacity: Int, interpolationCount: Int) {
            sql.text.reserveCapacity(literalCapacity + interpolationCount)
        }

        public mutating func appendLiteral(_ literal: String) { sql.text += literal }

        public mutating func appendInterpolation(_ value: some SQLConvertible) {
            sql.text += "?"
            sql.bindings.append(value.sqlValue)
        }

        /// Nil is NULL. Without this overload the compiler takes an optional in a literal for a slip.
        public mutating func appendInterpolation<Value: SQLConvertible>(_ value: Value?) {
            appendInterpolation(value.sqlValue)
        }

        public mutating func appendInterpolation(_ fragment: SQL) {
            sql.text += fragment.text
            sql.bindings += fragment.bindings
        }
    }
}
