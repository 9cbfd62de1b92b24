import HubRules

/// More than none, and no more than a week has.
public struct WeeklyHours: Hashable, Sendable, FieldValue {
    package let portion: Portion

    public init(_ input: String) throws {
        guard let portion = Portion(input), portion > .zero, portion <= WayOut.mostHoursPerWeek else {
            throw Refusal(.notWeeklyHours)
        }
        self.portion = portion
    }

    public init(json: JSON) throws { try self.init(json.numeral ?? "") }

    public var text: String { portion.text }
}

extension WeeklyHours: TextFieldType, WrittenNumber {
    static var decimalsOfSum: Int? { Portion.decimals }
    package static var schema: Schema { .figure }
}
