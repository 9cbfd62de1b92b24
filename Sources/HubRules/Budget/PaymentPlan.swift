/// How one cost is to be paid in parts.
package struct PaymentPlan: Sendable {
    package enum Split: String, Sendable {
        case equal, percent, amount
    }

    package static let counts = 2...60

    private let split: Split
    /// A share is a percentage or an amount. Parts without one share the rest equally.
    let parts: [(share: String?, dating: Dating)]
    private let notation: Notation

    package init(split: Split, parts: [(share: String?, dating: Dating)], notation: Notation) {
        self.split = split
        self.parts = parts
        self.notation = notation
    }

    /// One amount for each part. They add up to `whole`, and odd minor units go to those that are due first.
    package func amounts(of whole: Amount, target: CivilDay?) throws(FieldFault) -> [Amount] {
        guard !whole.isNegative else { throw FieldFault(.negative, in: "amount") }
        // Shares are whole numbers: minor units, or millionths of the whole.
        let all = split == .amount ? whole.units : 1_000_000
        let shares = try FieldFault.naming("parts") { () throws(NumberFault) in
            try parts.map { part throws(NumberFault) in try share(part.share, in: whole.currency) }
        }
        let rest = all - shares.reduce(0) { $0 + ($1 ?? 0) }
        let open = Int64(shares.count { $0 == nil })
        guard open == 0 ? rest == 0 : rest >= 0 else {
            throw FieldFault(split == .amount ? .partsDiffer(from: whole) : .percentagesDiffer, in: "parts")
        }
        let exact = shares.map { Int128(whole.units) * Int128($0.map { $0 * max(open, 1) } ?? rest) }
        let divisor = Int128(max(all, 1) * max(open, 1))
        var units = exact.map { Int64($0 / divisor) }

        let due = parts.map { _, dating in
            dating.daysBeforeTarget.map { (target?.number ?? 1 << 30) - $0 } ?? dating.day?.number ?? .max
        }
        // An amount that was typed is never altered.
        let takers = parts.indices.filter { split != .amount || shares[$0] == nil }.sorted { due[$0] < due[$1] }
        for index in takers.prefix(Int(whole.units - units.reduce(0, +))) { units[index] += 1 }
        return units.map { Amount($0, whole.currency) }
    }

    /// The expenses that take the place of `whole`. A part that comes to nothing is left out.
    package func payments(of whole: Spending, target: CivilDay?) throws(FieldFault) -> [(Spending, Dating)] {
        let lines = try zip(parts, amounts(of: whole.amount, target: target)).filter {
            !$1.isZero || whole.amount.isZero
        }
        let quantities = whole.quantity?.divided(into: lines.count)
        return lines.enumerated().map { index, line in
            var dating = line.0.dating
            if dating.day != nil { dating.daysBeforeTarget = nil }
            dating.follow(target: target)
            let spending = Spending(
                amount: line.1, quantity: quantities?[index], frozenRate: whole.frozenRate, state: whole.state,
                isPart: whole.isPart)
            return (spending, dating)
        }
    }

    private func share(_ text: String?, in currency: CurrencyUnit) throws(NumberFault) -> Int64? {
        guard split != .equal, let text else { return nil }
        if split == .amount { return try WrittenAmount(text, notation: notation).nonNegativeAmount(in: currency).units }
        let percent = try Measure.percentage.read(text.filter { $0 != "%" }, in: notation)
        return try Amount(10_000, currency).times(percent).units
    }
}
