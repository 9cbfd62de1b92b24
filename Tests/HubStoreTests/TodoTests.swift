import Foundation
import HubCore
import HubStore
import TestSupport
import Testing

struct TodoTests {
    let world: World

    init() throws { world = try World() }

    @Test func `edits to different fields both survive`() throws {
        let id = try world.addTodo("Tap").id
        try world.write { try $0.updateTodo(id, edit(["estimate": "149"])) }
        let todo = try world.write { try $0.updateTodo(id, edit(["notes": "Brass"])) }
        #expect(todo.estimate?.text == "149.00" && todo.notes == "Brass" && todo.title.text == "Tap")
    }

    @Test func `a tick is a state, dated when it was made`() throws {
        let id = try world.addTodo("Tiles").id
        let twoDaysAgo = Action(madeAt: world.clock.now - 2 * 86_400)
        #expect(
            try world.write(twoDaysAgo) { try $0.updateTodo(id, edit(["done": true])) }.doneOn?.text == "2027-03-06")
        #expect(try world.write { try $0.updateTodo(id, edit(["done": true])) }.doneOn?.text == "2027-03-06")
        #expect(try world.write { try $0.updateTodo(id, edit(["done": false])) }.doneOn == nil)
        let fastClock = Action(madeAt: world.clock.now + 5 * 86_400)
        #expect(try world.write(fastClock) { try $0.updateTodo(id, edit(["done": true])) }.doneOn?.text == "2027-03-08")
    }

    @Test func `creating with a used id never overwrites`() throws {
        let todo = try world.addTodo("First")
        #expect(throws: Refusal(.identifierInUse, field: "id")) {
            try world.write { try $0.addTodo(todo.id, edit(["title": "Second"])) }
        }
        #expect(try world.openTitles() == [["First"]])
    }

    @Test func `an action that fails leaves nothing behind`() throws {
        let cursor = try world.read { try $0.cursor }
        #expect(throws: Refusal(.timeWithoutDay, field: "dueTime")) {
            try world.write { workspace in
                try workspace.addTodo(.init(), world.inWedding(["title": "Good"]))
                try workspace.addTodo(.init(), world.inWedding(["title": "Bad", "dueTime": "10:00"]))
            }
        }
        #expect(try world.openTitles() == [[]] && world.read { try $0.cursor } == cursor)
        #expect(try world.read { try $0.search(SearchQuery("good"), limit: 5).items.isEmpty })
    }

    @Test func `any series of moves gives the order that was asked for`() throws {
        var random = Seeded(7)
        var order = try (0..<6).map { try world.addTodo("Todo \($0)") }
        try world.write { workspace in
            for step in 0..<400 {
                // Always the same place at first, which uses up the room between positions.
                let moved = order.remove(at: step < 60 ? 5 : random.number(0...5))
                let place = step < 60 ? 1 : random.number(0...5)
                try workspace.updateTodo(moved.id, edit(["before": place == 5 ? "end" : order[place].id.asJSON]))
                order.insert(moved, at: place)
                #expect(try workspace.checklists(in: world.wedding.id)[0].open.map(\.todo.id) == order.map(\.id))
            }
        }
    }

    @Test func `the most urgent come first, from active projects only`() throws {
        try world.addTodo("No date", ["priority": "high"])
        try world.addTodo("Later", ["dueDay": "2027-03-20", "priority": "high"])
        try world.addTodo("Today, low", ["dueDay": "2027-03-08", "priority": "low"])
        try world.addTodo("Today, high", ["dueDay": "2027-03-08", "priority": "high"])
        try world.addTodo("Overdue", ["dueDay": "2027-03-01"])
        try world.addTodo("Done", ["dueDay": "2027-02-01", "done": true])
        let urgent = { try world.read { try $0.urgentTodos(limit: 9).map(\.detail.todo.title.text) } }
        #expect(try urgent() == ["Overdue", "Today, high", "Today, low", "Later", "No date"])
        try world.write { try $0.updateProject(world.wedding.id, edit(["status": "archived"])) }
        #expect(try urgent().isEmpty)
    }

    @Test func `a list of subtasks replaces the one before, keeping those that it names`() throws {
        let todo = try world.addTodo("Passports", ["subtasks": ["Photos", "Forms"]])
        let forms = try world.read { try $0.detail(of: todo).subtasks[1] }
        try world.write {
            try $0.updateTodo(todo.id, edit(["subtasks": ["Fee", ["id": forms.id.asJSON, "done": true]]]))
        }
        let detail = try world.read { try $0.detail(of: todo) }
        #expect(detail.subtasks.map(\.title.text) == ["Fee", "Forms"] && detail.steps == Tally(done: 1, total: 2))
    }
}
