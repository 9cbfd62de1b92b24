import HubCore
import HubSQL
import HubStore
import TestSupport
import Testing

struct ChangeLogTests {
    let world: World

    init() throws { world = try World() }

    func addOnce(key: String, fingerprint: String = "same") throws -> String {
        try world.write { workspace in
            try workspace.once(key: key, fingerprint: fingerprint) {
                (201, try workspace.addTodo(.init(), world.inWedding(["title": "Once"])).id.text)
            }.body
        }
    }

    @Test func `a key is applied once, however late it comes again`() throws {
        let first = try addOnce(key: "a")
        world.clock.advance(days: 400)
        try world.store.removeExpired()
        #expect(try addOnce(key: "a") == first && world.openTitles() == [["Once"]])
        #expect(throws: Refusal(.keyReused)) { try addOnce(key: "a", fingerprint: "other") }
    }

    @Test func `a replay checks access again`() throws {
        _ = try addOnce(key: "a")
        try world.write { try $0.delete(world.wedding.id) }
        try world.write { try $0.emptyTrash() }
        #expect(throws: Refusal(.missing)) { try addOnce(key: "a") }
    }

    @Test func `the log tells of changes, deletions and lost access, in pages`() throws {
        let start = try world.read { try $0.cursor }
        let (kept, deleted) = try (world.addTodo("Kept"), world.addTodo("Deleted"))
        try world.write { try $0.delete(deleted.id) }
        let first = try world.read { try $0.changes(after: start, limit: 1) }
        let second = try world.read { try $0.changes(after: first.cursor, limit: 1) }
        #expect((first.changes + second.changes).map(\.key) == [RecordKey(kept.id), RecordKey(deleted.id)])
        #expect((first.changes + second.changes).map(\.isGone) == [false, true] && first.hasMore && !second.hasMore)

        try world.write { try $0.delete(world.wedding.id) }
        try world.write { try $0.emptyTrash() }
        let last = try world.read { try $0.changes(after: second.cursor, limit: 9).changes }
        #expect(last.map(\.key) == [RecordKey(world.wedding.id)] && last[0].isGone)
    }

    @Test func `an expired cursor is told to reload`() throws {
        let old = try world.read { try $0.cursor }
        try world.addTodo("Missed")
        let recent = try world.read { try $0.cursor }
        world.clock.advance(days: 31)
        try world.store.removeExpired()
        #expect(throws: Refusal(.cursorExpired, field: "cursor")) {
            try world.read { try $0.changes(after: old, limit: 9) }
        }
        #expect(try world.read { try $0.changes(after: recent, limit: 9).changes.isEmpty })
    }

    @Test(arguments: [1, 500]) func `an edit of an older version of a note is merged`(length: Int) throws {
        let middle = String(repeating: "middle ", count: length)
        let id = try world.write { try $0.addNote(.init(), world.inWedding(["body": "start\n\(middle)\nend"])) }.id
        for start in ["Start", "START"] {
            try world.write { try $0.updateNote(id, edit(["body": "\(start)\n\(middle)\nend"])) }
        }
        let note = try world.write { try $0.updateNote(id, edit(["body": "start\n\(middle)\nEND", "version": 1])) }
        #expect(note.body == "START\n\(middle)\nEND" && note.version == 4)
    }

    @Test func `an edit from before the log's reach loses nothing`() throws {
        let id = try world.write { try $0.addNote(.init(), world.inWedding(["body": "a"])) }.id
        try world.write { try $0.updateNote(id, edit(["body": "a\ntheirs"])) }
        world.clock.advance(days: 31)
        try world.store.removeExpired()
        #expect(
            try world.write { try $0.updateNote(id, edit(["body": "a\nmine", "version": 1])) }.body == "a\ntheirs\nmine"
        )
    }

    @Test func `migrations run once, and a newer file is refused`() throws {
        let path = "\(world.folder.path)/other.sqlite"
        let first = Migration(1, "table", sql: "CREATE TABLE words (word TEXT)")
        let hostile = "'); DROP TABLE words; --\0x"
        try Database(path: path, migrations: [first]).write { try $0.run("INSERT INTO words VALUES (\(hostile))") }
        let upgraded = try Database(
            path: path, migrations: [first, Migration(2, "column", sql: "ALTER TABLE words ADD COLUMN n")])
        #expect(try upgraded.read { try $0.column("SELECT word FROM words WHERE n IS NULL") } == [hostile])
        #expect(throws: NewerSchemaError.self) { try Database(path: path, migrations: [first]) }
    }
}
