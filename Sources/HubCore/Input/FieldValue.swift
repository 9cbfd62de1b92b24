import Foundation

/// A value that is checked once, where it is made from text. Forms and JSON both come in this way.
public protocol FieldValue {
    init(_ input: String) throws
    init(json: JSON) throws
}

extension FieldValue {
    public init(json: JSON) throws {
        guard case .string(let text) = json else { throw Refusal(.wrongType(expected: "string")) }
        try self.init(text)
    }
}

/// One of a fixed list of words.
public protocol Choice: FieldValue, RawRepresentable<String>, CaseIterable, Hashable, Sendable {}

extension Choice {
    public init(_ input: String) throws {
        guard let choice = Self(rawValue: input) else { throw Refusal(.notOneOf(Self.allCases.map(\.rawValue))) }
        self = choice
    }
}

/// A value with a JSON type of its own, which a form sends as text.
extension JSON {
    func bool() throws -> Bool {
        switch self {
        case .bool(let value): value
        case .string("true"): true
        case .string("false"): false
        default: throw Refusal(.wrongType(expected: "boolean"))
        }
    }

    /// The digits of a number, whether it came as one or as text.
    var numeral: String? {
        switch self {
        case .string(let text): text
        case .number(let number): number.description
        default: nil
        }
    }
}

extension String: FieldValue {}

/// A time zone by its name in the IANA database, such as `Europe/Rome`.
public struct ZoneName: Hashable, Sendable, FieldValue {
    public let text: String
    public let zone: TimeZone

    public static let utc = ZoneName(text: "UTC", zone: .gmt)

    public init(_ input: String) throws {
        guard input.utf8.count < 64, !input.contains(".."), let zone = TimeZone(identifier: input) else {
            throw Refusal(.notATimeZone)
        }
        self.init(text: input, zone: zone)
    }

    private init(text: String, zone: TimeZone) {
        self.text = text
        self.zone = zone
    }
}
