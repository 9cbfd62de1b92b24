/// A column that changes from row to row by just the row's amount, and its fee. That proves what both columns are.
struct RunningBalance {
    let balance: ColumnProfile
    /// One column, or one for each direction.
    let amounts: [ColumnProfile]
    let fee: ColumnProfile?
    /// By the index of each entry that is borne out: whether its amount made the balance fall.
    private(set) var falls: [Int: Bool] = [:]
    /// The entries that have an amount, but left the balance as it was.
    private(set) var idle: Set<Int> = []
    private var matches: [Int] = []
    private var misses = 0

    /// The reading that the most rows bear out, with the fewest columns.
    static func best(balances: [ColumnProfile], amounts: [ColumnProfile], fees: [ColumnProfile]) -> RunningBalance? {
        let hasFigures = { (column: ColumnProfile) in column.content == .figures && !column.isZero }
        var best: RunningBalance?
        for balance in balances.filter(hasFigures).prefix(6) {
            let others = Array(amounts.filter { hasFigures($0) && $0.index != balance.index }.prefix(6))
            let pairs = others.flatMap { first in
                others.filter { $0.index > first.index && zip($0.sizes, first.sizes).allSatisfy { $0 == 0 || $1 == 0 } }
                    .map { [first, $0] }
            }
            let possibleFees: [ColumnProfile?] = fees.filter { hasFigures($0) && $0.index != balance.index }
            for fee in [nil] + possibleFees.prefix(4) {
                for moving in others.map({ [$0] }) + pairs where !moving.contains(where: { $0.index == fee?.index }) {
                    for candidate in readings(balance: balance, amounts: moving, fee: fee)
                    where candidate.isBorneOut && candidate.score > best?.score ?? .min {
                        best = candidate
                    }
                }
            }
        }
        return best
    }

    /// The newest row may come first or last, and on a card's debt a fee raises the balance.
    private static func readings(balance: ColumnProfile, amounts: [ColumnProfile], fee: ColumnProfile?)
        -> [RunningBalance]
    {
        [false, true].flatMap { isReversed in
            (fee == nil ? [true] : [true, false]).map {
                RunningBalance(balance: balance, amounts: amounts, fee: fee, isReversed: isReversed, feeLowers: $0)
            }
        }
    }

    private init(
        balance: ColumnProfile, amounts: [ColumnProfile], fee: ColumnProfile?, isReversed: Bool, feeLowers: Bool
    ) {
        self.balance = balance
        self.amounts = amounts
        self.fee = fee
        let sizes = amounts.map(\.sizes)
        let fees = fee?.sizes
        let filled = balance.numbers.enumerated().compactMap { index, number in
            number.map { (index: index, number: $0) }
        }
        let ordered = isReversed ? filled.reversed() : filled
        for (before, row) in zip(ordered, ordered.dropFirst()) {
            let size = sizes.reduce(0) { $0 + $1[row.index] }
            let charge = fees?[row.index] ?? 0
            let move = row.number - before.number + (feeLowers ? charge : -charge)
            if row.number == before.number {
                if size != 0 && size != charge { idle.insert(row.index) }
            } else if abs(move) == size {
                matches.append(row.index)
                if size != 0 { falls[row.index] = move < 0 }
            } else {
                misses += 1
            }
        }
        // A fee goes the way of spending, and is the smaller of the two.
        let isFeeLike = (feeLowers || !mostlyFalls) && (fees ?? []).reduce(0, &+) < sizes.joined().reduce(0, &+)
        if !isFeeLike { matches = [] }
    }

    /// No row moves it by anything but its amount.
    var isExact: Bool { misses == 0 }
    var mostlyFalls: Bool { falls.values.count { $0 } * 2 > falls.count }

    /// The share of a column's rows that made it fall.
    func falls(with column: ColumnProfile) -> Double {
        let sizes = column.sizes
        let own = falls.filter { sizes[$0.key] != 0 }.values
        return Double(own.count { $0 }) / Double(max(1, own.count))
    }

    /// Whether a column is shown not to move it.
    func leavesOut(_ column: ColumnProfile) -> Bool {
        let sizes = column.sizes
        return matches.contains { sizes[$0] != 0 }
    }

    private var score: Int { matches.count - misses - idle.count }

    private var isBorneOut: Bool {
        let isOpposed = amounts.count == 1 || abs(falls(with: amounts[0]) - falls(with: amounts[1])) > 0.9
        // With a fee to choose, one step fits too easily.
        let isEnough = matches.count > 1 ? score >= 0 : score == 1 && fee == nil
        return isEnough && isOpposed && (amounts + [fee].compactMap { $0 }).allSatisfy(leavesOut)
    }
}
