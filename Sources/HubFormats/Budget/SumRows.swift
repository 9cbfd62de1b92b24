/// Finds the rows whose amounts are sums of the others: totals, subtotals, and a statement's balances. It knows no words.
struct SumRows {
    /// Money that went out is positive.
    let amounts: [Int]
    /// On top of each amount. A balance has them, and a turnover may.
    let fees: [Int]
    /// Only a statement has an opening and a closing balance.
    let isStatement: Bool

    var indices: Set<Int> {
        let fromAbove = Self.subtotals(in: amounts)
        let fromBelow = Self.subtotals(in: amounts.reversed())
        // Headings with the sum of what is under them are believed only if they cover all the rows.
        let headings = fromBelow.contains(amounts.count - 1) ? fromBelow.map { amounts.count - 1 - $0 } : []
        return Set(fromAbove + headings + frame).filter { amounts[$0] != 0 }
    }

    /// Whether these rows are a balance that is written now and then, among the others.
    func isBalance(_ rows: [Int]) -> Bool {
        isStatement && rows.count > 2
            && zip(rows, rows.dropFirst()).allSatisfy { first, second in
                let between = net(of: first + 1..<second)
                return between != 0 && Self.differ(amounts[first], amounts[second], by: between)
            }
    }

    private func net(of rows: Range<Int>) -> Int { abs(rows.reduce(0) { $0 &+ amounts[$1] &+ fees[$1] }) }

    private static func subtotals(in amounts: [Int]) -> [Int] {
        var found: [Int] = []
        var part = (sum: 0, count: 0)
        var whole = 0
        for (index, amount) in amounts.enumerated() where amount != 0 {
            let closesPart = abs(amount) == abs(part.sum) && part.count > (found.isEmpty ? 1 : 0)
            if closesPart || (!found.isEmpty && abs(amount) == abs(whole)) {
                found.append(index)
                part = (0, 0)
            } else {
                part = (part.sum &+ amount, part.count + 1)
                whole &+= amount
            }
        }
        return found
    }

    /// The first and last rows, where each is a turnover of the rows between, or two are the balances before and after them.
    private var frame: [Int] {
        var found: [Int] = []
        for head in 0...4 {
            for tail in 0...4 where head + tail > 0 && head + tail <= 5 && head + tail < amounts.count {
                let core = head..<amounts.count - tail
                let outer = Array(0..<head) + (amounts.count - tail..<amounts.count)
                let groups = [Array(core), core.filter { amounts[$0] > 0 }, core.filter { amounts[$0] < 0 }].map {
                    rows in
                    (
                        count: rows.count, sum: rows.reduce(0) { $0 &+ amounts[$1] },
                        fees: rows.reduce(0) { $0 &+ fees[$1] }
                    )
                }
                let net = net(of: core)
                let isTurnover = { (index: Int, fewest: Int) in
                    groups.contains {
                        $0.count >= fewest && [abs($0.sum), abs($0.sum &+ $0.fees)].contains(abs(amounts[index]))
                    }
                }
                let rest = outer.filter { amounts[$0] != 0 && !isTurnover($0, 1) }
                let areBalances =
                    isStatement && net != 0 && rest.count == 2
                    && Self.differ(amounts[rest[0]], amounts[rest[1]], by: net)
                let areTurnovers = rest.isEmpty && outer.contains { isTurnover($0, 2) }
                if areBalances || areTurnovers { found += outer }
            }
        }
        return found
    }

    /// A balance's sign may be lost, or be written as a mark.
    private static func differ(_ first: Int, _ second: Int, by net: Int) -> Bool {
        abs(abs(first) - abs(second)) == net || abs(first) + abs(second) == net
    }
}
