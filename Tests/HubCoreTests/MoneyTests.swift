import Foundation
import HubCore
import TestSupport
import Testing

private func money(_ text: String, _ code: String = "GBP") throws -> Money {
    try AmountInput(text).money(in: Currency(code))
}

private func split(_ whole: String, _ how: String, _ parts: [JSON]) throws -> [String] {
    try Instalments(Fields(["split": .string(how), "parts": .array(parts)])).amounts(
        of: money(whole), target: Day("2027-10-16")
    ).map(\.text)
}

@Test(arguments: [
    ("32.50", "14", "455.00"), ("0.01", "0.5", "0.01"), ("18.90", "3,5", "66.15"), ("-0.03", "0.5", "-0.02"),
    ("0.99", "0.333", "0.33"),
])
func `a line is rounded half up`(price: String, quantity: String, total: String) throws {
    #expect(try money(price).times(Quantity(quantity)).text == total)
}

@Test(arguments: ["0", "-1", "1e3", "12abc", "NaN", "", "1.2.3", "0.00001", "1000001"])
func `what is not a quantity is refused`(text: String) {
    #expect(throws: Refusal(.notAQuantity)) { try Quantity(text) }
}

@Test func `a rate converts between currencies with different decimals`() throws {
    #expect(try money("12800", "JPY").converted(at: Rate("0.0052"), into: Currency("GBP")).text == "66.56")
    #expect(try money("1.00").converted(at: Rate("0.9005"), into: Currency("JOD")).text == "0.901")
    #expect(try Rate(charged: money("2349"), for: money("2700", "EUR")).text == "0.87")
    #expect(try Rates(home: Currency("GBP")).inHome(money("5", "EUR")) == nil)
}

@Test func `the rate from what the bank took gives that amount back`() throws {
    var random = Seeded(3)
    for _ in 0..<500 {
        let foreign = Money(random.number(1...Limit.minorUnits) >> random.number(0...40) + 1, random.pick(Currency.all))
        let charged = Money(
            min(Limit.minorUnits, max(1, foreign.minorUnits / 1_000 * random.number(1...9_000) + random.number(0...9))),
            random.pick(Currency.all))
        #expect(try foreign.converted(at: Rate(charged: charged, for: foreign), into: charged.currency) == charged)
    }
}

@Test func `no amount overflows`() throws {
    let most = Money(Limit.minorUnits, .usDollar)
    #expect(throws: Refusal(.overLimit(.amount))) { try most.times(Quantity("1000000")) }
    #expect(throws: Refusal(.overLimit(.amount))) {
        try most.converted(at: Rate("999999999.99999999999999999999"), into: Currency("CLF"))
    }
    #expect((0..<70).reduce(most) { sum, _ in sum + sum }.minorUnits > 0)
    var random = Seeded(4)
    for _ in 0..<2_000 {
        let figure = "\(random.number(0...999_999_999) >> random.number(0...29)).\(random.number(1...9_999))"
        let amount = Money(
            random.number(-Limit.minorUnits...Limit.minorUnits) >> random.number(0...42), random.pick(Currency.all))
        for result in [
            try? amount.converted(at: Rate(figure), into: random.pick(Currency.all)),
            try? amount.times(Quantity(figure)),
        ] {
            #expect(abs(result?.minorUnits ?? 0) <= Limit.minorUnits)
        }
    }
}

@Test func `odd minor units go to the instalments that are due first`() throws {
    #expect(
        try split("2000", "equal", [["day": "2027-02-01"], ["day": "2027-05-01"], ["daysBeforeTarget": 14]]) == [
            "666.67", "666.67", "666.66",
        ])
    #expect(
        try split("0.10", "equal", [["daysBeforeTarget": 0], [:], ["day": "2027-01-01"]]) == ["0.03", "0.03", "0.04"])
    #expect(
        try split("9000", "percent", [["share": "30"], ["share": "30 %"], [:]]) == ["2700.00", "2700.00", "3600.00"])
    #expect(try split("100.01", "amount", [["share": "10"], [:], [:]]) == ["10.00", "45.01", "45.00"])
    #expect(throws: Refusal(.percentagesDiffer, field: "parts")) {
        try split("10", "percent", [["share": "30"], ["share": "30"]])
    }
    #expect(throws: Refusal(.partsDiffer(from: try money("10")), field: "parts")) {
        try split("10", "amount", [["share": "11"], [:]])
    }
}

@Test func `instalments add up to the whole`() throws {
    var random = Seeded(5)
    for _ in 0..<2_000 {
        let whole = Money(random.number(0...Limit.minorUnits) >> random.number(0...42), try Currency("GBP"))
        let (how, count) = (random.pick(["equal", "percent", "amount"]), random.number(1...11))
        let parts: [JSON] = (0..<count).map { _ in
            let share =
                how == "amount"
                ? Money(random.number(0...whole.minorUnits / count), whole.currency)
                : Money(random.number(1...10_000 / count), whole.currency)
            return [
                "share": random.number(0...3) == 0 ? "" : .string(share.text),
                "daysBeforeTarget": JSON(integerLiteral: random.number(0...99)),
            ]
        }
        let amounts = try split(whole.text, how, parts + [[:]]).map { try money($0).minorUnits }
        #expect(amounts.reduce(0, +) == whole.minorUnits && amounts.allSatisfy { $0 >= 0 })
    }
}

@Test func `categories add up to the project`() throws {
    var random = Seeded(6)
    let (title, currencies) = try (Title("A"), ["GBP", "EUR", "JPY", "KWD"].map { try Currency($0) })
    for _ in 0..<200 {
        var project = Project(id: .init(), ownerID: .init(), name: title, currency: currencies[0])
        for currency in currencies { project.rates[currency] = try Rate("0.\(random.number(1...9_999))") }
        let categories = (0..<3).map { _ in
            ExpenseCategory(id: .init(), projectID: project.id, name: title, color: .teal)
        }
        let places = categories.map(\.id) + [nil, .init()]
        let todos = try (0..<5).map { _ in
            var todo = Todo(id: .init(), projectID: project.id, checklistID: .init(), title: title)
            (todo.estimate, todo.categoryID) = (
                Money(random.number(0...99_999), random.pick(currencies)), random.pick(places)
            )
            todo.quantity = try Quantity("\(random.number(0...9)).5")
            return todo
        }
        let expenses = try (0..<20).map { _ in
            var expense = Expense(
                id: .init(), projectID: project.id, title: title,
                amount: Money(random.number(-999...99_999), random.pick(currencies)))
            (expense.status, expense.categoryID) = (random.pick(ExpenseStatus.allCases), random.pick(places))
            (expense.todoID, expense.quantity) = (
                random.number(0...3) == 0 ? random.pick(todos).id : nil, try Quantity("1")
            )
            return expense
        }
        let budget = Budget(project: project, categories: categories, expenses: expenses, todos: todos)
        let parts = budget.categories.map(\.forecast) + [budget.uncategorised]
        for figure: KeyPath<Forecast, Money> in [\.paid, \.pending, \.planned, \.estimates, \.total] {
            #expect(
                parts.reduce(0) { $0 + $1[keyPath: figure].minorUnits } == budget.forecast[keyPath: figure].minorUnits)
        }
    }
}

@Test(arguments: [
    ("2027-10-16", "15:00", "13:00"), ("2027-11-06", "15:00", "14:00"), ("2027-03-28", "02:30", "01:30"),
    ("2027-10-31", "02:30", "00:30"),
])
func `a time in Rome is the right instant, also as the clocks change`(day: String, time: String, utc: String) throws {
    #expect(
        try Day(day).instant(at: TimeOfDay(time), in: ZoneName("Europe/Rome").zone).ISO8601Format()
            == "\(day)T\(utc):00Z")
}
