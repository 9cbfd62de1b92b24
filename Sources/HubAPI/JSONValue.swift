import Foundation
import HubCore
import HubStore

/// A value as the API writes it, and the schema that it then has.
protocol JSONValue: SendableMetatype {
    static var schema: Schema { get }
    var json: JSON { get }
}

extension JSONValue where Self: Choice {
    static var schema: Schema { .choice(Self.self) }
    var json: JSON { .string(rawValue) }
}

/// A value that is written as its text.
protocol JSONText: JSONValue {
    var text: String { get }
}

extension JSONText {
    var json: JSON { .string(text) }
}

extension Identifier: JSONText { static var schema: Schema { .id } }
extension Title: JSONText { static var schema: Schema { .title } }
extension Day: JSONText { static var schema: Schema { .day } }
extension TimeOfDay: JSONText { static var schema: Schema { .time } }
extension Money: JSONText { static var schema: Schema { .amount } }
extension Currency: JSONText { static var schema: Schema { .currency } }
extension Emoji: JSONText { static var schema: Schema { .string } }
extension WebLink: JSONText { static var schema: Schema { .string } }
extension ZoneName: JSONText { static var schema: Schema { .string } }
extension Tint: JSONValue {}
extension RecordKind: JSONValue {}

extension String: JSONValue {
    static var schema: Schema { .string }
    var json: JSON { .string(self) }
}

extension Int: JSONValue {
    static var schema: Schema { .integer }
    var json: JSON { .number(Decimal(self)) }
}

extension Bool: JSONValue {
    static var schema: Schema { .boolean }
    var json: JSON { .bool(self) }
}

extension Date: JSONValue {
    static var schema: Schema { .instant }
    var json: JSON { .string(ISO8601Format()) }
}

extension Optional: JSONValue where Wrapped: JSONValue {
    static var schema: Schema { Wrapped.schema.orNull }
    var json: JSON { self?.json ?? .null }
}

extension Array: JSONValue where Element: JSONValue {
    static var schema: Schema { .array(of: Element.schema) }
    var json: JSON { .array(map(\.json)) }
}
