import HubCore
import HubFigures
import HubRules
import TestSupport
import Testing

@testable import HubWeb

/// The rules as a browser runs them, with the ledgers that it kept before it lost the server.
private struct Device {
    private var engine = Engine()
    private let cursor: String
    let today: Day

    init(_ browser: Browser, keeping projects: [String]) throws {
        today = browser.person.account.day(at: browser.fronts.hub.store.clock())
        cursor = String(try browser.fronts.hub.store.read(as: browser.person.account) { try $0.cursor })
        ask([["start", "en", Assets.address("icons.svg")]])
        for address in [Address.ledgers] + projects.map({ "/projects/\($0)/ledger.txt" }) {
            _ = engine.answer(Array(try browser.get(address).utf8))
        }
    }

    mutating func replay(_ forms: [Shopper.Form], pageVersion: Int = 0) {
        let rows = forms.map { form -> [String?] in
            [form.key, form.undoes, form.address, today.text, nil, nil, form.record]
                + form.fields.flatMap { [$0.name, $0.value] }
        }
        ask([["replay", cursor, String(pageVersion), today.text]] + rows)
    }

    mutating func figure(_ name: FigureName, of id: String, value: String = "") -> (verdict: String, html: String) {
        var answer = ask([["figure", name.rawValue, id, nil, value]])[0]
        return (answer.text(), answer.text())
    }

    /// Their texts, by their names.
    mutating func slots(of id: String) -> [String: String] {
        let pairs = ask([["slots", id]]).map { row in
            var row = row
            return (row.text(), [row.text(), row.text()][1])
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    @discardableResult
    private mutating func ask(_ rows: [[String?]]) -> [Row] { Row.all(in: engine.answer(Row.bytes(of: rows))) }
}

/// A browser whose person has made two projects and `count` changes in them.
private func furnished(seed: Int, count: Int) throws -> (Browser, Shopper) {
    let browser = try Browser()
    var shopper = Shopper(seed: seed, today: browser.person.account.day(at: browser.fronts.hub.store.clock()))
    for form in shopper.opening() + (0..<count).map({ _ in shopper.next() }) {
        let answer = browser.post(form.address, form.fields)
        try #require(answer.status == 200, "\(form) \(answer.text)")
    }
    return (browser, shopper)
}

@Test(arguments: 1...25)
func `with changes waiting, each figure is what the server shows once they arrive`(seed: Int) throws {
    var (browser, shopper) = try furnished(seed: seed, count: 25)
    var device = try Device(browser, keeping: shopper.projects)
    let forms = (0..<40).map { _ in shopper.next() }
    device.replay(forms)
    for form in forms { try #require(browser.post(form.address, form.fields).status == 200, "\(form)") }

    for project in shopper.projects {
        let ids = { (kind: String) in shopper.records[kind, default: []].filter { $0.project == project }.map(\.id) }
        let addresses =
            ["budget", "checklists", "timeline", "overview", "guests", "payers"].map { "/projects/\(project)/\($0)" }
            + ids("habits").map { "/todos/\($0)" }
        let pages = try addresses.map(browser.get).joined()
        var wanted = [FigureName.forecast, .warnings, .unallocated, .monthChart, .costsToEnter, .timeline, .overview]
            .map { ($0, project) }
        wanted += [(.headcount, project), (.guestGroups, project), (.transfers, project), (.ownPart, project)]
        wanted += ids("payers").map { (.balance, $0) }
        wanted += ids("categories").flatMap { [(.categoryTotal, $0), (.categoryParts, $0)] }
        wanted += ids("checklists").flatMap { [(.listCount, $0), (.listMeter, $0), (.listDone, $0)] }
        wanted += ids("habits").map { (.streakCard, $0) }
        for (name, id) in wanted {
            let (verdict, html) = device.figure(name, of: id)
            let isShown = verdict == "fresh" && pages.contains(html)
            #expect(isShown, "\(name) \(verdict) \(html)")
        }
        for id in ids("todos") + ids("expenses") {
            let row = try #require(
                pages.split(separator: "<li class=\"row ").first {
                    $0.prefix(200).contains("data-record=\"\(id)\"") && !$0.hasPrefix("wraps")
                })
            for (name, text) in device.slots(of: id) where name != "projectID" {
                let shown = try row.firstMatch(
                    of: Regex<(Substring, Substring)>("data-field=\"\(name)\"[^>]*>([^<]*)"))?.1
                #expect(text == shown ?? "", "\(name) of \(row)")
            }
        }
    }
}

@Test func `a figure is stale, not guessed, when a change cannot be foreseen or a ledger is missing or old`() throws {
    let (browser, shopper) = try furnished(seed: 1, count: 10)
    let (kept, other) = (shopper.projects[0], shopper.projects[1])
    var device = try Device(browser, keeping: [kept])
    let spend = { (project: String, amount: String) in
        Shopper.Form(
            address: "/expenses", fields: [("id", Todo.ID().text), ("projectID", project), ("amount", amount)])
    }
    func verdicts(_ forms: [Shopper.Form], pageVersion: Int = 0) -> [String] {
        device.replay(forms, pageVersion: pageVersion)
        return [kept, other].map { device.figure(.forecast, of: $0).verdict }
    }
    #expect(verdicts([spend(kept, "5")]) == ["fresh", "same"])
    #expect(verdicts([spend(other, "5")]) == ["same", "stale"])
    #expect(verdicts([spend(kept, "five")]) == ["stale", "same"])
    #expect(verdicts([spend(kept, "5")], pageVersion: 1_000_000) == ["stale", "same"])
    #expect(verdicts([.init(address: "/trash/\(Todo.ID().text)/restore")]) == ["stale", "stale"])
    #expect(verdicts([.init(address: "/notes", fields: [("projectID", kept)])]) == ["same", "same"])
    let undone = spend(kept, "5")
    #expect(verdicts([undone, .init(undoes: undone.key, address: "/actions/\(undone.key)/undo")]) == ["same", "same"])
}
