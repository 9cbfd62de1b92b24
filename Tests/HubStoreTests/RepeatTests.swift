import Foundation
import HubCore
import HubStore
import TestSupport
import Testing

struct RepeatTests {
    let world: World

    init() throws { world = try World() }

    func detail(_ todo: Todo) throws -> TodoDetail { try world.read { try $0.detail(of: $0.find(todo.id)) } }
    func change(_ todo: Todo, _ values: [String: JSON]) throws {
        try world.write { try $0.updateTodo(todo.id, edit(values)) }
    }
    func daysMarked(_ todo: Todo) throws -> [String] {
        try world.read { try $0.history(of: todo).marks.keys.sorted().map(\.text) }
    }

    @Test func `an overdue repeat shows once, and one tick catches up`() throws {
        let todo = try world.addTodo("Daily", ["repeat": "FREQ=DAILY", "dueDay": "2027-03-03"])
        #expect(try world.read { try $0.urgentTodos(limit: 9).map(\.detail.dueDay?.text) } == ["2027-03-03"])
        try change(todo, ["done": true])
        #expect(
            try daysMarked(todo) == ["2027-03-08"] && detail(todo).isDone && detail(todo).todo.dueDay == todo.dueDay)
        world.clock.advance(days: 1)
        #expect(
            try detail(todo).dueDay?.text == "2027-03-09" && detail(todo).occurrence?.overdueSince == nil
                && detail(todo).isOpen)
    }

    @Test func `a late tick stays in sight for the day, and subtasks start fresh`() throws {
        let todo = try world.addTodo(
            "Rent", ["repeat": "FREQ=MONTHLY", "dueDay": "2027-01-31", "subtasks": ["Send", "File"]])
        let send = try detail(todo).subtasks[0].id
        try world.write { try $0.updateSubtask(send, edit(["done": true])) }
        for isDone in [true, false, true] {
            try change(todo, ["done": .bool(isDone)])
            #expect(
                try detail(todo).isDone == isDone && detail(todo).occurrence?.day.text == "2027-02-28"
                    && detail(todo).steps.done == 1)
        }
        world.clock.advance(days: 1)
        #expect(try detail(todo).dueDay?.text == "2027-03-31" && detail(todo).steps.done == 0)
    }

    @Test func `days do not shift when the clocks change`() throws {
        try world.write { try $0.updateSettings(edit(["timeZone": "Pacific/Auckland"])) }
        let todo = try world.addTodo("Daily", ["repeat": "FREQ=DAILY", "dueDay": "2027-09-25"])
        // 22:30 on the 25th, and 24 hours later, after the clocks have gone forward.
        world.clock.advance(
            seconds: try Date("2027-09-25T10:30:00Z", strategy: .iso8601).timeIntervalSince(world.clock.now))
        for _ in 1...2 {
            try change(todo, ["done": true])
            world.clock.advance(days: 1)
        }
        #expect(try daysMarked(todo) == ["2027-09-25", "2027-09-26"] && detail(todo).dueDay?.text == "2027-09-27")
    }

    @Test func `history outlasts a new rule, the end and no rule at all`() throws {
        let todo = try world.addTodo("Daily", ["repeat": "FREQ=DAILY", "done": true])
        try change(
            todo, ["repeatFrequency": "weekly", "repeatOn3": "true", "repeatEnding": "count", "repeatCount": "2"])
        #expect(try detail(todo).todo.rule?.text == "FREQ=WEEKLY;BYDAY=WE;COUNT=2")
        world.clock.advance(days: 10)
        #expect(try world.read { try $0.checklists(in: world.wedding.id)[0].ended.count } == 1)
        try change(todo, ["repeat": .null, "done": false])
        #expect(try detail(todo).isOpen && daysMarked(todo) == ["2027-03-08"])
    }

    @Test func `an end before the start is refused by name`() throws {
        #expect(throws: Refusal(.endBeforeStart, field: "repeat")) {
            try world.addTodo("A", ["repeat": "FREQ=DAILY;UNTIL=20270307"])
        }
        #expect(throws: Refusal(.overLimit(.range), field: "to")) {
            try Day.range(from: Day("2027-01-01"), to: Day("4765-01-01"))
        }
    }

    @Test func `entries add up to a day, a habit is never overdue, and two ticks make one`() throws {
        let water = try world.addTodo("Water", ["dailyTarget": 8, "dueDay": "2027-03-01"])
        let today = try Day("2027-03-08")
        for (count, isDone) in [(5, false), (3, true), (-20, false), (8, true)] {
            try world.write { try $0.setEntry(.init(), of: water.id, day: today, count: count) }
            #expect(try detail(water).isDone == isDone && !detail(water).isOverdue(on: today))
        }
        let cardio = try world.addTodo("Cardio", ["habit": true])
        for _ in 1...2 { try change(cardio, ["done": true, "occurrence": "2027-03-08"]) }
        #expect(
            try world.read {
                try $0.completions(of: cardio.id, in: today...today).count == 1 && $0.urgentTodos(limit: 9).isEmpty
            })
    }

    @Test func `progress leaves out repeats and lists that do not count, and a list can be reset`() throws {
        let aside = try world.write {
            try $0.addChecklist(.init(), world.inWedding(["title": "The day", "countsInProgress": false]))
        }
        try world.addTodo("Ceremony", ["checklistID": aside.id.asJSON])
        try world.addTodo("Daily", ["repeat": "FREQ=DAILY"])
        let venue = try world.addTodo("Venue", ["done": true, "subtasks": [["title": "Visit", "done": true]]])
        #expect(try world.read { try $0.summary(of: world.wedding).tally } == Tally(done: 1, total: 1))
        try world.write { try $0.resetChecklist(venue.checklistID) }
        #expect(try detail(venue).isOpen && detail(venue).steps.done == 0)
    }

    @Test func `a relative date follows the target while it is open, and a copy keeps offsets but no ticks`() throws {
        let setTarget = { (day: JSON) in
            try world.write { try $0.updateProject(world.wedding.id, edit(["targetDay": day])) }
        }
        _ = try setTarget("2027-10-16")
        let todos = try [["daysBeforeTarget": 90], ["daysBeforeTarget": 90, "done": true], ["dueDay": "2027-05-10"]].map
        { try world.addTodo("T", $0) }
        _ = try setTarget("2027-11-06")
        #expect(try todos.map { try detail($0).dueDay?.text } == ["2027-08-08", "2027-07-18", "2027-05-10"])
        let copy = try world.write {
            try $0.copyProject(world.wedding.id, as: .init(), edit(["targetDay": "2027-11-07"]))
        }
        let copied = try world.read { try $0.checklists(in: copy.id)[0].open.map(\.dueDay?.text) }
        #expect(copy.name.text == "Wedding (2)" && copied == ["2027-08-09", "2027-08-09", "2027-05-11"])
        try change(todos[0], ["dueDay": "2027-08-01"])
        _ = try setTarget(.null)
        #expect(try detail(todos[0]).todo.daysBeforeTarget == nil && detail(todos[0]).dueDay?.text == "2027-08-01")
    }

    @Test func `the calendar has todos, repeats, payments and targets, but not what is hidden`() throws {
        try world.write { try $0.updateProject(world.wedding.id, edit(["targetDay": "2027-03-14"])) }
        try world.write {
            try $0.addExpense(
                .init(), world.inWedding(["title": "Due", "amount": "5", "status": "pending", "day": "2027-03-10"]))
        }
        try world.addTodo("Twice", ["repeat": "FREQ=WEEKLY;BYDAY=MO,TH", "done": true])
        try world.addTodo("Hidden", ["dueDay": "2027-03-09", "hiddenFromCalendar": true])
        let days = {
            try world.read { try $0.agenda(in: Day("2027-03-08")...Day("2027-03-14")) }.flatMap(\.days).map {
                "\($0.day.parts.day) \($0.isClosed)"
            }
        }
        #expect(try days() == ["14 false", "8 true", "11 false", "10 false"])
        try world.write { try $0.updateProject(world.wedding.id, edit(["hiddenFromCalendar": true])) }
        #expect(try days().isEmpty)
    }

    @Test(arguments: [
        ("20270330T000000Z", "09:00", "2027-03-29"), ("20270330T070000Z", "09:00", "2027-03-30"),
        ("20270330T215959Z", "", "2027-03-30"), ("20270330T220000Z", "", "2027-03-31"),
        ("20270330T080000", "09:00", "2027-03-29"),
    ])
    func `a rule that ends at an instant ends on the last day that is not past it`(
        until: String, time: String, last: String
    ) throws {
        try world.write { try $0.updateSettings(edit(["timeZone": "Europe/Berlin"])) }
        let todo = try world.addTodo("Run", ["repeat": "FREQ=DAILY;UNTIL=\(until)", "dueTime": .string(time)])
        #expect(todo.series?.lastDay?.text == last)
    }

    @Test func `the past is judged by the rule and the count that held then`() throws {
        let todo = try world.addTodo(
            "Water", ["repeat": "FREQ=WEEKLY;BYDAY=MO,TH", "dueDay": "2027-03-01", "dailyTarget": 6])
        for day in ["2027-03-01", "2027-03-04"] {
            try world.write { try $0.setEntry(.init(), of: todo.id, day: Day(day), count: 6) }
        }
        try change(todo, ["repeat": "FREQ=DAILY", "dailyTarget": 8])
        let streaks = try ["2027-03-08", "2027-03-10"].map { day in
            try world.read { try $0.streak(of: $0.find(todo.id), on: Day(day)) }
        }
        #expect(streaks.map { [$0.current, $0.best, $0.missed] } == [[2, 2, 0], [0, 2, 2]])
    }

    @Test func `a day has one journal entry, even after one comes back from the trash`() throws {
        let day = try Day("2027-03-08")
        let first = try world.write { try $0.writeJournal(on: day, edit(["body": "Morning", "mood": "calm"])) }
        try world.write { try $0.delete(first.id) }
        try world.write { try $0.writeJournal(on: day, edit(["body": "Evening"])) }
        try world.write { try $0.restore(.init(first.id.text)) }
        #expect(try world.read { try $0.journal(through: day, limit: 9).map(\.body) } == ["Morning\nEvening"])
    }
}
