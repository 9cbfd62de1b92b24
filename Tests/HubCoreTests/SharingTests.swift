import HubRules
import TestSupport
import Testing

@testable import HubCore

private func pounds(_ units: Int) -> Amount { Amount(Int64(units), .usDollar) }

private func ledger(payers: Int) -> Ledger {
    var ledger = Ledger(id: "", name: "", rates: RateTable(home: .usDollar))
    ledger.kitty.payers = (0..<payers).map { Kitty.Payer(id: String($0), name: "") }
    return ledger
}

@Test(arguments: 1...200)
func `shares add up to the expense, balances to zero, and the transfers clear them`(seed: Int) throws {
    var random = Seeded(seed)
    var ledger = ledger(payers: random.number(1...(seed % 10 == 0 ? 18 : 7)))
    let payers = ledger.kitty.payers.map(\.id)
    for number in 0..<random.number(0...12) {
        let amount = pounds(random.number(-500...random.pick([3, 100_000, Int(Amount.mostUnits)])))
        let weights = payers.map { "\($0)=\(random.pick(["0", "0", "1", "2.5", "0.0001", "2000000000"]))" }
        var expense = Ledger.Expense(id: String(number), spending: Spending(amount: amount))
        expense.payerID = random.pick(payers)
        expense.shares = try Shares(random.pick(["", weights.joined(separator: ";")]), notation: .exact)
        let parts = expense.shares.parts(of: amount, among: payers)
        #expect(parts.reduce(pounds(0), +) == amount)
        #expect(
            zip(payers, parts).allSatisfy {
                $1.isZero || expense.shares.weights.isEmpty || expense.shares.weights[$0] != nil
            })
        ledger.expenses.append(expense)
    }
    let balances = Balances(ledger)
    let transfers = balances.transfers
    #expect(balances.items.reduce(pounds(0)) { $0 + $1.balance }.isZero)
    #expect(transfers.count < payers.count && Set(transfers.map(\.fromID)).isDisjoint(with: transfers.map(\.toID)))
    for (number, transfer) in transfers.enumerated() { ledger.kitty.settlements[String(number)] = transfer }
    #expect(Balances(ledger).items.allSatisfy { $0.balance.isZero })
}

@Test func `groups that can settle among themselves do, which saves transfers`() {
    var ledger = ledger(payers: 5)
    // The largest debt to the largest claim, again and again, would take four.
    for (from, to, units) in [(0, 2, 400), (1, 3, 300), (1, 4, 300)] {
        ledger.kitty.settlements["\(from) \(to)"] = Kitty.Transfer(
            fromID: String(from), toID: String(to), amount: pounds(units))
    }
    #expect(Balances(ledger).transfers.count == 3)
}

@Test(arguments: [
    ("Anna", "Anna", 1), ("Anna +1", "Anna +1", 2), ("The Smiths ×4", "The Smiths", 4), ("Смирновы х 3", "Смирновы", 3),
    ("Cousins (3)", "Cousins", 3), ("Choir, 12", "Choir", 12), ("Choir\t12\t", "Choir", 12), ("Flat 4", "Flat 4", 1),
    ("Max 2", "Max 2", 1), ("Class of 2004", "Class of 2004", 1), ("Anna +44", "Anna +44", 1), ("(3)", "(3)", 1),
])
func `a guest's line may end in a head count`(typed: String, name: String, count: Int) {
    #expect(GuestLine(typed).name == name && GuestLine(typed).count == count)
}

@Test(arguments: [
    ("@ann, look", ["Ann"]), ("Ask @Ann Lee and @ДАНА.", ["Ann Lee", "Дана"]), ("@Annie", []), ("me@ann.example", []),
    ("Ann", []),
])
func `a comment names those that follow an at sign`(text: String, names: [String]) throws {
    var remark = Remark(id: .init())
    remark.text = text
    #expect(try remark.names(among: ["Ann", "Ann Lee", "Дана"].map { try Title($0) }).map(\.text).sorted() == names)
}
