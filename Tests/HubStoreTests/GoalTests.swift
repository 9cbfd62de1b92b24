import HubCore
import HubStore
import TestSupport
import Testing

/// Today is Monday 8 March.
struct GoalTests {
    let world: World

    init() throws { world = try World() }

    /// `amounts` are by how many days ago.
    func habit(_ values: [String: JSON], amounts: [Int: String]) throws -> Todo {
        let todo = try world.addTodo("Habit", values.merging(["habit": true]) { $1 })
        try world.write { workspace in
            for (back, amount) in amounts {
                try workspace.habits.setEntry(
                    .init(), of: todo.id, day: workspace.today + -back, amount: HabitAmount(amount))
            }
        }
        return todo
    }

    func streak(_ todo: Todo) throws -> Int {
        try world.read { try $0.habits.streak(of: $0.find(todo.id), on: $0.today).current }
    }

    @Test func `a weekly total is added exactly, and its streak outlasts a pause but not a short week`() throws {
        let goal: [String: JSON] = [
            "targetAmount": "0.3", "unit": "km", "targetPeriod": "week", "dueDay": "2027-02-22",
        ]
        let run = try habit(goal, amounts: [14: "0.1", 9: "0.2", 1: "0.3"])
        #expect(try streak(run) == 2)
        try world.write { try $0.todos.update(run.id, edit(["pausedUntil": "2027-03-14"])) }
        world.clock.advance(days: 13)
        #expect(try streak(run) == 2)
        world.clock.advance(days: 1)
        #expect(try streak(run) == 0)
    }

    @Test func `a limit is kept without a tick, and lost as soon as it is passed`() throws {
        let goal: [String: JSON] = ["targetAmount": "2", "atMost": true, "dueDay": "2027-03-03"]
        let coffee = try habit(goal, amounts: [4: "3", 2: "2", 0: "2"])
        #expect(try streak(coffee) == 3)
        try world.write { try $0.habits.setEntry(.init(), of: coffee.id, day: $0.today, count: 1) }
        #expect(try streak(coffee) == 0)
    }

    @Test func `ending a pause early keeps the days that were paused`() throws {
        let read = try habit(["dueDay": "2027-03-06"], amounts: [2: "1", 1: "1"])
        try world.write { try $0.todos.update(read.id, edit(["pausedUntil": "2027-03-31"])) }
        world.clock.advance(days: 3)
        #expect(try world.read { try $0.habits.all(onlyToday: true).isEmpty })
        try world.write { try $0.todos.update(read.id, edit(["pausedUntil": .null])) }
        #expect(try streak(read) == 2 && world.read { try $0.habits.all(onlyToday: true).count } == 1)
        world.clock.advance(days: 1)
        #expect(try streak(read) == 0)
    }

    @Test func `a note on a day is found by search, until it is blanked`() throws {
        let run = try habit([:], amounts: [:])
        for (text, count) in [("Blister", 1), (" ", 0)] {
            try world.write { try $0.habits.setNote(TextEdit(text), of: run.id, on: $0.today) }
            #expect(try world.read { try $0.search(SearchQuery("blister"), limit: 9).items.count } == count)
        }
    }

    @Test func `a goal of nothing is refused, unless it is a limit`() throws {
        #expect(throws: Refusal(.notAQuantity, field: "targetAmount")) {
            try habit(["targetAmount": "0"], amounts: [:])
        }
        #expect(try habit(["targetAmount": "0", "atMost": true], amounts: [:]).habit?.isAtMost == true)
    }
}
