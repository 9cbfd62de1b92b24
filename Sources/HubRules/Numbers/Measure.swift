/// A kind of number that is not money. It is always above zero.
package struct Measure: Sendable {
    package static let quantity = Measure(decimals: 4, decimalsOfSum: 4, most: 1_000_000, fault: .notAQuantity)
    package static let rate = Measure(decimals: 20, decimalsOfSum: 12, most: 1_000_000_000, fault: .notARate)
    static let share = Measure(decimals: 4, decimalsOfSum: 4, most: 2_000_000_000, fault: .notAQuantity)
    static let percentage = Measure(decimals: 4, decimalsOfSum: 4, most: 100, fault: .percentagesDiffer)

    package let decimals: Int
    /// To which the result of a sum is rounded.
    package let decimalsOfSum: Int
    private let most: Int32
    private let fault: NumberFault

    /// Digits, with a point or a comma before the decimals.
    package func read(plain input: String) throws(NumberFault) -> FixedPoint {
        let text = String(decoding: input.utf8.filter { $0 != 32 }, as: UTF8.self)
        let parts = text.split(omittingEmptySubsequences: false) { $0 == "." || $0 == "," }
        let fraction = parts.count == 2 ? parts[1] : ""
        let couldGroup = (1...3).contains(parts[0].count) && parts[0].first != "0" && fraction.count == 3
        if couldGroup, text.contains(where: { $0 == "," }), (parts[0] + fraction).isDigits { throw .ambiguous }
        guard parts.count <= 2, let value = FixedPoint(whole: parts[0], fraction: fraction),
            value == value.rounded(decimals: decimals), value > .zero, value <= FixedPoint(most)
        else { throw fault }
        return value
    }

    /// As a person or a program writes it, sums included.
    package func read(_ input: String, in notation: Notation) throws(NumberFault) -> FixedPoint {
        try read(plain: notation.number(input, decimalsOfSum: decimalsOfSum)?.text ?? input)
    }
}
