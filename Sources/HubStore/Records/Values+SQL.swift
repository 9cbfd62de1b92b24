import Foundation
import HubCore
import HubSQL

/// A value that is stored as its text.
public protocol StoredAsText: SQLConvertible, FieldValue {
    var text: String { get }
}

extension StoredAsText {
    public var sqlValue: SQLValue { .text(text) }

    public init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue), let value = try? Self(text) else { return nil }
        self = value
    }
}

extension Choice where Self: SQLConvertible {
    public var sqlValue: SQLValue { .text(rawValue) }

    public init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        self.init(rawValue: text)
    }
}

extension Day: StoredAsText {}
extension TimeOfDay: StoredAsText {}
extension Emoji: StoredAsText {}
extension WebLink: StoredAsText {}
extension ZoneName: StoredAsText {}
extension Quantity: StoredAsText {}
extension Rate: StoredAsText {}
extension PhoneNumber: StoredAsText {}
extension EmailAddress: StoredAsText {}
extension Tint: SQLConvertible {}
extension Weekday: SQLConvertible {}

extension Currency: StoredAsText {
    public var text: String { code }
}

extension Identifier: SQLConvertible {
    public var sqlValue: SQLValue { .text(text) }

    public init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        self.init(stored: text)
    }
}

extension Title: SQLConvertible {
    public var sqlValue: SQLValue { .text(text) }

    public init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        self.init(stored: text)
    }
}

extension UploadHash: SQLConvertible {
    public var sqlValue: SQLValue { .text(text) }

    public init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        self.init(stored: text)
    }
}

/// Milliseconds since 1970.
extension Date: SQLConvertible {
    public var sqlValue: SQLValue { .integer(Int((timeIntervalSince1970 * 1000).rounded())) }

    public init?(sqlValue: SQLValue) {
        guard let milliseconds = Int(sqlValue: sqlValue) else { return nil }
        self.init(timeIntervalSince1970: Double(milliseconds) / 1000)
    }
}

extension Row {
    var stamps: Stamps {
        get throws {
            var stamps = Stamps()
            stamps.created = try self["created_at"]
            stamps.modified = try self["modified_at"]
            stamps.deleted = try self["deleted_at"]
            return stamps
        }
    }

    func money(_ amount: String, in currency: String) throws -> Money? {
        try (self[amount] as Int?).map { Money($0, try self[currency]) }
    }
}

extension Date {
    func adding(days: Int) -> Date { addingTimeInterval(Double(days) * 86_400) }
}
