import HubCore
import HubStore
import TestSupport
import Testing

struct DocumentTests {
    let world: World

    init() throws { world = try World() }

    @discardableResult
    func add(_ name: String, in folder: Document? = nil, _ values: [String: JSON] = ["kind": "folder"]) throws
        -> Document
    {
        try world.write {
            try $0.addDocument(
                .init(),
                world.inWedding(values.merging(["name": .string(name), "folderID": folder?.id.asJSON ?? .null]) { $1 }))
        }
    }

    @discardableResult
    func move(_ document: Document, to folder: Document?) throws -> Action.ID {
        try world.act { try $0.updateDocument(document.id, edit(["folderID": folder?.id.asJSON ?? .null])) }
    }

    func outline() throws -> [String] {
        try world.read {
            try $0.documents(in: world.wedding.id).descendants(of: nil).map { "\($0.depth) \($0.document.name.text)" }
        }
    }

    @Test func `a folder never ends up inside itself, not even by Undo`() throws {
        let outer = try add("Outer")
        let inner = try add("Inner", in: outer)
        for target in [outer, inner] {
            #expect(throws: Refusal(.folderInItself, field: "folderID")) { try move(outer, to: target) }
        }
        let out = try move(inner, to: nil)
        try move(outer, to: inner)
        try world.write { try $0.undo(out) }
        #expect(try outline() == ["0 Inner", "1 Outer"])
    }

    @Test func `a folder takes what it holds to the trash, and brings back only that`() throws {
        let outer = try add("Outer")
        let (kept, dropped) = try (add("Kept", in: add("Inner", in: outer), [:]), add("Dropped", in: outer, [:]))
        for id in [dropped.id, outer.id] { try world.write { try $0.delete(id) } }
        #expect(throws: Refusal(.missing)) { try world.read { try $0.find(kept.id) } }
        try world.write { try $0.restore(.init(outer.id.text)) }
        #expect(try outline() == ["0 Outer", "1 Inner", "2 Kept"])
        try world.write { try $0.delete(outer.id) }
        try world.write { try $0.purge(.init(outer.id.text)) }
        try world.write { try $0.restore(.init(dropped.id.text)) }
        #expect(try outline() == ["0 Dropped"])
    }

    @Test func `a version is kept for each sitting, and thinned as it ages`() throws {
        let text = try add("Poem", ["body": "one"])
        let versions = {
            try world.read { workspace in
                try workspace.versions(of: RecordKey(text.id)).map {
                    try workspace.text(of: RecordKey(text.id), in: $0.id)
                }
            }
        }
        for (body, wait) in [("two", 5.0), ("three", 700), ("four", 5), ("five", 0)] {
            try world.write { try $0.updateDocument(text.id, edit(["body": .string(body)])) }
            world.clock.advance(seconds: wait)
        }
        #expect(try versions() == ["three", "one"])
        world.clock.advance(days: 40)
        try world.store.removeExpired()
        #expect(try versions() == ["one"])
    }
}
