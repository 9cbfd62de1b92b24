import Foundation
import HubCore
import Testing

@testable import HubAPI
@testable import HubStore
@testable import HubWeb

/// These walk the route tables, so a new route is tested without being listed. One with a new kind of parameter fails
/// until `furnish` makes such a thing.
struct RouteWalkTests {
    let fronts: Fronts
    let ana: Fronts.Person
    let ben: Fronts.Person

    init() throws {
        fronts = try Fronts()
        ana = try fronts.addPerson("Ana")
        ben = try fronts.addPerson("Ben")
    }

    @Test func `every write of the API that succeeds keeps its idempotency key`() throws {
        var succeeded = 0
        for route in fronts.routes where route.method != "GET" && route.pattern.hasPrefix(API.root) {
            let key = "\(route.method) \(route.pattern)"
            let ids = try fronts.furnish(ana, word: "Word")
            let keyed = Fronts.Person(
                account: ana.account, headers: ana.headers.merging(["idempotency-key": key]) { $1 })
            let first = try fronts.send(route, with: ids, fields: ["title": "A", "text": "A"], as: keyed)
            guard first.status < 300 else { continue }
            succeeded += 1
            let isKept = try fronts.hub.store.read(as: ana.account) {
                try $0.sql.exists("SELECT 1 FROM request_keys WHERE key = \(key)")
            }
            #expect(isKept, "\(key)")
        }
        #expect(succeeded > 40)
    }

    @Test func `a second account gets 404 for the first one's things`() throws {
        // A day or a template is nobody's own. The next test covers those routes.
        let routes = fronts.routes.filter {
            $0.pattern.contains(/:(?!day|template)/) && !$0.pattern.contains(":secret")
        }
        #expect(routes.count > 60)
        for route in routes {
            let ids = try fronts.furnish(ana, word: "Secret")
            let refused = try fronts.send(route, with: ids, as: ben)
            #expect(refused.status == 404 && !refused.text.contains("Secret"), "\(route)")
            #expect([303, 401].contains(try fronts.send(route, with: ids, as: nil).status), "\(route)")
            // The owner gets through, so it was not the address that was wrong.
            #expect(
                [200, 201, 202, 204, 303, 422].contains(try fronts.send(route, with: ids, as: ana).status), "\(route)")
        }
    }

    @Test func `a viewer reads everything and changes nothing that is shared`() throws {
        var read = 0
        for route in fronts.routes
        where route.pattern.contains(/:(?!day|template|token|notice|action|staged)/)
            && !route.pattern.contains(/cheer|heart/)
        {
            let ids = try fronts.furnish(ana, word: "Secret")
            try fronts.share(ids, of: ana, with: ben.account, as: .viewer)
            let cursor = try fronts.hub.store.read(as: ana.account) { try $0.cursor }
            let fields = [
                "title": "Try", "name": "Try", "body": "Try", "amount": "1", "done": "true", "role": "owner",
                "state": "done", "occurrence": "2027-03-08", "day": "2027-03-08", "projectID": ids["project"] ?? "",
                "target": ids["todo"] ?? "",
            ]
            let status = try fronts.send(route, with: ids, fields: route.method == "GET" ? [:] : fields, as: ben).status
            #expect(status < 500, "\(route)")
            if route.method == "GET" && status == 200 { read += 1 }
            #expect(
                try fronts.hub.store.read(as: ana.account) { try $0.changes(after: cursor, limit: 1).changes.isEmpty },
                "\(route)")
        }
        #expect(read > 40)
    }

    @Test func `a removed member finds nothing, in pages, files, search or the list of what to keep`() throws {
        let ids = try fronts.furnish(ana, word: "Secret")
        try fronts.share(ids, of: ana, with: ben.account, as: .editor)
        let search = { try fronts.send(("GET", "/search"), with: ids, fields: ["q": "secr"], as: ben).text }
        #expect(try search().contains(ids["note"] ?? ""))
        try fronts.hub.store.write(as: ana.account) {
            try $0.removeMember(ben.account.id, from: Project.ID(ids["project"] ?? ""))
        }
        for route in fronts.routes {
            let answer = try fronts.send(route, with: ids, fields: ["q": "secr"], as: ben)
            #expect(answer.status == 404 || !route.pattern.contains(/:(?!day|template)/), "\(route)")
            #expect(!answer.text.contains("Secret") && !answer.text.contains(ids["project"] ?? ""), "\(route)")
        }
    }

    /// In parts, since each route adds to the data and so slows those after it.
    @Test(arguments: 0..<8)
    func `naming the first account's things in a field shows and changes nothing of them`(part: Int) throws {
        let hers = try fronts.furnish(ana, word: "Secret")
        let cursor = try fronts.hub.store.read(as: ana.account) { try $0.cursor }
        let references = [
            "projectID": "project", "project": "project", "checklistID": "checklist", "todoID": "todo",
            "categoryID": "category", "folderID": "document", "mergeInto": "tag", "ideaID": "idea", "pushID": "push",
            "carry": "todo", "target": "todo",
            "payerID": "payer", "fromID": "payer", "quoteID": "quote", "subject": "checklist", "replaces": "expense",
            "expenseID": "expense", "vendor": "vendor",
            "ids": "todo", "before": "todo", "tag": "tag", "id": "todo",
        ]
        for (number, route) in fronts.routes.enumerated() where number % 8 == part {
            let his = try fronts.furnish(ben, word: "Mine")
            for (field, kind) in references {
                var fields = [
                    "title": "Try", "name": "Try \(field)", "amount": "1", "q": "secr",
                    "projectID": his["project"] ?? "",
                ]
                fields[field] = hers[kind]
                let answer = try fronts.send(route, with: his, fields: fields, as: ben)
                #expect(
                    answer.status < 500 && !answer.text.contains("Secret")
                        && !answer.text.contains(hers["project"] ?? ""), "\(route) \(field)")
            }
        }
        #expect(try fronts.hub.store.read(as: ana.account) { try $0.changes(after: cursor, limit: 1).changes.isEmpty })
    }

    @Test func `no value in any field of the API gives a server error`() throws {
        let values = [
            "", " ", "-1", "9223372036854775808", "9999-12-31", "\0", "' OR 1=1 --", String(repeating: "я", count: 600),
        ]
        for route in fronts.api.router.routes {
            let ids = try fronts.furnish(ana, word: "Mine")
            for field in route.handler.fieldNames {
                for value in values {
                    var fields = ["title": "Try", "name": "Try", "amount": "1", "projectID": ids["project"] ?? ""]
                    fields[field] = value
                    let answer = try fronts.send((route.method, route.pattern), with: ids, fields: fields, as: ana)
                    #expect(answer.status < 500, "\(route.pattern) \(field)=\(value)")
                }
            }
        }
    }

    @Test func `markup that people type stays text on every page`() throws {
        let ids = try fronts.furnish(ana, word: "\"><blink>")
        let pages = try fronts.routes.filter {
            $0.method == "GET" && !$0.pattern.hasPrefix("/api") && !$0.pattern.contains(".")
        }
        .map { try fronts.send($0, with: ids, fields: ["q": "\"><blink>"], as: ana).text }
        #expect(pages.count { $0.contains("&quot;&gt;&lt;blink&gt;") } > 10)
        #expect(!pages.contains { $0.contains("<blink>") })
    }

    @Test func `every date and time can be cleared, and no file is greyed out for its ending`() throws {
        let ids = try fronts.furnish(ana, word: "Mine")
        let pages = try fronts.routes.filter {
            $0.method == "GET" && !$0.pattern.hasPrefix("/api") && !$0.pattern.contains(".")
        }
        .map { try fronts.send($0, with: ids, fields: ["q": "mine"], as: ana).text }.joined()
        let followers = pages.matches(of: /<input type="(?:date|time)"[^>]*>(<[^>]*>)/).map { $0.1 }
        #expect(followers.count > 20)
        #expect(followers.filter { !$0.contains(#"data-behaviour="clear""#) } == [])
        #expect(!pages.contains(/accept="[^"]*\./))
    }

    @Test func `the benchmark knows every address that can be opened`() throws {
        let file = URL(filePath: #filePath).appending(path: "../../Tools/bench/routes.txt").standardized
        let listed = try String(contentsOf: file, encoding: .utf8).split(separator: "\n").map(String.init)
        let patterns = fronts.web.router.routes.filter { $0.method == "GET" }.map(\.pattern)
        #expect(Set(patterns).symmetricDifference(listed) == [])
    }

    @Test func `every icon is drawn`() throws {
        let sprite = String(decoding: try #require(EmbeddedAssets.contents(of: "icons.svg")), as: UTF8.self)
        #expect(Set(sprite.matches(of: /id="(\w+)"/).map { String($0.1) }) == Set(Icon.allCases.map(\.rawValue)))
    }
}
