import HubCore
import HubRules
import TestSupport
import Testing

@testable import HubStore

struct PartyTests {
    let world: World

    init() throws { world = try World() }

    @Test func `a cost per guest follows replies, the trash and Undo, down to nobody, until it is paid`() throws {
        let dinner = try add(["unitPrice": "28.50", "perGuest": true, "status": "planned"])
        try world.addTodo("Favours", ["estimate": "2", "perGuest": true])
        #expect(try forecast() == "0.00")
        let family = try world.write { try $0.guests.add(.init(), world.inWedding(["name": "Family", "count": 4])) }
        #expect(try forecast() == "122.00")
        let split = try world.act { try $0.guests.split(family.id, edit(["no": 1])) }
        #expect(try forecast() == "91.50")
        try world.write { try $0.undo(split) }
        #expect(try forecast() == "122.00")
        try world.write { try $0.delete(family.id) }
        #expect(try forecast() == "0.00")
        try world.write { try $0.restore(Identifier<TrashItem>(stored: family.id.text)) }
        try world.write { try $0.budget.pay(dinner.id, on: nil, ExpenseEdit()) }
        try world.write { try $0.guests.update(family.id, edit(["rsvp": "no"])) }
        #expect(try forecast() == "114.00")
        #expect(throws: Refusal(.moreThanInvited(4), field: "yes")) {
            try world.write { try $0.guests.split(family.id, edit(["yes": 5])) }
        }
    }

    @Test func `a total is not taken for the price of one guest`() throws {
        #expect(throws: Refusal(.blank, field: "unitPrice")) { try add(["amount": "342", "perGuest": true]) }
        let dinner = try add(["unitPrice": "28.50", "perGuest": true, "status": "planned"])
        let agreed = try world.write { try $0.budget.updateExpense(dinner.id, edit(["amount": "300"])) }
        #expect(agreed.amount.text == "300.00" && !agreed.isPerGuest)
    }

    @Test func `exact shares have to add up, and a payer who has any stays`() throws {
        let payers = try ["A", "B"].map { name in
            try world.write { try $0.payers.add(.init(), world.inWedding(["name": .string(name)])).id }
        }
        let shares: JSON = .object([payers[0].text: "60.50", payers[1].text: "29.50"])
        let drinks = try add(["amount": "90", "payerID": payers[0].asJSON, "shares": shares, "exactShares": true])
        #expect(try balances() == ["29.50", "-29.50"])
        #expect(throws: Refusal.self) {
            try world.write { try $0.budget.updateExpense(drinks.id, edit(["amount": "91"])) }
        }
        #expect(throws: Refusal(.payerInUse)) { try world.write { try $0.delete(payers[1]) } }
        let evened = try world.act {
            try $0.budget.updateExpense(drinks.id, edit(["shares": .null, "exactShares": false]))
        }
        #expect(try balances() == ["45.00", "-45.00"])
        try world.write { try $0.undo(evened) }
        try world.write {
            try $0.payers.addSettlement(
                .init(), world.inWedding(["fromID": payers[1].asJSON, "toID": payers[0].asJSON, "amount": "9.50"]))
        }
        try world.write { try $0.projects.update(world.wedding.id, edit(["currency": "EUR", "conversionRate": "2"])) }
        #expect(try balances() == ["40.00", "-40.00"])
    }

    @Test func `a quote reminds before it expires, until one for its todo is accepted, which is done once`() throws {
        let tent = try world.addTodo("Tent", ["estimate": "400"])
        let quotes = try ["380", "362.50"].map { amount in
            let values: [String: JSON] = [
                "title": "Tent", "amount": .string(amount), "todoID": tent.id.asJSON, "validUntil": "2027-03-12",
            ]
            return try world.write { try $0.quotes.add(.init(), world.inWedding(values)).id }
        }
        #expect(try !world.store.raiseDueNotices() && forecast() == "400.00")
        world.clock.advance(days: 1)
        #expect(try world.store.raiseDueNotices() && world.read { try $0.notices.open().count } == 2)
        let accept = {
            try world.act { try $0.budget.addExpense(.init(), $0.quotes.acceptance(of: quotes[1], ExpenseEdit())) }
        }
        let accepted = try accept()
        #expect(try forecast() == "362.50" && world.read { try $0.notices.open().isEmpty })
        #expect(throws: Refusal(.quoteAccepted)) { try accept() }
        try world.write { try $0.undo(accepted) }
        #expect(try forecast() == "400.00" && world.read { try !$0.find(quotes[1]).isAccepted })
    }

    @Test func `the figures stay true when somebody who cannot see them ticks, answers and moves the date`() throws {
        let ben = Account(name: try Title("Ben"))
        try world.store.addAccount(ben, passwordHash: "")
        try world.write {
            try $0.people.invite(to: world.wedding.id, as: .editor, seeingMoney: false, forDays: 1, codeHash: "code")
        }
        try world.store.write(as: ben) { _ = try $0.people.join(codeHash: "code") }
        let tent = try world.addTodo("Tent", ["estimate": "400"])
        let dinner = try add(["unitPrice": "10", "perGuest": true, "status": "planned", "daysBeforeTarget": 1])
        let action = Action()
        try world.store.write(as: ben, action: action) { workspace in
            workspace.leavesCostsOpen = true
            try workspace.todos.update(tent.id, edit(["done": true]))
            try workspace.guests.add(.init(), world.inWedding(["name": "Family", "count": 4]))
            try workspace.projects.update(world.wedding.id, edit(["targetDay": "2027-06-02"]))
        }
        #expect(try forecast() == "440.00" && world.read { try $0.find(dinner.id).day?.text } == "2027-06-01")
        #expect(try world.store.write(as: ben) { try $0.undo(action.id) }.isEmpty)
        #expect(try forecast() == "400.00")

        // Undo would carry it back to him, with the price that it has been given since.
        let chairs = try world.store.write(as: ben) { try $0.todos.add(.init(), edit(["title": "Chairs"])).id }
        let move = Action()
        try world.store.write(as: ben, action: move) { _ = try $0.todos.update(chairs, world.inWedding([:])) }
        try world.write { try $0.todos.update(chairs, edit(["estimate": "90"])) }
        #expect(throws: Refusal(.moneyHidden, field: "projectID")) {
            try world.store.write(as: ben) { try $0.undo(move.id) }
        }
    }

    @Test func `a link lasts for its days, and for as long as its project`() throws {
        try world.write {
            try $0.links.add(to: Excerpt(.moodboard), of: world.wedding.id, forDays: 2, secret: "secret")
        }
        let trashing = try world.act { try $0.delete(world.wedding.id) }
        #expect(throws: Refusal(.missing)) { try world.store.link(secret: "secret") }
        try world.write { try $0.undo(trashing) }
        #expect(try world.store.link(secret: "secret").owner.id == world.ana.id)
        world.clock.advance(days: 2)
        #expect(throws: Refusal(.missing)) { try world.store.link(secret: "secret") }
    }

    private func add(_ values: [String: JSON]) throws -> Expense {
        try world.write {
            try $0.budget.addExpense(.init(), world.inWedding(values.merging(["title": "Dinner"]) { $1 }))
        }
    }

    private func forecast() throws -> String {
        try world.read { try $0.budget.figures(of: $0.find(world.wedding.id)).forecast.total.text }
    }

    private func balances() throws -> [String] {
        try world.read { try Balances($0.payers.ledger(of: $0.find(world.wedding.id))).items.map { $0.balance.text() } }
    }
}
