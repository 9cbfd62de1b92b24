import HubCore
import HubStore
import TestSupport
import Testing

struct DeskTests {
    let world: World
    let project: Project
    let folders: [FolderPreset?: Document]

    init() throws { try self.init(kind: "novel") }

    init(kind: JSON) throws {
        world = try World()
        project = try world.write { try $0.projects.add(.init(), edit(["name": "Salt Road", "kind": kind])) }
        let all = try world.read { [project] in try $0.documents.all(in: project.id).contents(of: nil) }
        folders = Dictionary(uniqueKeysWithValues: all.map { ($0.isManuscript ? .manuscript : $0.preset, $0) })
    }

    /// Without a body it is a folder.
    @discardableResult
    func add(_ name: JSON, _ body: JSON? = nil, in folder: Document? = nil, _ others: [String: JSON] = [:]) throws
        -> Document
    {
        let values: [String: JSON] = [
            "projectID": project.id.asJSON, "name": name, "kind": body == nil ? "folder" : "text", "body": body ?? "",
            "folderID": try #require(folder ?? folders[.manuscript]).id.asJSON, "imported": true,
        ]
        return try world.write { try $0.documents.add(.init(), edit(values.merging(others) { $1 })) }
    }

    func book() throws -> Book { try world.read { try $0.documents.book(of: $0.find(project.id)) } }

    func outline() throws -> [String] {
        try book().sections.map { "\($0.kind) \($0.title ?? "-"): " + $0.scenes.map(\.text).joined(separator: " # ") }
    }

    func bodies() throws -> [String] {
        try world.read { workspace in
            try workspace.documents.all(in: project.id).manuscript.map { try workspace.find($0.id).body }
        }
    }

    func progress() throws -> [Int] {
        let progress = try world.read { try $0.documents.writingProgress(of: project) }
        return [progress.total, progress.writtenToday]
    }

    @Test func `folders are parts and chapters, and working titles and what is private stay out`() throws {
        try add("Prologue", "Before.")
        try add("draft 3", "# Low Tide\n\nOne.\n\n# High Tide\n\nTwo.")
        let part = try add("Part *Two*")
        let chapter = try add("The Crossing", in: part)
        try add("fight (fix!)", "# fight (fix!)\n[[Mara|She]] ran. <!-- no -->", in: chapter, ["synopsis": "Secret"])
        try add("empty", "", in: chapter)
        try add("old", "Left out.", in: chapter, ["compiled": false])
        try add("deep", "Deep.", in: add("beats", in: chapter))
        try add("Cut", "Cut.", in: folders[.cuts])
        #expect(
            try outline() == [
                "chapter Prologue: Before.", "chapter Low Tide: One.", "chapter High Tide: Two.",
                #"part Part \*Two\*: "#,
                "chapter The Crossing: She ran. # Deep.",
            ])
        try world.write { try $0.documents.setUpCompilation(of: project.id, edit(["sceneTitles": true])) }
        #expect(try book().sections.last?.scenes.map(\.title) == ["fight (fix!)", "deep"])
    }

    @Test func `a short story's texts are its scenes, and each poem has its own page`() throws {
        let (story, poetry) = try (DeskTests(kind: "shortStory"), DeskTests(kind: "poetry"))
        for desk in [story, poetry] {
            try desk.add("first", "    One.")
            try desk.add("", "Two.")
        }
        #expect(try story.outline() == ["chapter -:     One. # Two."])
        #expect(try poetry.outline() == ["poem first:     One.", #"poem \* \* \*: Two."#])
    }

    @Test(arguments: [(640, 640), (12_470, 12_500), (17_449, 17_400), (80_499, 80_000)])
    func `the title page's count is rounded`(words: Int, rounded: Int) throws {
        try add("One", .string(String(repeating: "a ", count: words)))
        #expect(try book().roundedWordCount == rounded)
    }

    @Test func `splitting and merging keep every word and footnote, count nothing, and can be undone`() throws {
        let whole = "One[^1].\n\nTwo[^2].\n\n[^1]: First\n\n[^2]: Second"
        let text = try add("Two", .string(whole))
        try add("Three", "Three[^2].\n\n[^2]: Third")
        var split = TextSplit(head: try TextEdit("One[^1].\n\n"), tail: String(whole.dropFirst(10)))
        split.folderName = try Title("The Crossing")
        let action = try world.act { try $0.documents.split(text.id, split) }
        #expect(try outline().first == "chapter The Crossing: One[^1].\n\n[^1]: First # Two[^2].\n\n[^2]: Second")
        #expect(try progress() == [6, 0])
        #expect(try world.write { try $0.undo(action) }.isEmpty)
        #expect(try outline().first == "chapter Two: \(whole)")

        let three = try world.read { try $0.documents.all(in: project.id).manuscript[1] }
        try world.write { try $0.documents.merge(three.id, into: text.id) }
        #expect(try bodies() == [whole + "\n\nThree[^3].\n\n[^3]: Third"])
        #expect(try progress() == [6, 0])
    }

    @Test func `neither a split nor a merge makes anything private public`() throws {
        let text = try add("One", "One <!-- a secret -->")
        let split = TextSplit(head: try TextEdit("One <!-- a"), tail: "secret -->")
        #expect(throws: Refusal(.insideComment)) { try world.write { try $0.documents.split(text.id, split) } }
        let next = try add("Two", "---\npov: secret\n---\nTwo")
        try world.write { try $0.documents.merge(next.id, into: text.id) }
        #expect(try outline() == ["chapter One: One \n\nTwo"])
    }

    @Test func `a name is replaced throughout the manuscript with its note, and one Undo takes it all back`() throws {
        try add("One", "[[Mara]] ran a marathon.", in: nil, ["synopsis": "Mara runs"])
        try add("Two", "Mara’s mule")
        let note = try add("Mara", "Mara is tall", in: folders[.characters])
        let replacement: Replacement = try edit(["find": "Mara", "replaceWith": "Nina Lind", "wholeWords": true])
        let action = try world.act { try $0.documents.replace(replacement, in: project.id) }
        let tree = try world.read { try $0.documents.all(in: project.id) }
        #expect(try bodies() == ["[[Nina Lind]] ran a marathon.", "Nina Lind’s mule"])
        #expect(
            tree.byName["nina lind"]?.id == note.id && tree.mentions["nina lind"]?.map(\.synopsis) == ["Nina Lind runs"]
        )
        #expect(try progress() == [8, 0])
        #expect(throws: Refusal(.notInManuscript("Mara"), field: "find")) {
            try world.write { try $0.documents.replace(replacement, in: project.id) }
        }
        #expect(try world.write { try $0.undo(action) }.isEmpty)
        #expect(try bodies() == ["[[Mara]] ran a marathon.", "Mara’s mule"])
        #expect(try world.read { try $0.find(note.id).name.text } == "Mara")
    }

    @Test func `a text is counted again when its project changes its form`() throws {
        try add("One", "Go [[a note]]")
        #expect(try progress() == [3, 0])
        try world.write { try $0.projects.update(project.id, edit(["kind": "script"])) }
        #expect(try progress() == [1, 0])
    }

    func submit(_ values: [String: JSON]) throws -> Submission {
        try world.write {
            try $0.submissions.add(.init(), edit(values.merging(["projectID": project.id.asJSON]) { $1 }))
        }
    }

    @Test func `a submission reminds once, on its day, until it has an answer`() throws {
        let sent = try submit(["sentTo": "Agency", "askAfterWeeks": 8])
        #expect(sent.askOn?.text == "2027-05-03")
        world.clock.advance(days: 55)
        #expect(try !world.store.raiseDueNotices())
        world.clock.advance(days: 1)
        #expect(try [world.store.raiseDueNotices(), world.store.raiseDueNotices()] == [true, false])
        #expect(try world.read { try $0.notices.open().map(\.notice.title?.text) } == ["Agency"])
        let answered = try world.write { try $0.submissions.update(sent.id, edit(["status": "declined"])) }
        #expect(answered.answeredOn?.text == "2027-05-03")
        #expect(try world.read { try $0.notices.open().isEmpty })
    }

    @Test func `an accepted piece warns wherever that same piece is still out`() throws {
        let (poem, other) = try (add("Leaf", "a").id.asJSON, add("Rain", "b").id.asJSON)
        let all = try [
            submit(["sentTo": "A", "documentID": poem, "status": "accepted"]),
            submit(["sentTo": "B", "documentID": poem]),
            submit(["sentTo": "C", "documentID": poem, "status": "withdrawn"]),
            submit(["sentTo": "D", "documentID": other]),
        ]
        let warned = try world.read { workspace in
            try all.map { try workspace.submissions.detail(of: $0).acceptedElsewhere?.id }
        }
        #expect(warned == [nil, all[0].id, nil, nil])
    }

    @Test func `a fee is one paid expense, however often it is changed`() throws {
        let sent = try submit(["sentTo": "Contest", "fee": "12"])
        let paid = { try world.read { try ($0.page(in: project.id, after: nil, limit: 9) as Page<Expense>).items } }
        try world.write { try $0.submissions.update(sent.id, edit(["fee": "15.50"])) }
        #expect(try paid().map { "\($0.title.text) \($0.amount.text) \($0.status)" } == ["Contest 15.50 paid"])
        try world.write { try $0.submissions.update(sent.id, edit(["fee": ""])) }
        #expect(try paid().isEmpty)
    }
}
