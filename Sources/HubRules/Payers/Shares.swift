/// For whom something was paid, and in what proportion.
package struct Shares: Hashable, Sendable {
    /// By the payers' ids. With none, all payers share equally.
    package var weights: [String: FixedPoint]

    package init(_ weights: [String: FixedPoint] = [:]) { self.weights = weights }

    /// From "ID=2;ID=0.5". A share of nothing is left out.
    package init(_ text: String, notation: Notation) throws(NumberFault) {
        weights = [:]
        for pair in text.split(separator: ";").map({ $0.split(separator: "=", maxSplits: 1) }) where pair.count == 2 {
            let isNothing = pair[1].allSatisfy { "0., ".contains($0) }
            if !isNothing { weights[String(pair[0])] = try Measure.share.read(String(pair[1]), in: notation) }
        }
    }

    package static func weight(stored: String) throws(NumberFault) -> FixedPoint {
        try Measure.share.read(plain: stored)
    }

    package func text(decimalMark: Character = ".") -> String {
        let pairs = weights.map { "\($0)=\(String($1.text.map { $0 == "." ? decimalMark : $0 }))" }
        return pairs.sorted().joined(separator: ";")
    }

    /// Whether they are amounts that come to just that.
    package func addUp(to amount: Amount) -> Bool {
        weights.values.reduce(FixedPoint.zero) { $0.plus($1) ?? $0 } == FixedPoint(amount.magnitude.text())
    }

    /// One part for each of `payers`. Each is rounded down, and the odd minor units go one each to the first who share.
    package func parts(of whole: Amount, among payers: [String]) -> [Amount] {
        let step = Int128(UInt128.ten(to: FixedPoint.decimals - Measure.share.decimals))
        let named = payers.map { (weights[$0]?.units ?? 0) / step }
        let sizes = named.contains { $0 > 0 } ? named : payers.map { _ in 1 }
        let all = sizes.reduce(0, +)
        let size = whole.magnitude.units
        var units = sizes.map { Int64(Int128(size) * $0 / all) }
        for index in sizes.indices.filter({ sizes[$0] > 0 }).prefix(Int(size - units.reduce(0, +))) {
            units[index] += 1
        }
        return units.map { Amount(whole.isNegative ? -$0 : $0, whole.currency) }
    }
}
