/// What each payer is owed, in the home currency. The balances add up to zero.
package struct Balances: Sendable {
    /// The search for the fewest transfers doubles with each payer who is not even.
    private static let mostSearched = 14

    /// What they paid, less their shares, plus what they sent, less what they received.
    package let items: [(payerID: String, balance: Amount)]
    /// How many paid expenses are left out, for want of a payer or a rate.
    package let leftOut: Int

    package init(_ ledger: Ledger) {
        let ids = ledger.kitty.payers.map { $0.id }
        let places = ids.indicesByValue
        var sums = ids.map { _ in ledger.rates.zero }
        var leftOut = 0
        for expense in ledger.expenses where expense.spending.state == .paid {
            guard let payer = expense.payerID.flatMap({ places[$0] }),
                let amount = expense.spending.inHome(ledger.rates)
            else {
                leftOut += 1
                continue
            }
            sums[payer] += amount
            for (index, part) in expense.shares.parts(of: amount, among: ids).enumerated() {
                sums[index] += part.negated
            }
        }
        for sent in ledger.kitty.settlements.values {
            guard let from = places[sent.fromID], let to = places[sent.toID] else { continue }
            sums[from] += sent.amount
            sums[to] += sent.amount.negated
        }
        items = ids.indices.map { (ids[$0], sums[$0]) }
        self.leftOut = leftOut
    }

    package subscript(payerID: String) -> Amount? { items.first { $0.payerID == payerID }?.balance }

    /// The fewest that make all even. Nobody both sends and receives.
    package var transfers: [Kitty.Transfer] { circles.flatMap { transfers(within: $0) } }

    /// The most groups that can settle among themselves. Each group saves one transfer.
    private var circles: [[Int]] {
        let uneven = items.indices.filter { !items[$0].balance.isZero }
        guard uneven.count <= Self.mostSearched else { return [uneven] }
        // A set of payers is a number, with one bit for each of `uneven`.
        let members = { (set: Int) in uneven.indices.filter { set >> $0 & 1 == 1 } }
        var sums = [Int64](repeating: 0, count: 1 << uneven.count)
        var mostCircles = [Int](repeating: 0, count: sums.count)
        for set in sums.indices.dropFirst() {
            sums[set] = sums[set & (set - 1)] + items[uneven[set.trailingZeroBitCount]].balance.units
            mostCircles[set] = members(set).reduce(0) { max($0, mostCircles[set ^ 1 << $1]) } + (sums[set] == 0 ? 1 : 0)
        }
        var circles: [[Int]] = []
        var set = sums.count - 1
        while let next = members(set).max(by: { mostCircles[set ^ 1 << $0] < mostCircles[set ^ 1 << $1] }) {
            if sums[set] == 0 { circles.append([]) }
            circles[circles.count - 1].append(uneven[next])
            set ^= 1 << next
        }
        return circles
    }

    /// Whoever owes the most pays whoever is owed the most, until all are even.
    private func transfers(within circle: [Int]) -> [Kitty.Transfer] {
        var left = circle.sorted().map { items[$0] }
        var found: [Kitty.Transfer] = []
        let isLess = { (one: Int, other: Int) in left[one].balance.units < left[other].balance.units }
        while let from = left.indices.min(by: isLess), let to = left.indices.max(by: isLess) {
            let amount = Amount(min(-left[from].balance.units, left[to].balance.units), left[to].balance.currency)
            guard amount.units > 0 else { break }
            found.append(Kitty.Transfer(fromID: left[from].payerID, toID: left[to].payerID, amount: amount))
            left[from].balance += amount
            left[to].balance += amount.negated
        }
        return found
    }
}
