import HubCore
import HubStore
import TestSupport
import Testing

struct TrashTests {
    let world: World
    let list: Checklist
    let early: Todo
    let late: Todo

    /// "Early" is deleted, and ten days later its checklist, which takes "Late" with it.
    init() throws {
        let world = try World()
        let list = try world.write { try $0.addChecklist(.init(), world.inWedding(["title": "To buy"])) }
        let early = try world.addTodo("Early", ["checklistID": list.id.asJSON])
        late = try world.addTodo("Late", ["checklistID": list.id.asJSON])
        try world.write { try $0.delete(early.id) }
        world.clock.advance(days: 10)
        try world.write { try $0.delete(list.id) }
        (self.world, self.list, self.early) = (world, list, early)
    }

    func trash() throws -> [String?] { try world.read { try $0.trashItems().map(\.title) } }

    @Test func `restoring brings back just what that deletion took`() throws {
        #expect(try trash() == ["To buy", "Early"])
        try world.write { try $0.restore(.init(list.id.text)) }
        #expect(try world.openTitles() == [[], ["Late"]] && trash() == ["Early"])
    }

    @Test func `a todo outlives its checklist's deletion for good`() throws {
        try world.write { try $0.purge(.init(list.id.text)) }
        try world.write { try $0.restore(.init(early.id.text)) }
        #expect(try world.openTitles() == [["Early"]] && trash().isEmpty)
    }

    @Test func `the trash keeps things for 30 days`() throws {
        world.clock.advance(days: 19.9)
        try world.store.removeExpired()
        #expect(try trash() == ["To buy", "Early"])
        world.clock.advance(days: 0.2)
        try world.store.removeExpired()
        #expect(try trash() == ["To buy"])
    }

    @Test func `a late edit leaves a todo in the trash, and a late expense brings it back`() throws {
        try world.write { try $0.updateTodo(early.id, edit(["title": "Paint"])) }
        #expect(try trash() == ["To buy", "Paint"])
        let restored = try world.write { workspace in
            try workspace.addExpense(
                .init(), world.inWedding(["title": "Paint", "amount": "72.98", "todoID": early.id.asJSON]))
            return workspace.restoredTodos.map(\.text)
        }
        #expect(try restored == ["Paint"] && world.openTitles() == [["Paint"]])
    }

    @Test func `a todo that was made offline for a deleted checklist joins the first`() throws {
        try world.write(Action(isLate: true)) {
            try $0.addTodo(.init(), edit(["title": "Grout", "checklistID": list.id.asJSON]))
        }
        #expect(try world.openTitles() == [["Grout"]])
    }

    @Test func `a deleted project hides all that it holds, until it is restored`() throws {
        let todo = try world.addTodo("Rings")
        let hits = { try world.read { try $0.search(SearchQuery("rings"), limit: 5).items.count } }
        try world.write { try $0.delete(world.wedding.id) }
        #expect(throws: Refusal(.missing)) { try world.read { try $0.find(todo.id) } }
        #expect(try trash() == ["Wedding"] && hits() == 0)
        try world.write { try $0.restore(.init(world.wedding.id.text)) }
        #expect(try hits() == 1)
    }

    @Test func `only what is in the trash can be deleted for good`() throws {
        #expect(throws: Refusal(.missing)) { try world.write { try $0.purge(.init(world.wedding.id.text)) } }
        try world.write { try $0.emptyTrash() }
        #expect(try trash().isEmpty && world.openTitles() == [[]])
    }
}
