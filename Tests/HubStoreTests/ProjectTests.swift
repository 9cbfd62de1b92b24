import HubCore
import HubStore
import TestSupport
import Testing

struct ProjectTests {
    let world: World

    init() throws { world = try World() }

    @discardableResult
    func add(_ name: String, _ action: Action = Action()) throws -> Project {
        try world.write(action) { try $0.addProject(.init(), edit(["name": .string(name)])) }
    }

    func names(_ order: ProjectOrder) throws -> [String] {
        try world.read { try $0.projects(in: order).map(\.project.name.text) }
    }

    @Test func `a name that is taken is refused, unless the change comes late`() throws {
        #expect(throws: Refusal(.nameTaken("Wedding"), field: "name")) { try add(" wedding ") }
        #expect(try add("wedding", Action(isLate: true)).name.text == "wedding (2)")
        try add("Той")
        #expect(throws: Refusal(.nameTaken("Той"), field: "name")) { try add("ТОИ\u{306}") }
    }

    @Test func `a restored project gives way to one that took its name`() throws {
        try world.write { try $0.delete(world.wedding.id) }
        try add("Wedding")
        try world.write { try $0.restore(.init(world.wedding.id.text)) }
        #expect(try names(.name) == ["Wedding", "Wedding (2)"])
    }

    @Test(arguments: [
        ("en", ["apple", "Éclair", "Part 2", "Part 10", "Wedding", "Zebra"]),
        ("ru", ["Дом", "Ёлка", "Жук", "ядро", "Wedding"]),
        ("kk", ["Ана", "Әже", "Бала", "Қала", "Лақ", "Үй", "Wedding"]),
    ])
    func `names are sorted in the reader's alphabet`(language: String, sorted: [String]) throws {
        try world.write { try $0.updateSettings(edit(["language": .string(language)])) }
        for name in sorted.reversed() where name != "Wedding" { try add(name) }
        #expect(try names(.name) == sorted)
    }

    @Test func `each order is its own, and pins lead all but mine`() throws {
        world.clock.advance(days: 1)
        let attic = try add("Attic")
        world.clock.advance(days: 1)
        let zoo = try add("Zoo")
        try world.write { try $0.updateProject(zoo.id, edit(["before": world.wedding.id.asJSON])) }
        world.clock.advance(days: 1)
        try world.addTodo("Work in a project counts as modifying it")
        #expect(try names(.created) == ["Zoo", "Attic", "Wedding"])
        #expect(try names(.modified) == ["Wedding", "Zoo", "Attic"])
        try world.write { try $0.updateProject(attic.id, edit(["pinned": true])) }
        #expect(try names(.modified) == ["Attic", "Wedding", "Zoo"])
        #expect(try names(.manual) == ["Zoo", "Wedding", "Attic"])
    }

    @Test func `the Inbox takes what has no project, and cannot be deleted`() throws {
        let todo = try world.write { try $0.addTodo(.init(), edit(["title": "Loose end"])) }
        #expect(todo.projectID == world.ana.inboxID)
        #expect(try names(.name) == ["Wedding"])
        #expect(throws: Refusal(.inboxIsFixed)) { try world.write { try $0.delete(world.ana.inboxID) } }
    }

    @Test func `a target before the start is refused`() throws {
        #expect(throws: Refusal(.targetBeforeStart, field: "targetDay")) {
            try world.write {
                try $0.updateProject(world.wedding.id, edit(["startDay": "2027-05-02", "targetDay": "2027-05-01"]))
            }
        }
    }
}
