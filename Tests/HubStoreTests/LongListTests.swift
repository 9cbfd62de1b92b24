import HubCore
import HubRules
import HubStore
import TestSupport
import Testing

/// A part of a list, and what is answered from memory, say what the whole would. Today is Monday 8 March.
struct LongListTests {
    let world: World

    init() throws { world = try World() }

    @Test(arguments: 1...6)
    func `a part of the checklists is their start, with the counts of the whole`(seed: Int) throws {
        var random = Seeded(seed)
        let second = try world.write { try $0.todos.addChecklist(.init(), world.inWedding(["title": "Second"])) }
        for number in 0..<40 {
            let state: [String: JSON] = random.pick([
                [:], [:], ["done": true], ["dropped": true], ["repeat": "FREQ=DAILY"],
            ])
            let place: [String: JSON] = random.pick([[:], ["checklistID": second.id.asJSON]])
            try world.addTodo("Task \(number)", state.merging(place) { $1 })
        }
        let whole = try world.read { try $0.todos.checklists(in: world.wedding.id) }
        let open = whole.flatMap(\.open).map(\.todo.id)
        for limit in [1, whole[0].open.count, open.count - 1, open.count, 39, 40] {
            let part = try world.read { try $0.todos.checklists(in: world.wedding.id, limit: limit) }
            #expect(part.checklists.flatMap(\.open).map(\.todo.id) == Array(open.prefix(limit)))
            #expect(part.hasMore == (limit < open.count))
            for (shown, all) in zip(part.checklists, whole) {
                #expect(shown.tally == all.tally && shown.droppedCount == all.dropped.count)
                #expect(all.done.map(\.todo.id).starts(with: shown.done.map(\.todo.id)))
            }
        }
    }

    /// A write has no memory, so what it reads is worked out afresh.
    @Test(arguments: 1...6)
    func `what is remembered follows every change, and the day`(seed: Int) throws {
        var random = Seeded(seed)
        let project = world.wedding.id
        try world.write { try $0.projects.update(project, edit(["targetDay": "2027-04-01", "budget": "500"])) }
        let start: [String: JSON] = ["dueDay": "2027-03-01"]
        let habits = try [["habit": true], ["dailyTarget": 2], ["habit": true, "follows": "todos"]].map {
            (goal: [String: JSON]) in
            try world.addTodo("Habit", start.merging(goal) { $1 })
        }
        var todo = try world.addTodo("Rings")
        var actions: [Action.ID] = []
        let figures = { (workspace: Workspace) -> [String] in
            let stored = try workspace.find(project)
            return try [
                "\(workspace.habits.all(onlyToday: false).map { ($0.streak, $0.doneThisWeek) })",
                "\(workspace.insights.score().days)", "\(workspace.budget.visibleForecast(of: stored) as Any)",
                "\(workspace.budget.figures(of: stored).forecast == workspace.budget.visibleForecast(of: stored))",
                "\(workspace.budget.storedFigures(of: project).forecast)",
                "\(workspace.outlooks.judgement(of: stored).verdict)",
            ]
        }
        for _ in 0..<40 {
            let day = try Day("2027-03-08") + -random.number(0...4)
            switch random.number(0...7) {
            case 0: actions.append(try world.act { try $0.repeats.complete(habits[0].id, on: day) })
            case 1:
                actions.append(try world.act { try $0.habits.setEntry(.init(), of: habits[1].id, day: day, count: 1) })
            case 2: try world.write { try $0.repeats.removeCompletion(of: random.pick(habits).id, on: day) }
            case 3: todo = try world.addTodo("Cake", ["estimate": ["amount": "90"]])
            case 4: actions.append(try world.act { try $0.repeats.complete(todo.id, on: day) })
            case 5:
                try world.write {
                    try $0.budget.addExpense(
                        .init(), world.inWedding(["title": "Paid", "amount": "70", "todoID": todo.id.asJSON]))
                }
            case 6: if let last = actions.popLast() { _ = try? world.write { try $0.undo(last) } }
            default: world.clock.advance(days: 0.5)
            }
            let remembered = try world.read(figures)
            #expect(try remembered == world.write(Action(), figures))
            #expect(remembered[3] == "true")
        }
    }

    @Test func `the words a day that would do are the desk's own target`() throws {
        let goal: [String: JSON] = ["wordGoal": 80_000, "goalDay": "2027-06-30", "goalWeekdaysOnly": true]
        let project = try world.write { try $0.projects.update(world.wedding.id, edit(goal)) }
        let needed = try world.read { try $0.outlooks.outlook(of: project).outlook.words?.neededADay }
        #expect(try needed == 964 && needed == project.writingGoal.target(on: Day("2027-03-08"), written: 0))
    }

    @Test func `a week's spending adds up what was paid at home and abroad`() throws {
        let costs: [[String: JSON]] = [
            ["amount": "10"], ["amount": "2.50"], ["amount": "100", "currency": "EUR", "rate": "0.86"],
            ["amount": "100", "currency": "EUR", "rate": "0.9"],
        ]
        for cost in costs {
            let own: [String: JSON] = ["title": "Paid", "day": "2027-03-08"]
            try world.write { try $0.budget.addExpense(.init(), world.inWedding(own.merging(cost) { $1 })) }
        }
        #expect(try world.read { try $0.insights.weeks(count: 1)[0].spent.values.map(\.minorUnits) } == [18_850])
    }
}
