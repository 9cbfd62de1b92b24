import Foundation
import HubCore
import HubStore
import TestSupport
import Testing

struct PeopleTests {
    let world: World
    let ben: Account

    init() throws {
        world = try World()
        ben = Account(name: try Title("Ben"))
        try world.store.addAccount(ben, passwordHash: "")
        try world.write { try $0.invite(to: world.wedding.id, as: .editor, forDays: 7, codeHash: "code") }
    }

    @discardableResult private func asBen<Result>(_ work: (Workspace) throws -> Result) throws -> Result {
        try world.store.write(as: ben, work)
    }

    @Test func `an invitation lets one person in, until it expires`() throws {
        try asBen { try $0.join(codeHash: "code") }
        #expect(throws: Refusal(.unknownCode, field: "code")) { try world.store.invitation(codeHash: "code") }
        try world.write { try $0.invite(to: world.wedding.id, as: .viewer, forDays: 1, codeHash: "late") }
        world.clock.advance(days: 1)
        #expect(throws: Refusal(.unknownCode, field: "code")) { try world.store.invitation(codeHash: "late") }
        #expect(throws: Refusal(.forbidden)) {
            try asBen { try $0.invite(to: world.wedding.id, as: .editor, forDays: 1, codeHash: "his") }
        }
        #expect(throws: Refusal(.inboxIsFixed)) {
            try asBen { try $0.invite(to: ben.inboxID, as: .editor, forDays: 1, codeHash: "his") }
        }
    }

    @Test func `an owner leaves, or deletes their account, only after handing over`() throws {
        try asBen { try $0.join(codeHash: "code") }
        try world.addTodo("Book venue", ["assigneeID": world.ana.id.asJSON, "remindMinutesBefore": 0])
        #expect(throws: Refusal(.ownerMustHandOver)) {
            try world.write { try $0.removeMember(world.ana.id, from: world.wedding.id) }
        }
        #expect(throws: Refusal(.ownsSharedProject("Wedding"), field: "password")) {
            try world.write { try $0.deleteAccount() }
        }
        try world.write { try $0.setRole(.owner, of: ben.id, in: world.wedding.id) }
        try world.write { try $0.deleteAccount() }
        try asBen { workspace in
            let (members, todos) = try (workspace.members(of: world.wedding.id), workspace.todos(in: world.wedding.id))
            #expect(members.map(\.name.text) == ["Ben"])
            #expect(todos.map(\.title.text) == ["Book venue"] && todos[0].assigneeID == nil)
        }
    }

    @Test func `members are told what they asked for, and can cheer`() throws {
        try asBen { try $0.join(codeHash: "code") }
        let todo = try world.addTodo("Send invitations", ["assigneeID": ben.id.asJSON])
        try world.addTodo("Nobody's")
        #expect(try asBen { try $0.openNotices().map(\.notice.kind) } == [.assigned])
        #expect(try asBen { try $0.urgentTodos(limit: 9, onlyMine: true).map(\.detail.todo.id) } == [todo.id])
        try asBen { try $0.updateTodo(todo.id, edit(["done": true])) }
        #expect(try asBen { try $0.openNotices().isEmpty })
        let activity = try world.read { try $0.activity(in: world.wedding.id, limit: 9) }
        #expect(activity.map(\.verb) == [.completed, .added, .added, .joined, .added])
        try world.write { try $0.setCheer(true, for: activity[0].completion.orMissing()) }
        #expect(try asBen { try $0.openNotices().map(\.notice.kind) } == [.cheered])
    }
}

struct ReminderTests {
    let world: World

    init() throws {
        world = try World()
        try world.write { try $0.updateSettings(edit(["timeZone": "Europe/Berlin"])) }
    }

    /// The instants, every ten minutes until `end`, at which something was raised.
    private func raised(until end: String) throws -> [String] {
        var instants: [String] = []
        while world.clock.now.ISO8601Format() < end {
            world.clock.advance(seconds: 600)
            if try world.store.raiseDueNotices() {
                instants.append(String(world.clock.now.ISO8601Format().dropFirst(5).prefix(11)))
            }
        }
        return instants
    }

    @Test func `a daily reminder keeps its hour when the clocks change, comes once, and not for a day that is done`()
        throws
    {
        world.clock.advance(days: 18)
        let cardio = try world.addTodo(
            "Cardio",
            [
                "dueDay": "2027-03-01", "dueTime": "06:30", "repeat": "FREQ=DAILY", "habit": true,
                "remindMinutesBefore": 0,
            ])
        try world.write { try $0.complete(cardio.id, on: Day("2027-03-29"), skipped: false) }
        #expect(try raised(until: "2027-03-30T12") == ["03-27T05:30", "03-28T04:30", "03-30T04:30"])
    }

    @Test func `a reminder that is set too late for its lead comes at the time itself`() throws {
        try world.addTodo("Call", ["dueDay": "2027-03-08", "dueTime": "13:30", "remindMinutesBefore": 60])
        #expect(try raised(until: "2027-03-09") == ["03-08T12:30"])
    }

    @Test func `a payment is recalled the day before, unless it is paid`() throws {
        for (day, status) in [("2027-03-10", "pending"), ("2027-03-11", "paid")] {
            try world.write {
                try $0.addExpense(
                    .init(),
                    world.inWedding([
                        "title": "Venue", "amount": "5", "day": .string(day), "status": .string(status),
                        "remindMinutesBefore": 1_440,
                    ]))
            }
        }
        #expect(try raised(until: "2027-03-12") == ["03-09T08:00"])
    }

    @Test
    func `a reminder that fell while the server was down comes late, and the summary only on a day with something`()
        throws
    {
        try world.addTodo("Call", ["dueDay": "2027-03-08", "dueTime": "15:00", "remindMinutesBefore": 30])
        try world.addTodo("Fitting", ["dueDay": "2027-03-10"])
        try world.write { try $0.updateSettings(edit(["summaryTime": "07:30"])) }
        world.clock.advance(seconds: 6 * 3_600)
        #expect(try raised(until: "2027-03-11T12") == ["03-08T18:10", "03-10T06:30"])
    }
}
