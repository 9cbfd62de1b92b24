import HubCore
import HubStore
import TestSupport
import Testing

struct UndoTests {
    let world: World

    init() throws { world = try World() }

    @Test func `undo reverts the fields that are unchanged, and reports the rest`() throws {
        let id = try world.addTodo("Cake").id
        let action = try world.act { try $0.updateTodo(id, edit(["title": "Lemon cake", "priority": "high"])) }
        try world.write { try $0.updateTodo(id, edit(["title": "Plum cake"])) }
        #expect(try world.write { try $0.undo(action) }.map(\.column) == ["title"])
        let todo = try world.read { try $0.find(id) }
        #expect(todo.title.text == "Plum cake" && todo.priority == .unset)
    }

    @Test func `undoing an untick brings back the day on which it was done`() throws {
        let id = try world.addTodo("Venue", ["done": true]).id
        world.clock.advance(days: 3)
        let untick = try world.act { try $0.updateTodo(id, edit(["done": false])) }
        let undo = try world.act { try $0.undo(untick) }
        #expect(try world.read { try $0.find(id).doneOn?.text } == "2027-03-08")
        try world.write { try $0.undo(undo) }
        #expect(try world.read { try $0.find(id).doneOn } == nil)
    }

    @Test func `undoing a creation moves it to the trash whole`() throws {
        let id = Project.ID()
        let action = try world.act { try $0.addProject(id, edit(["name": "Slip"])) }
        try world.write { try $0.undo(action) }
        #expect(try world.read { try $0.trashItems().map(\.title) } == ["Slip"])
        try world.write { try $0.restore(.init(id.text)) }
        #expect(try world.read { try $0.checklists(in: id).count } == 1)
    }

    @Test func `a todo is not put back into a checklist that is gone`() throws {
        let list = try world.write { try $0.addChecklist(.init(), world.inWedding(["title": "Old"])) }
        let todo = try world.addTodo("Rings", ["checklistID": list.id.asJSON])
        let move = try world.act { try $0.updateTodo(todo.id, edit(["projectID": world.ana.inboxID.asJSON])) }
        try world.write { try $0.delete(list.id) }
        try world.write { try $0.undo(move) }
        #expect(try world.openTitles() == [["Rings"]])
    }

    @Test(arguments: 1...8) func `undoing any series of actions backwards passes through every earlier state`(seed: Int)
        throws
    {
        var random = Seeded(seed)
        let second = try world.write { try $0.addChecklist(.init(), world.inWedding(["title": "Second"])) }
        var todos = try [world.addTodo("A"), world.addTodo("B")]
        let state = {
            try world.read { try $0.checklists(in: world.wedding.id) }.map { list in
                (list.open + list.done).map(\.todo).map { "\($0.title.text) \($0.notes) \($0.isDone) \($0.position)" }
            }
        }
        var history: [(action: Action.ID, before: [[String]])] = []
        for step in 0..<25 {
            let (before, id) = (try state(), random.pick(todos).id)
            let action = try world.act { workspace in
                switch random.number(0...7) {
                case 0: todos.append(try workspace.addTodo(.init(), world.inWedding(["title": "New \(step)"])))
                case 1: try workspace.updateTodo(id, edit(["done": .bool(random.pick([true, false]))]))
                case 2:
                    try workspace.updateTodo(
                        id, edit(["notes": .string(String(repeating: "ж", count: 1_500) + "\(step)")]))
                case 3: try workspace.updateTodo(id, edit(["before": random.pick(todos).id.asJSON]))
                case 4: _ = try? workspace.updateTodo(id, edit(["checklistID": second.id.asJSON]))
                case 5: try workspace.delete(id)
                case 6: try workspace.restore(.init(id.text))
                default: try workspace.delete(second.id)
                }
                try workspace.updateProject(world.wedding.id, edit(["description": "Step \(step)"]))
            }
            history.append((action, before))
        }
        for (action, before) in history.reversed() {
            #expect(try world.write { try $0.undo(action) }.isEmpty)
            #expect(try state() == before)
        }
    }
}
