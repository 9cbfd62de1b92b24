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

    @Test func `amounts of two currencies never meet in one project`() throws {
        let pounds = world.wedding.currency
        #expect(throws: Refusal(.foreignAmount(home: pounds), field: "currency")) {
            try spend("5", ["currency": "EUR"])
        }
        let todo = try world.addTodo("Priced", ["estimate": "5"])
        #expect(throws: Refusal(.foreignAmount(home: .usDollar), field: "estimate")) {
            try world.write { try $0.updateTodo(todo.id, edit(["projectID": world.ana.inboxID.asJSON])) }
        }
        let toYen = { try world.write { try $0.updateProject(world.wedding.id, edit(["currency": "JPY"])) } }
        #expect(throws: Refusal(.currencyInUse, field: "currency")) { try toYen() }
        try world.write { try $0.delete(todo.id) }
        let yen = try toYen().currency
        #expect(throws: Refusal(.foreignAmount(home: yen))) { try world.write { try $0.restore(.init(todo.id.text)) } }
    }
}
