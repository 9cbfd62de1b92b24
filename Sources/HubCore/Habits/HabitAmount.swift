import HubRules

/// An amount of what a habit counts, such as 2.5.
public struct HabitAmount: Hashable, Sendable, FieldValue {
    package let portion: Portion

    public init(_ input: String) throws {
        guard let portion = Portion(input) else { throw Refusal(.notAQuantity) }
        self.portion = portion
    }

    public init(json: JSON) throws { try self.init(json.numeral ?? "") }

    /// The `amount` of a request, or else its `count`, or else one.
    package init(ofEntry fields: Fields) throws {
        let count = try fields.integer("count", in: HabitEntry.counts) ?? 1
        self = try fields.optional("amount") ?? HabitAmount(Portion(count: count))
    }

    package init(_ portion: Portion) { self.portion = portion }

    public var text: String { portion.text }
}

/// It is stored in ten-thousandths, so that SQL can add it up.
extension HabitAmount: FieldType, WrittenNumber {
    static var decimalsOfSum: Int? { Portion.decimals }
    package static var schema: Schema { .figure }
    package var json: JSON { .string(text) }
    package var storedValue: StoredValue { .integer(Int(portion.units)) }

    package init?(storedValue: StoredValue) {
        guard case .integer(let units) = storedValue else { return nil }
        self.init(Portion(units: Int64(units)))
    }

    package static func mending(_ stored: StoredValue) throws -> StoredValue {
        try Column.clamping(stored, to: -Int(Portion.most.units)...Int(Portion.most.units))
    }
}
