/// An amount of what a habit counts, exact to four decimals.
package struct Portion: Hashable, Comparable, Sendable {
    package static let decimals = 4
    package static let zero = Portion(count: 0)
    package static let one = Portion(count: 1)
    /// Of a goal, or of one entry.
    package static let most = Portion(count: 100_000)

    private static let scale: Int64 = 10_000

    /// Ten-thousandths.
    package let units: Int64

    package init(units: Int64) { self.units = units }

    package init(count: Int) { units = Int64(count) * Self.scale }

    /// Reads what `text` writes. Nil for more than `most`, either side of zero.
    package init?(_ text: String) {
        guard let exact = FixedPoint(text), exact == exact.rounded(decimals: Self.decimals),
            let units = Int64(exactly: exact.units / Int128(UInt128.ten(to: FixedPoint.decimals - Self.decimals))),
            units.magnitude <= Self.most.units.magnitude
        else { return nil }
        self.units = units
    }

    package var exact: FixedPoint {
        let size = UInt128(units.magnitude) * UInt128.ten(to: FixedPoint.decimals - Self.decimals)
        return FixedPoint(size: size, isNegative: units < 0) ?? .zero
    }

    package var text: String { exact.text }
    package var isWhole: Bool { units.isMultiple(of: Self.scale) }
    /// To the nearest whole one.
    package var count: Int { Int(clamping: (units + units.signum() * Self.scale / 2) / Self.scale) }

    package static func + (left: Portion, right: Portion) -> Portion { Portion(units: left.units + right.units) }
    package static func < (left: Portion, right: Portion) -> Bool { left.units < right.units }
}
