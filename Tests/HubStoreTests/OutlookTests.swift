import HubCore
import HubRules
import HubStore
import TestSupport
import Testing

/// Today is Monday 8 March.
struct OutlookTests {
    let world: World

    init() throws { world = try World() }

    func plan(_ values: [String: JSON]) throws {
        try world.write { try $0.projects.update(world.wedding.id, edit(values)) }
    }

    @discardableResult
    func change(_ todo: Todo, _ values: [String: JSON]) throws -> Action.ID {
        try world.act { try $0.todos.update(todo.id, edit(values)) }
    }

    func found() throws -> ProjectOutlook { try world.read { try $0.outlooks.outlook(of: $0.find(world.wedding.id)) } }
    func details() throws -> [TodoDetail] { try world.read { try $0.todos.checklists(in: world.wedding.id)[0].open } }
    func forecast() throws -> String { try found().outlook.totals.total.text() }

    func pay(_ amount: String, for todo: Todo, _ values: [String: JSON] = [:]) throws {
        let own: [String: JSON] = ["title": "Payment", "amount": .string(amount), "todoID": todo.id.asJSON]
        try world.write { try $0.budget.addExpense(.init(), world.inWedding(own.merging(values) { $1 })) }
    }

    /// Each waits for some of those before it.
    func tangle(_ random: inout Seeded) throws -> [Todo] {
        var todos: [Todo] = []
        for number in 0..<14 {
            let blockers = todos.filter { _ in random.number(0...4) == 0 }.map(\.id.asJSON)
            let day = JSON.string((try Day("2027-03-08") + random.number(0...90)).text)
            let dating: (String, JSON) = random.pick([("dueDay", day), ("dueDay", .null), ("daysBeforeTarget", 30)])
            let values: [String: JSON] = [
                "waitsFor": .array(blockers), dating.0: dating.1, "leadDays": random.pick([.null, 2, 28]),
                "done": .bool(random.number(0...6) == 0),
            ]
            todos.append(try world.addTodo("Task \(number)", values))
        }
        return todos
    }

    @Test(arguments: 1...12)
    func `no latest day is after a dependent's, and moving what follows is undone whole`(seed: Int) throws {
        var random = Seeded(seed)
        try plan(["targetDay": "2027-08-01", "bufferDays": 7])
        let first = try tangle(&random)[0]
        try change(first, ["dueDay": "2027-03-10"])
        let before = try details()
        for waiter in before {
            guard let needed = [waiter.dueDay, waiter.latestDay].compactMap({ $0 }).min() else { continue }
            for blocker in before where waiter.waitsFor.contains(blocker.todo.id) {
                #expect(try #require(blocker.latestDay) <= needed + -(blocker.todo.leadDays ?? 0))
            }
        }
        let move = try change(first, ["dueDay": "2027-03-17", "moveDependents": true])
        var following: Set = [first.id]
        for todo in try world.read({ try $0.todos.all(in: world.wedding.id) }).sorted(by: { $0.position < $1.position })
        {
            if try world.read({ try $0.order.blockers(of: todo.id) }).contains(where: following.contains) {
                following.insert(todo.id)
            }
        }
        #expect(
            try details().map(\.dueDay)
                == before.map { detail in detail.dueDay.map { $0 + (following.contains(detail.todo.id) ? 7 : 0) } })
        try world.write { try $0.undo(move) }
        #expect(try details().map(\.dueDay) == before.map(\.dueDay))
        #expect(try details().map(\.todo.daysBeforeTarget) == before.map(\.todo.daysBeforeTarget))
    }

    @Test(arguments: 1...12)
    func `paying in parts, up to the estimate, never changes the forecast`(seed: Int) throws {
        var random = Seeded(seed)
        var left = random.number(100...900_000)
        let whole = Money(left, .usDollar).text
        let todo = try world.addTodo(
            "Units", ["estimate": .string(whole), "done": .bool(seed % 2 == 0), "costOpen": true])
        while left > 0 {
            let part = min(left, random.number(1...400_000))
            try pay(
                Money(part, .usDollar).text, for: todo,
                ["partPayment": true, "status": random.pick(["paid", "pending", "planned"])])
            left -= part
            #expect(try forecast() == whole)
        }
        #expect(try found().outlook.reckoning.costsToEnter.isEmpty)
    }

    @Test func `a deposit abroad leaves the rest in that currency, and one that is refunded is to be paid again`()
        throws
    {
        try plan(["rates": ["EUR": "0.86"]])
        let venue = try world.addTodo("Venue", ["estimate": ["amount": "9000", "currency": "EUR"]])
        try pay("2700", for: venue, ["partPayment": true, "currency": "EUR", "charged": "2349"])
        #expect(try forecast() == "7767.00")
        try pay("-2700", for: venue, ["partPayment": true, "currency": "EUR", "rate": "0.87"])
        #expect(try forecast() == "7740.00")
        try pay("1000", for: venue, ["partPayment": true])
        #expect(try forecast() == "7740.00")
    }

    @Test func `a person's tick leaves the cost in the forecast until it is entered, and a program's does not`() throws
    {
        let pipes = try world.addTodo("Pipes", ["estimate": "1200"])
        try world.write { workspace in
            workspace.leavesCostsOpen = true
            try workspace.todos.update(pipes.id, edit(["done": true]))
        }
        #expect(try forecast() == "1200.00" && found().outlook.reckoning.costsToEnter.count == 1)
        try change(pipes, ["done": false])
        try change(pipes, ["done": true])
        #expect(try forecast() == "0.00")
        try change(pipes, ["costOpen": true])
        try pay("1350", for: pipes)
        #expect(try forecast() == "1350.00")
    }

    @Test func `a circle is refused by name, and one that Undo would close is cut`() throws {
        let first = try world.addTodo("A")
        let second = try world.addTodo("B", ["waitsFor": [first.id.asJSON]])
        let third = try world.addTodo("C", ["waitsFor": [second.id.asJSON]])
        #expect(throws: Refusal(.circle(["A", "C", "B", "A"]), field: "waitsFor")) {
            try change(first, ["waitsFor": [third.id.asJSON]])
        }
        #expect(throws: Refusal(.circle(["A", "A"]), field: "waitsFor")) {
            try change(first, ["waitsFor": [first.id.asJSON]])
        }
        let freeing = try change(second, ["waitsFor": []])
        try change(first, ["waitsFor": [third.id.asJSON]])
        try world.write { try $0.undo(freeing) }
        #expect(try details().map(\.waitsFor.count) == [1, 0, 1])
        try change(third, ["projectID": world.ana.inboxID.asJSON])
        #expect(try details().map(\.waitsFor.count) == [0, 0])
    }

    @Test(arguments: [
        (378, "100", Outlook.Verdict.onTrack), (379, "100", .tight), (420, "100", .tight), (421, "100", .behind),
        (60, "950", .onTrack), (60, "950.01", .tight), (60, "1000", .tight), (60, "1000.01", .behind),
    ])
    func `the verdict turns at nine tenths of the time, and at a twentieth of the budget`(
        minutes: Int, cost: String, verdict: Outlook.Verdict
    ) throws {
        try world.addTodo("Work", ["minutes": .string(String(minutes)), "estimate": .string(cost)])
        try plan(["hoursPerWeek": "7", "budget": "1000"])
        #expect(try found().outlook.verdict == .unknown)
        try plan(["targetDay": "2027-03-16", "bufferDays": 2])
        #expect(try found().outlook.verdict == verdict)
    }

    @Test
    func `a task with a lead time stands on its latest day, reminds then, and holds up what waits until it has run`()
        throws
    {
        let order = try world.addTodo("Order", ["leadDays": 28, "remindMinutesBefore": 0])
        try world.addTodo("Fit", ["dueDay": "2027-04-06", "waitsFor": [order.id.asJSON]])
        let focus = {
            try world.read {
                try $0.todos.focusTodos(in: world.wedding.id, checklist: nil).map(\.detail.todo.title.text)
            }
        }
        #expect(
            try world.read { try $0.calendar.agenda(in: $0.today...$0.today + 7).flatMap(\.days).map(\.day.text) } == [
                "2027-03-09"
            ])
        #expect(try focus() == ["Order"] && !world.store.raiseDueNotices())
        world.clock.advance(days: 1)
        #expect(
            try world.store.raiseDueNotices() && world.read { try $0.days.whole(limit: 9).sections[.first]?.count } == 1
        )
        try change(order, ["done": true])
        world.clock.advance(days: 27)
        #expect(try focus().isEmpty)
        world.clock.advance(days: 1)
        #expect(try focus() == ["Fit"])
    }

    @Test func `one notice comes each time that it falls behind, but none for my own edit`() throws {
        let notices = {
            _ = try world.store.noteVerdicts()
            return try world.read { try $0.notices.open().map(\.notice.id) }
        }
        try plan(["targetDay": "2027-06-01"])
        let todo = try world.addTodo("Cake", ["dueDay": "2027-03-01"])
        #expect(try notices().isEmpty)
        try change(todo, ["dueDay": "2027-03-09"])
        world.clock.advance(days: 2)
        let first = try notices()
        world.clock.advance(days: 1)
        #expect(try first.count == 1 && notices() == first)
        try change(todo, ["dueDay": "2027-03-11"])
        #expect(try notices().isEmpty)
        world.clock.advance(days: 1)
        #expect(try notices().count == 1 && notices() != first)
    }

    @Test func `a dropped todo is in no figure or list, and a tick takes it back`() throws {
        let shelves = try world.addTodo(
            "Shelves", ["dueDay": "2027-03-08", "minutes": 60, "estimate": "240", "done": true])
        try pay("40", for: shelves, ["partPayment": true])
        try change(shelves, ["dropped": true])
        #expect(
            try world.read {
                try $0.projects.summary(of: world.wedding).tally.total == 0 && $0.todos.urgent(limit: 9).isEmpty
            })
        #expect(
            try world.read { try $0.calendar.agenda(in: $0.today...$0.today).isEmpty && !$0.find(shelves.id).isDone })
        #expect(try forecast() == "40.00" && found().outlook.minutesLeft == 0)
        try change(shelves, ["done": true])
        #expect(try world.read { try $0.projects.summary(of: world.wedding).tally } == Tally(done: 1, total: 1))
    }

    @Test func `the words of the last two weeks are held against the goal`() throws {
        try plan(["targetDay": "2027-04-04", "wordGoal": 100])
        let body = JSON.string(String(repeating: "word ", count: 30))
        try world.write { try $0.documents.add(.init(), world.inWedding(["body": body])) }
        let now = try found()
        #expect(now.outlook.reasons == [.wordsShort(10)])
        #expect(
            WayOut.all(from: now.outlook, of: now.ledger, written: now.written).map(\.outlook.verdict) == [.onTrack])
    }

    @Test func `a habit follows my work, and undoing the work undoes the tick`() throws {
        let following = { (work: String, amount: String) in
            try world.write {
                try $0.todos.add(
                    .init(),
                    edit([
                        "title": "Habit", "follows": .string(work), "targetAmount": .string(amount),
                        "followedProjectID": world.wedding.id.asJSON,
                    ]))
            }
        }
        let habits = try [following("todos", "1"), following("focusMinutes", "25")]
        let ticked = { try world.read { workspace in try habits.map { try workspace.todos.detail(of: $0).isDone } } }
        try world.write { try $0.todos.add(.init(), edit(["title": "Elsewhere", "done": true, "focusMinutes": 30])) }
        let hem = try world.addTodo("Hem", ["minutes": 60, "focusMinutes": 10])
        #expect(try ticked() == [false, false] && found().outlook.minutesLeft == 50)
        let work = try change(hem, ["done": true, "focusMinutes": 15])
        #expect(try ticked() == [true, true])
        try world.write { try $0.undo(work) }
        #expect(try ticked() == [false, false] && found().outlook.minutesLeft == 50)
    }

    @Test func `a copy learns the real prices and hours, and keeps the order`() throws {
        let tiles = try world.addTodo(
            "Tiles", ["estimate": "30", "quantity": "14", "minutes": 60, "minutesSpent": 95, "done": true])
        try world.addTodo("Grout", ["waitsFor": [tiles.id.asJSON]])
        try pay("419.30", for: tiles)
        let copies = try world.write { workspace in
            let copy = try workspace.projects.copy(
                world.wedding.id, as: .init(), ProjectEdit(), fitting: true, learning: true)
            return try workspace.todos.checklists(in: copy.id)[0].open
        }
        let (tiling, grouting) = (copies[0].todo, copies[1])
        #expect(grouting.waitsFor == [tiling.id])
        #expect(tiling.estimate?.text == "29.95" && tiling.minutes == 95 && tiling.minutesSpent == 0)
    }
}
