import HubCore
import HubRules
import TestSupport
import Testing

@testable import HubStore

extension Browser {
    fileprivate func ledger(of id: String) throws -> (remembered: Ledger, whole: Ledger, cursor: Int) {
        try fronts.hub.store.read(as: person.account) { workspace in
            let project = try workspace.find(Project.ID(id))
            return try (
                workspace.outlooks.ledger(of: project), workspace.outlooks.wholeLedger(of: project), workspace.cursor
            )
        }
    }

    fileprivate func canUpdate(_ ledger: Ledger, from cursor: Int) throws -> Bool {
        try fronts.hub.store.read(as: person.account) { workspace in
            try workspace.outlooks.ledger(of: workspace.find(Project.ID(ledger.id)), updating: ledger, from: cursor)
                != nil
        }
    }
}

@Test(arguments: 1...8)
func `a ledger that follows the log is the one that is read whole`(seed: Int) throws {
    let browser = try Browser()
    var random = Seeded(seed)
    var shopper = Shopper(seed: seed, today: browser.person.account.day(at: browser.fronts.hub.store.clock()))
    for form in shopper.opening() { browser.post(form.address, form.fields) }
    var known = try shopper.projects.map(browser.ledger)
    var followed = 0
    for _ in 0..<60 {
        let forms = (0...random.number(0...2)).map { _ in shopper.next() }
        for form in forms { browser.post(form.address, form.fields, key: form.key) }
        if random.number(0...4) == 0 { browser.post("/actions/\(random.pick(forms).key)/undo", []) }
        followed += try known.count { try browser.canUpdate($0.whole, from: $0.cursor) }
        known = try shopper.projects.map(browser.ledger)
        for (remembered, whole, _) in known { try #require(remembered == whole, "after \(forms)") }
    }
    #expect(followed > 60)
}

@Test func `a push that moves takes its piece along in the remembered ledger`() throws {
    let browser = try Browser()
    let project = Project.ID().text
    let piece = Todo.ID()
    browser.post("/projects", [("id", project), ("name", "Channel"), ("kind", "content")])
    browser.post(
        "/pieces",
        [
            ("id", piece.text), ("projectID", project), ("title", "Tour"), ("platforms", "tiktok"),
            ("dueDay", "2031-03-09"),
        ])
    let push = try browser.fronts.hub.store.read(as: browser.person.account) {
        try $0.content.pushes(of: piece)[0].id.text
    }
    #expect(try browser.ledger(of: project).remembered.todos.map(\.pushDay?.text) == ["2031-03-09"])
    browser.post("/pushes/\(push)", [("day", "2031-03-10")])
    #expect(try browser.ledger(of: project).remembered.todos.map(\.pushDay?.text) == ["2031-03-10"])
}
