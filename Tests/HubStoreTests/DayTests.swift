import HubCore
import HubStore
import TestSupport
import Testing

/// Today is Monday 8 March.
struct DayTests {
    let world: World

    init() throws { world = try World() }

    @discardableResult
    func change(_ todo: Todo, _ values: [String: JSON]) throws -> Action.ID {
        try world.act { try $0.todos.update(todo.id, edit(values)) }
    }

    /// Overdue, First, Then and This evening.
    func today() throws -> [[String]] {
        let day = try world.read { try $0.days.whole(limit: 50) }
        return ([day.overdue] + DayPlan.Section.allCases.map { day.sections[$0] ?? [] })
            .map { $0.map(\.detail.todo.title.text) }
    }

    func comingDays() throws -> [String] {
        try world.read { try $0.days.upcoming(through: $0.today + 7, limit: 50) }.todos
            .compactMap { $0.detail.plannedDay.map { String($0.text.dropFirst(5)) } }
    }

    @Test func `the three that matter most come first, the rest by time, and a tick promotes none`() throws {
        try world.addTodo("Old", ["dueDay": "2027-03-01", "priority": "high"])
        try world.addTodo("Loose", ["dueDay": "2027-03-08"])
        let urgent = try world.addTodo("Urgent", ["dueDay": "2027-03-08", "priority": "high"])
        for time in ["16:00", "09:00", "14:00"] {
            try world.addTodo(time, ["dueDay": "2027-03-08", "dueTime": .string(time)])
        }
        try world.addTodo("Iron", ["evening": true])
        #expect(try today() == [["Old"], ["09:00", "14:00", "Urgent"], ["16:00", "Loose"], ["Iron"]])
        try change(urgent, ["done": true])
        #expect(try today()[1...2] == [["09:00", "14:00"], ["16:00", "Loose"]])
    }

    @Test func `a day keeps the order that it was given, until Undo`() throws {
        let todos = try ["A", "B", "C", "D"].map { try world.addTodo($0, ["dueDay": "2027-03-08"]) }
        let action = try world.act { try $0.days.put(todos[3].id, in: .first, .before(todos[0].id)) }
        try world.addTodo("E", ["dueDay": "2027-03-08", "priority": "high"])
        #expect(try today()[1...2] == [["D", "A", "B", "C"], ["E"]])
        try world.write { try $0.undo(action) }
        #expect(try today()[1...2] == [["E", "A", "B"], ["C", "D"]])
    }

    @Test func `a repeat after done counts from its last tick, and from its start again once that is undone`() throws {
        let plants = try world.addTodo("Plants", ["repeat": "FREQ=DAILY;INTERVAL=3", "repeatsAfterDone": true])
        world.clock.advance(days: 2)
        #expect(try today()[0] == ["Plants"])
        let tick = try change(plants, ["done": true])
        #expect(try comingDays() == ["03-13"] && today().joined().isEmpty)
        try world.write { try $0.undo(tick) }
        #expect(try today()[0] == ["Plants"] && comingDays().isEmpty)
    }

    @Test func `moving one day of a repeat leaves the others`() throws {
        let bins = try world.addTodo("Bins", ["repeat": "FREQ=WEEKLY", "dueDay": "2027-03-08"])
        let move = try change(bins, ["when": "tomorrow"])
        #expect(try comingDays() == ["03-09", "03-15"] && today().joined().isEmpty)
        try world.write { try $0.undo(move) }
        try change(bins, ["when": "evening"])
        #expect(try today()[3] == ["Bins"])
        try change(bins, ["done": true])
        world.clock.advance(days: 7)
        #expect(try today()[1] == ["Bins"])
    }

    @Test func `what is put off to someday loses its day, and what is put off to the evening its morning`() throws {
        let call = try world.addTodo("Call", ["dueDay": "2027-03-08", "dueTime": "09:00"])
        try change(call, ["when": "evening"])
        #expect(try world.read { try $0.find(call.id).dueTime } == nil && today()[3] == ["Call"])
        try change(call, ["when": "someday"])
        #expect(try today().joined().isEmpty && comingDays().isEmpty)
        #expect(try world.read { try $0.days.someday(limit: 9).count } == 1)
        #expect(throws: Refusal(.notADay, field: "when")) { try change(call, ["when": "soon"]) }
    }

    @Test func `tags are joined by name across projects, and follow a todo that moves`() throws {
        let stamps = try world.addTodo("Stamps", ["tags": ["Errands"]])
        try world.write { try $0.todos.add(.init(), edit(["title": "Parcel", "tags": ["errands", "post"]])) }
        let tagged = { try world.read { try $0.days.tagged(Title("ERRANDS"), limit: 9).flatMap(\.detail.tags) } }
        #expect(try tagged().map(\.text).sorted() == ["Errands", "errands", "post"])
        try change(stamps, ["projectID": world.ana.inboxID.asJSON])
        #expect(try tagged().map(\.text).sorted() == ["errands", "errands", "post"])
        #expect(try world.read { try $0.search(SearchQuery("#post"), limit: 9).items.count } == 1)
    }

    @Test func `a piece is overdue only when one of its pushes is`() throws {
        let piece = try world.addTodo("Tour", ["platforms": ["youtube", "tiktok"], "dueDay": "2027-03-05"])
        let pushes = try world.read { try $0.pushes(of: piece.id) }
        #expect(try today()[0] == ["Tour"])
        try world.write { workspace in
            try workspace.updatePush(pushes[0].id, edit(["done": true]))
            try workspace.updatePush(pushes[1].id, edit(["day": "2027-03-10"]))
        }
        #expect(try today().joined().isEmpty && comingDays() == ["03-10"])
    }

    @Test func `a piece that repeats is followed by another with fresh steps, which Undo takes away`() throws {
        let values: [String: JSON] = [
            "platforms": ["youtube"], "dueDay": "2027-03-08", "repeat": "FREQ=WEEKLY",
            "subtasks": [["title": "Film", "done": true]],
        ]
        let tick = try change(world.addTodo("Vlog", values), ["done": true])
        let next = try world.read { try $0.days.upcoming(through: $0.today + 7, limit: 9) }.todos
        #expect(try comingDays() == ["03-15"] && next.map(\.detail.steps) == [Tally(done: 0, total: 1)])
        try world.write { try $0.undo(tick) }
        #expect(try comingDays().isEmpty && today()[1] == ["Vlog"])
    }

    @Test func `the logbook has a repeat under the day on which it was ticked, and no habit`() throws {
        for values: [String: JSON] in [["repeat": "FREQ=WEEKLY", "dueDay": "2027-03-05"], ["habit": true], [:]] {
            try change(world.addTodo("Thing", values), ["done": true])
            world.clock.advance(days: 1)
        }
        #expect(try world.read { try $0.days.logbook(limit: 9).map(\.day.text) } == ["2027-03-10", "2027-03-08"])
    }
}
