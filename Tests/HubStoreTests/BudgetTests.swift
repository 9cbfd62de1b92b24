import HubCore
import HubStore
import TestSupport
import Testing

struct BudgetTests {
    let world: World

    init() throws { world = try World() }

    @discardableResult
    func spend(_ amount: String, _ values: [String: JSON] = [:]) throws -> Expense {
        try world.write {
            try $0.addExpense(
                .init(), world.inWedding(values.merging(["title": "Cost", "amount": .string(amount)]) { $1 }))
        }
    }

    func budget() throws -> Budget { try world.read { try $0.budget(of: $0.find(world.wedding.id)) } }

    @Test func `the figures add up as defined`() throws {
        try world.write { try $0.updateProject(world.wedding.id, edit(["budget": "20000"])) }
        try spend("2349")
        try spend("7418", ["status": "pending"])
        try spend("5848", ["status": "planned"])
        try world.addTodo("Outfits", ["estimate": "1800"])
        try world.addTodo("Flowers", ["estimate": "946"])
        try world.addTodo("Done already", ["estimate": "50", "done": true])
        let figures = try budget().forecast
        #expect([figures.paid, figures.estimates, figures.total].map(\.text) == ["2349.00", "2746.00", "18361.00"])
        #expect(figures.free?.text == "1639.00" && figures.remaining?.text == "17651.00" && figures.warning == nil)
    }

    @Test func `a linked expense covers the estimate, but a refund or a deleted one does not`() throws {
        let todo = try world.addTodo("Tiles", ["estimate": "455"])
        try spend("-59.90", ["todoID": todo.id.asJSON])
        #expect(try budget().forecast.total.text == "395.10")
        let expense = try spend("419.30", ["todoID": todo.id.asJSON])
        #expect(try budget().forecast.total.text == "359.40")
        try world.write { try $0.delete(expense.id) }
        #expect(try budget().forecast.estimates.text == "455.00")
    }

    @Test func `a category warns before the money is spent, and its expenses outlive it`() throws {
        let category = try world.write {
            try $0.addCategory(.init(), world.inWedding(["name": "Catering", "limit": "6000"]))
        }
        let expense = try spend("6283.20", ["status": "planned", "categoryID": category.id.asJSON])
        let excess = Money(28_320, world.wedding.currency)
        #expect(try budget().categories[0].forecast.warning == .headingOver(by: excess))
        #expect(
            try world.write { try $0.updateExpense(expense.id, edit(["status": "paid"])) }.day?.text == "2027-03-08")
        #expect(try budget().categories[0].forecast.warning == .over(by: excess))
        try world.write { try $0.delete(category.id) }
        #expect(try budget().uncategorised.paid.text == "6283.20")
    }

    func change(_ values: [String: JSON]) throws -> Action.ID {
        try world.act { try $0.updateProject(world.wedding.id, edit(values)) }
    }

    @Test func `a missing rate is asked for, and never taken as 1`() throws {
        let euro = try Currency("EUR")
        #expect(throws: Refusal(.missingRate(euro, home: world.wedding.currency), field: "rate")) {
            try spend("5", ["currency": "EUR"])
        }
        try world.write(Action(isLate: true)) {
            try $0.addExpense(.init(), world.inWedding(["title": "Offline", "amount": "100", "currency": "EUR"]))
        }
        try world.addTodo("Priced", ["estimate": ["amount": "10", "currency": "EUR"]])
        #expect(try budget().missingRates == [euro] && budget().forecast.total.minorUnits == 0)
        _ = try [change(["rates": ["EUR": "0.8"]]), change(["rates": ["EUR": "0.9"]])]
        #expect(try [budget().forecast.paid.text, budget().forecast.estimates.text] == ["80.00", "9.00"])
    }

    @Test func `an expense follows its quantity and price until its amount is typed`() throws {
        let id = try spend("", ["unitPrice": "2.50", "quantity": "4", "refund": true]).id
        let amount = { values in try world.write { try $0.updateExpense(id, edit(values)) }.amount.text }
        #expect(
            try [
                amount(["quantity": "6"]), amount(["refund": false]), amount(["amount": "14"]),
                amount(["quantity": "9"]),
            ] == ["-15.00", "15.00", "14.00", "14.00"])
        #expect(throws: Refusal(.totalDiffers(from: Money(1_800, world.wedding.currency)), field: "amount")) {
            try amount(["unitPrice": "2", "amount": "7"])
        }
    }

    @Test func `a new home currency converts the budget, keeps payments frozen, and is undone only whole`() throws {
        _ = try change(["budget": "1000", "rates": ["USD": "0.8"]])
        try spend("100")
        try spend("100", ["currency": "USD"])
        #expect(throws: Refusal(.currencyInUse, field: "conversionRate")) { try change(["currency": "EUR"]) }
        let conversion = try change(["currency": "EUR", "conversionRate": "1.25"])
        let later = try change(["rates": ["GBP": "2", "USD": "2"]])
        #expect(try [budget().forecast.paid.text, budget().forecast.budget?.text] == ["225.00", "1250.00"])
        #expect(throws: Refusal.self) { try world.write { try $0.undo(conversion) } }
        for action in [later, conversion] { try world.write { try $0.undo(action) } }
        #expect(try budget().forecast.paid == Money(18_000, world.wedding.currency))
    }

    @Test func `instalments of a part purchase still cover only that part`() throws {
        let todo = try world.addTodo("Chairs", ["estimate": "5", "quantity": "10"])
        let part = try spend("20", ["status": "pending", "quantity": "4", "todoID": todo.id.asJSON])
        let plan = try Instalments(
            Fields(["split": "percent", "parts": [["share": "50"], ["share": "25"], ["share": "25"], [:]]]))
        let parts = try world.write {
            try $0.addInstalments(
                .init(), world.inWedding(["title": "Chairs", "amount": "20", "todoID": todo.id.asJSON]), plan,
                replacing: part.id)
        }
        #expect(try parts.count == 3 && budget().forecast.total.text == "50.00")
    }

    @Test func `what was paid last time covers neither a repeat nor a list that is reset`() throws {
        let todos = try [
            world.addTodo("Lesson", ["estimate": "30", "repeat": "FREQ=WEEKLY"]),
            world.addTodo("Milk", ["estimate": "2"]),
        ]
        for todo in todos { try world.write { try $0.addPurchase(.init(), edit(["todoID": todo.id.asJSON])) } }
        try world.write { try $0.resetChecklist(todos[1].checklistID) }
        #expect(try [budget().forecast.paid.text, budget().forecast.estimates.text] == ["32.00", "32.00"])
    }

    @Test func `a todo that moves takes its category along by name`() throws {
        let category = try world.write { try $0.addCategory(.init(), world.inWedding(["name": "Paint"])) }
        let todo = try world.addTodo("Brush", ["estimate": "5", "categoryID": category.id.asJSON])
        let moved = try world.write { try $0.updateTodo(todo.id, edit(["projectID": world.ana.inboxID.asJSON])) }
        #expect(
            try world.read {
                try $0.categories(in: world.ana.inboxID).map { [$0.id == moved.categoryID, $0.name == category.name] }
            } == [[true, true]])
        #expect(moved.estimate == todo.estimate)
    }

    @Test func `instalments take an expense's place, and only unpaid ones follow the target`() throws {
        _ = try change(["targetDay": "2027-10-16"])
        let whole = try spend("90", ["status": "planned"])
        let plan = try Instalments(Fields(["parts": [["daysBeforeTarget": 10], ["daysBeforeTarget": 1]]]))
        let parts = try world.write {
            try $0.addInstalments(
                .init(), world.inWedding(["title": "Band", "amount": "90"]), plan, replacing: whole.id)
        }
        try world.write { try $0.updateExpense(parts[0].id, edit(["status": "paid"])) }
        _ = try change(["targetDay": "2027-11-06"])
        #expect(
            try budget().expenses.map(\.day?.text) == ["2027-11-05", "2027-10-06"]
                && budget().forecast.total.text == "90.00")
    }
}
