import Foundation

/// Whole minor units of one currency.
public struct Money: Hashable, Sendable {
    public let minorUnits: Int
    public let currency: Currency

    public init(_ minorUnits: Int, _ currency: Currency) {
        self.minorUnits = minorUnits
        self.currency = currency
    }

    /// The exact form: "-1204.10", or "12800" in yen.
    public var text: String { text(decimalMark: ".") }

    public func text(decimalMark: Character) -> String {
        let (whole, fraction) = abs(minorUnits).quotientAndRemainder(dividingBy: currency.scale)
        let sign = minorUnits < 0 ? "-" : ""
        return currency.decimals == 0
            ? "\(sign)\(whole)" : "\(sign)\(whole)\(decimalMark)\(fraction.padded(to: currency.decimals))"
    }

    public var magnitude: Money { Money(abs(minorUnits), currency) }
    public var negated: Money { Money(-minorUnits, currency) }
    public var isNegative: Bool { minorUnits < 0 }

    /// A line's total, rounded half up.
    public func times(_ quantity: Quantity) throws -> Money {
        quantity == .one ? self : try Money(rounding: decimal * quantity.value, currency)
    }

    public func converted(at rate: Rate, into other: Currency) throws -> Money {
        try Money(rounding: decimal * rate.value, other)
    }

    /// Both are in one currency. A sum stops at 100,000 times the largest amount, so it cannot overflow.
    public static func + (left: Money, right: Money) -> Money {
        let most = Limit.minorUnits * 100_000
        return Money(max(-most, min(most, left.minorUnits + right.minorUnits)), left.currency)
    }

    public static func += (left: inout Money, right: Money) { left = left + right }
    public static func - (left: Money, right: Money) -> Money { left + right.negated }

    var decimal: Decimal { Decimal(minorUnits) / Decimal(currency.scale) }

    init(rounding amount: Decimal, _ currency: Currency) throws {
        let units = (amount * Decimal(currency.scale)).rounded(decimals: 0)
        guard abs(units) <= Decimal(Limit.minorUnits), let whole = Int(units.description) else {
            throw Refusal(.overLimit(.amount))
        }
        self.init(whole, currency)
    }
}
