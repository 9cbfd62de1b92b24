import HubCore
import HubStore
import TestSupport
import Testing

struct SearchTests {
    let world: World

    init() throws { world = try World() }

    func titles(_ query: String) throws -> [String] {
        try world.read { try $0.search(SearchQuery(query), limit: 20).items.map { $0.title.map(\.text).joined() } }
    }

    @Test func `every kind of text is found`() throws {
        try world.write { workspace in
            try workspace.updateProject(world.wedding.id, edit(["description": "Hilltop"]))
            try workspace.addTodo(
                .init(), world.inWedding(["title": "Todo", "notes": "Embassy", "subtasks": ["Photos"]]))
            try workspace.addIdea(.init(), world.inWedding(["title": "Idea", "notes": "Peonies", "tags": ["flowers"]]))
            try workspace.addExpense(
                .init(), world.inWedding(["title": "Expense", "amount": "1", "vendor": "Lantern"]))
            try workspace.addNote(.init(), world.inWedding(["title": "Note", "body": "Vows"]))
        }
        let found = try ["hill", "embassy", "photos", "peon", "#flowers", "lantern", "vows"].map(titles)
        #expect(found == [["Wedding"], ["Todo"], ["Todo"], ["Idea"], ["Idea"], ["Lantern", "Expense"], ["Note"]])
    }

    @Test func `the index follows a renamed tag, a move to the trash and its undo`() throws {
        let idea = try world.write { try $0.addIdea(.init(), world.inWedding(["title": "Idea", "tags": ["clay"]])) }
        try world.write { try $0.updateTag($0.tags(in: world.wedding.id)[0].id, edit(["name": "glaze"])) }
        #expect(try titles("clay").isEmpty && titles("glaze") == ["Idea"])
        let deletion = try world.act { try $0.delete(idea.id) }
        #expect(try titles("glaze").isEmpty)
        try world.write { try $0.undo(deletion) }
        #expect(try titles("glaze") == ["Idea"])
    }

    @Test func `case, accents and scripts without spaces do not matter`() throws {
        for title in ["Papier mâché", "Papier ma\u{302}che\u{301}", "周末去买水彩颜料", "Ёлка"] { try world.addTodo(title) }
        #expect(try ["mache", "MÂCHÉ", "水彩", "彩", "彩水", "елк"].map { try titles($0).count } == [2, 2, 1, 1, 0, 1])
    }

    @Test func `signs count in the ranking`() throws {
        for title in ["C++ sketch", "C# sketch", "Plan C"] { try world.addTodo(title) }
        #expect(try titles("C++").first == "C++ sketch")
    }

    @Test func `titles come before mentions, and paging reaches every match once`() throws {
        try world.write { workspace in
            for index in 0..<450 {
                let values: [String: JSON] =
                    index < 230 ? ["title": "Clay \(index)"] : ["title": "Other \(index)", "notes": "clay"]
                try workspace.addTodo(.init(), world.inWedding(values))
            }
        }
        var (found, next): ([String], Int?) = ([], 0)
        while let offset = next {
            let page = try world.read { try $0.search(SearchQuery("clay"), offset: offset, limit: 70) }
            (found, next) = (found + page.items.map { $0.title.map(\.text).joined() }, page.next)
        }
        #expect(found.count == 450 && Set(found).count == 450 && found.prefix(230).allSatisfy { $0.hasPrefix("Clay") })
    }

    @Test func `an old exact title outranks hundreds of newer ones`() throws {
        try world.addTodo("Clay")
        try world.write {
            for index in 0..<300 { try $0.addTodo(.init(), world.inWedding(["title": "Clay pot \(index)"])) }
        }
        #expect(try titles("clay").first == "Clay")
    }

    @Test func `quotes keep words together and whole, and titles are found by their parts`() throws {
        for title in ["Green tiles", "Tiles, green", "Greenery", "Grüne Fliesen"] { try world.addTodo(title) }
        #expect(
            try ["\"green tiles\"", "«green»", "\"green til", "lies", "reen ery"].map { try titles($0).count } == [
                1, 2, 1, 1, 1,
            ])
    }

    @Test func `filters go by kind, project and the record's own day`() throws {
        try world.addTodo("Clay", ["dueDay": "2027-05-01"])
        try world.write { try $0.addNote(.init(), edit(["title": "Clay note"])) }
        let filters: [[String: JSON]] = [
            ["type": "note"], ["project": world.wedding.id.asJSON], ["from": "2027-04-01"], ["to": "2027-04-01"],
        ]
        let found = try filters.map { values in
            try world.read {
                try $0.search(SearchQuery("clay"), filter: SearchFilter(Fields(values)), limit: 9).items.map(\.key.kind)
            }
        }
        #expect(found == [[.note], [.todo], [.todo], [.note]])
    }

    @Test func `the nearest spelling is never another account's word`() throws {
        let ben = Account(name: try Title("Ben"))
        try world.store.addAccount(ben, passwordHash: "") { try $0.addTodo(.init(), edit(["title": "Surprise"])) }
        try world.addTodo("Blue ceramics")
        let nearest = try ["blue cermaics", "keramics", "suprise"].map { text in
            try world.read { try $0.nearestSpelling(of: SearchQuery(text), filter: SearchFilter()) }
        }
        #expect(nearest == ["blue ceramics", "ceramics", nil])
    }

    @Test func `no query is a syntax error`() throws {
        var random = Seeded(8)
        for _ in 0..<500 {
            let query = random.text(
                of: ["\"", "*", "-", "(", ")", " ", "NOT", "OR", "title:", "^", "a", "\0", "'", "½", "⑴", "\u{301}"],
                upTo: 8)
            #expect(throws: Never.self) { try titles(query) }
        }
    }
}
