import Foundation

extension Day: TextFieldType { package static var schema: Schema { .day } }
extension TimeOfDay: TextFieldType { package static var schema: Schema { .time } }
extension Rate: TextFieldType { package static var schema: Schema { .figure } }
extension Emoji: TextFieldType { package static var schema: Schema { .string } }
extension WebLink: TextFieldType { package static var schema: Schema { .string } }
extension ZoneName: TextFieldType { package static var schema: Schema { .string } }
extension RepeatRule: TextFieldType { package static var schema: Schema { .string } }
extension PhoneNumber: TextFieldType { package static var schema: Schema { .string } }
extension EmailAddress: TextFieldType { package static var schema: Schema { .string } }

extension Quantity: TextFieldType {
    package static var schema: Schema { .figure }

    /// Nobody can type a quantity of nothing, but a cost per guest has it while nobody is expected.
    package init?(storedValue: StoredValue) {
        guard case .text(let text) = storedValue, let read = text == "0" ? Quantity(exact: .zero) : try? Quantity(text)
        else { return nil }
        self = read
    }
}

extension Currency: FieldType {
    package static var schema: Schema { .currency }
    package var json: JSON { .string(code) }
    package var storedValue: StoredValue { .text(code) }

    package init?(storedValue: StoredValue) {
        guard case .text(let code) = storedValue else { return nil }
        try? self.init(code)
    }
}

extension Identifier: TextFieldType, FieldType, JSONValue {
    package static var schema: Schema { .id }
    package static var role: Column.Role { Owner.self == Account.self ? .account : .record }

    package init?(storedValue: StoredValue) {
        guard case .text(let text) = storedValue else { return nil }
        self.init(stored: text)
    }
}

extension UploadHash: TextFieldType {
    package static var schema: Schema { .string }
    package static var role: Column.Role { .upload }

    /// A file is sent as a file, and never named by its hash.
    package init(input: JSON) throws { throw Refusal(.unknownField) }

    package init?(storedValue: StoredValue) {
        guard case .text(let text) = storedValue else { return nil }
        self.init(stored: text)
    }
}

extension Title: TextFieldType {
    package static var schema: Schema { .title }
    package static var role: Column.Role { .title }

    package init?(storedValue: StoredValue) {
        guard case .text(let text) = storedValue else { return nil }
        self.init(stored: text)
    }

    package static func mending(_ stored: StoredValue) throws -> StoredValue {
        guard case .text(let text) = stored else { throw Refusal(.wrongType(expected: "string")) }
        let title = (try? Title(text)) ?? Title(shortening: text) ?? .untitled
        return title.storedValue
    }
}

extension Platform: TextFieldType {
    package static var schema: Schema {
        Schema.string.noting("`\(known.map(\.text).joined(separator: "`, `"))`, or a name of your own.")
    }

    package init?(storedValue: StoredValue) {
        guard case .text(let text) = storedValue else { return nil }
        self.init(stored: text)
    }

    package static func mending(_ stored: StoredValue) throws -> StoredValue {
        guard case .text(let text) = stored else { throw Refusal(.notAPlatform) }
        return Platform(nearest: text).storedValue
    }
}

/// Text of several paragraphs.
extension String: FieldType {
    package static var schema: Schema { .string }
    package static var blank: String? { "" }
    package static var role: Column.Role { .longText }
    package var json: JSON { .string(self) }
    package var storedValue: StoredValue { .text(self) }

    package init(input: JSON) throws { self = try TextEdit(input == .null ? "" : String(json: input)).text }

    package init?(storedValue: StoredValue) {
        guard case .text(let text) = storedValue else { return nil }
        self = text
    }

    package static func mending(_ stored: StoredValue) throws -> StoredValue {
        guard case .text(let text) = stored else { throw Refusal(.wrongType(expected: "string")) }
        return .text(try TextEdit(text.cut(toBytes: Limit.textBytes)).text)
    }

    /// It ends between two code points.
    package func cut(toBytes count: Int) -> String {
        guard var end = utf8.index(startIndex, offsetBy: count, limitedBy: endIndex) else { return self }
        while end.samePosition(in: unicodeScalars) == nil { end = utf8.index(before: end) }
        return String(unicodeScalars[..<end])
    }
}

extension Int: FieldType {
    package static var schema: Schema { .integer }
    package var json: JSON { .number(Decimal(self)) }
    package var storedValue: StoredValue { .integer(self) }

    package init(input: JSON) throws {
        guard let number = input.numeral.flatMap({ Int($0) }) else { throw Refusal(.wrongType(expected: "integer")) }
        self = number
    }

    package init?(storedValue: StoredValue) {
        guard case .integer(let number) = storedValue else { return nil }
        self = number
    }
}

extension Bool: FieldType {
    package static var schema: Schema { .boolean }
    package var json: JSON { .bool(self) }
    package var storedValue: StoredValue { .integer(self ? 1 : 0) }

    package init(input: JSON) throws { self = try input.bool() }

    package init?(storedValue: StoredValue) {
        guard case .integer(let number) = storedValue else { return nil }
        self = number != 0
    }
}

/// Stored as milliseconds since 1970.
extension Date: FieldType {
    private static let lastMillisecond = 253_402_214_400_000

    package static var schema: Schema { .instant }
    package var json: JSON { .string(ISO8601Format()) }
    package var storedValue: StoredValue { .integer(Int((timeIntervalSince1970 * 1_000).rounded())) }

    package init(input: JSON) throws {
        guard let date = try? Date(String(json: input), strategy: .iso8601) else {
            throw Refusal(.wrongType(expected: "date-time"))
        }
        self = date
    }

    package init?(storedValue: StoredValue) {
        guard case .integer(let milliseconds) = storedValue else { return nil }
        self.init(timeIntervalSince1970: Double(milliseconds) / 1_000)
    }

    package static func mending(_ stored: StoredValue) throws -> StoredValue {
        try Column.clamping(stored, to: 0...lastMillisecond)
    }
}
