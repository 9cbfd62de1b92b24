import HubCore
import HubServices
import TestSupport
import Testing

@testable import HubWeb

extension Browser {
    /// Of all that a device keeps, by address. Of the days to come it takes only tomorrow.
    fileprivate func versions(of projects: [String]) throws -> [String: String] {
        let items = { (list: JSON?) -> [[JSON]] in
            guard case .array(let items) = list else { return [] }
            return items.compactMap { if case .array(let pair) = $0 { pair } else { nil } }
        }
        let list = try json(Address.keeping)
        let own = try projects.flatMap { items(try json("/projects/\($0)/keeping")) }
        let all = items(list["soon"]) + items(list["later"]).prefix(6) + own
        return Dictionary(uniqueKeysWithValues: try all.map { try (String(json: $0[0]), String(json: $0[1])) })
    }

    /// Without the cursors, which differ each time.
    fileprivate func content(of address: String) throws -> Substring {
        let page = try get(address)
        return page.firstRange(of: "<main").map { page[$0.lowerBound...] } ?? page[...]
    }
}

@Test(arguments: 1...2)
func `a kept page never changes while its version stays`(seed: Int) throws {
    let browser = try Browser()
    var shopper = Shopper(seed: seed, today: browser.person.account.day(at: browser.fronts.hub.store.clock()))
    for form in shopper.opening() { browser.post(form.address, form.fields) }
    var known: [String: (version: String, content: Substring)] = [:]
    var spared = 0
    for _ in 0..<20 {
        let form = shopper.next()
        browser.post(form.address, form.fields)
        for (address, version) in try browser.versions(of: shopper.projects)
        where !address.contains("ledger") && !address.hasPrefix(Address.blankProject) && !address.hasPrefix("/choices")
        {
            let content = try browser.content(of: address)
            if let old = known[address], old.version == version {
                let isSame = old.content == content
                #expect(isSame, "\(address) after \(form)")
                spared += 1
            }
            known[address] = (version, content)
        }
    }
    #expect(spared > 400)
}

@Test func `writing in a note outdates its own pages, and no list of tasks, calendar or ledger`() throws {
    let browser = try Browser()
    let (project, note) = (Project.ID().text, ProjectNote.ID().text)
    browser.post("/projects", [("id", project), ("name", "Shed")])
    browser.post("/notes", [("id", note), ("projectID", project), ("body", "Nails")])
    let before = try browser.versions(of: [project])
    browser.post("/notes/\(note)", [("body", "Nails and screws")])
    let outdated = try browser.versions(of: [project]).filter { before[$0.key] != $0.value }.keys
    #expect(
        Set(outdated)
            == Set(["notes", "documents", "words.json"].map { "/projects/\(project)/\($0)" } + ["/notes/\(note)"]))
}

@Test func `a splice is taken only for the very text that it was cut from`() throws {
    let browser = try Browser()
    let (note, text) = (ProjectNote.ID(), "Он 🎂 съел")
    browser.post("/notes", [("id", note.text), ("projectID", browser.person.account.inboxID.text), ("body", text)])
    let splice = { (stretch: String, base: String) in
        browser.post("/notes/\(note.text)", [("splice", "\(stretch) \(Crypto.hash(base))"), ("inserted", "испёк")])
            .status
    }
    #expect(
        [splice("6 10", "Он съел"), splice("6 11", text), splice("7 6", text), splice("6 10", text)] == [
            422, 422, 422, 200,
        ])
    #expect(try browser.fronts.hub.store.read(as: browser.person.account) { try $0.find(note).body } == "Он 🎂 испёк")
}

@Test func `an open page is made again only if a change has touched it`() throws {
    let browser = try Browser()
    let (shed, roof) = (Project.ID().text, Project.ID().text)
    for id in [shed, roof] { browser.post("/projects", [("id", id), ("name", id)]) }
    func statuses(after address: String, _ fields: [(name: String, value: String)]) throws -> [Int] {
        let cursor = try browser.fronts.hub.store.read(as: browser.person.account) { try $0.cursor }
        browser.post(address, fields)
        return ["/projects/\(shed)/budget", "/projects/\(roof)", Address.calendar].map {
            browser.status(of: $0, unchangedSince: cursor)
        }
    }
    #expect(try statuses(after: "/todos", [("projectID", shed), ("title", "Dig")]) == [200, 204, 204])
    #expect(
        try statuses(after: "/todos", [("projectID", roof), ("title", "Tile"), ("dueDay", "2027-03-08")]) == [
            204, 200, 200,
        ])
    #expect(try statuses(after: "/projects/\(roof)", [("name", "Roof")]) == [204, 200, 200])
    #expect(try statuses(after: "/projects/\(roof)/delete", []) == [204, 404, 200])
}
