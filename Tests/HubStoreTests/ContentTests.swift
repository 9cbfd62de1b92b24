import HubCore
import HubStore
import TestSupport
import Testing

struct ContentTests {
    let world: World

    init() throws { world = try World() }

    @Test func `a piece is done exactly when its pushes are, whatever is done to either`() throws {
        var random = Seeded(7)
        let id = try world.addTodo("Cable trick", ["platforms": ["youtube", "TikTok", "My zine"]]).id
        var actions: [Action.ID] = []
        for _ in 0..<300 {
            world.clock.advance(seconds: 1)
            let (flag, pushes) = (JSON.bool(random.pick([true, false])), try world.read { try $0.pushes(of: id) })
            let action = try world.act { workspace in
                switch random.number(0...4) {
                case 0: try workspace.updateTodo(id, edit(["done": flag]))
                case 1:
                    try workspace.updateTodo(id, edit(["platform.\(random.pick(["youtube", "tiktok", "x"]))": flag]))
                case 2: if !actions.isEmpty { _ = try? workspace.undo(random.pick(actions)) }
                default: if !pushes.isEmpty { try workspace.updatePush(random.pick(pushes).id, edit(["done": flag])) }
                }
            }
            actions.append(action)
            let piece = try world.read { try $0.piece($0.find(id)) }
            #expect(piece.pushes.isEmpty || piece.todo.isDone == piece.pushes.allSatisfy(\.isPosted))
            #expect(Set(piece.pushes.map(\.platform)).count == piece.pushes.count)
        }
    }

    @Test func `reopening a piece keeps what was posted before, and a platform comes back with its caption`() throws {
        let id = try world.addTodo("Cable trick", ["platforms": ["youtube", "tiktok"]]).id
        try world.write { try $0.updatePush($0.pushes(of: id)[0].id, edit(["done": true, "caption": "Watch"])) }
        for change: [String: JSON] in [
            ["done": true], ["done": false], ["platforms": ["tiktok"]], ["platform.YouTube": true],
        ] {
            world.clock.advance(seconds: 1)
            try world.write { try $0.updateTodo(id, edit(change)) }
        }
        #expect(
            try world.read { try $0.pushes(of: id).map { "\($0.caption) \($0.isPosted)" } } == ["Watch true", " false"])
    }

    @Test func `points and weeks count ticks, full days of counted habits and money, and unticking takes them back`()
        throws
    {
        let todo = try world.addTodo("Cake", ["done": true])
        let water = try world.addTodo("Water", ["dailyTarget": 8, "dueDay": "2027-03-01"])
        try world.write { workspace in
            for (day, count) in [("2027-03-02", 5), ("2027-03-02", 3), ("2027-03-03", 7)] {
                try workspace.setEntry(.init(), of: water.id, day: Day(day), count: count)
            }
            try workspace.addExpense(.init(), world.inWedding(["title": "Venue", "amount": "12.50"]))
        }
        let weeks = try world.read { try $0.weeks(count: 2) }
        #expect(
            weeks.map { [$0.todos, $0.habits, $0.spent.values.first?.minorUnits ?? 0] } == [[0, 1, 0], [1, 0, 1_250]])
        #expect(try world.read { try $0.score().points } == 15)
        try world.write { try $0.updateTodo(todo.id, edit(["done": false])) }
        #expect(try world.read { try $0.score().points } == 5)
        try world.write { try $0.repeats.complete(water.id, on: Day("2027-03-04"), skipped: false) }
        #expect(try world.read { try $0.weeks(count: 2).map { [$0.todos, $0.habits] } } == [[0, 2], [0, 0]])
    }
}
