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
    public var isNegative: Bool { minorUnits < 0 }
}
