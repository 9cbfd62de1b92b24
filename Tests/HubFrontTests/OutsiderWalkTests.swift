import HubCore
import TestSupport
import Testing

@testable import HubStore
@testable import HubWeb

/// These walk the route tables as those who may see only a part of a project.
struct OutsiderWalkTests {
    let fronts: Fronts
    let ana: Fronts.Person
    let project: Project.ID
    var ids: [String: String]

    private var money: Regex<Substring> { /[Hh]ushed|(?:^|[^\w-])(?:76,?543|87,?654|65,?432)/ }

    init() throws {
        fronts = try Fronts()
        ana = try fronts.addPerson("Ana")
        ids = try fronts.furnish(ana, word: "Inside")
        project = try Project.ID(ids["project"] ?? "")
        let hushed = try fronts.hub.store.write(as: ana.account) { [project] in try Self.addMoney(to: project, in: $0) }
        ids.merge(hushed) { $1 }
    }

    @Test func `a member who does not see money gets none by any route, and all the rest`() throws {
        let (ben, cat) = try (fronts.addPerson("Ben"), fronts.addPerson("Cat"))
        try fronts.share(ids, of: ana, with: ben.account, as: .editor, seeingMoney: false)
        try fronts.share(ids, of: ana, with: cat.account, as: .editor)
        let today = ana.account.day(at: fronts.hub.store.clock()).text
        let fields = [
            "q": "hush", "from": today, "to": today, "targetDay": today, "kind": "runSheet", "subject": today,
        ]
        let isMoney =
            /budget|expense|vendor|categor|quote|payer|settlement|contribution|balances|currencies|rates|import|:document|:pdf|:comment/
        var showingMoney = 0
        for route in fronts.routes where route.method == "GET" {
            let (his, hers) = try (
                fronts.send(route, with: ids, fields: fields, as: ben),
                fronts.send(route, with: ids, fields: fields, as: cat)
            )
            #expect(!his.text.contains(money), "\(route)")
            #expect(his.status == hers.status || route.pattern.contains(isMoney), "\(route)")
            if hers.text.contains(money) { showingMoney += 1 }
        }
        #expect(showingMoney > 30)
    }

    @Test func `what such a member writes answers with no money, and leaves it as it was`() throws {
        let ben = try fronts.addPerson("Ben")
        try fronts.share(ids, of: ana, with: ben.account, as: .editor, seeingMoney: false)
        let figures = { try fronts.send(("GET", "/api/v1/projects/:project/budget"), with: ids, as: ana).text }
        let before = try figures()
        let edits = [
            ["estimate": "", "budget": "", "categoryID": "", "done": "false"],
            ["estimate": "1", "budget": "1", "currency": "JPY"],
            ["projectID": ben.account.inboxID.text],
        ]
        // He may delete a todo, and its cost goes with it.
        let removes =
            /(todos|checklists|members|trash|account)\b.*(delete|empty)|^DELETE.*(todos|checklists|members|trash|account)/
        for route in fronts.routes where route.method != "GET" && !"\(route.method) \(route.pattern)".contains(removes)
        {
            for edit in edits {
                let usual = [
                    "title": "Try", "name": "Try", "amount": "1", "projectID": project.text,
                    "todoID": ids["todo"] ?? "",
                ]
                let answer = try fronts.send(route, with: ids, fields: usual.merging(edit) { $1 }, as: ben)
                #expect(answer.status < 500 && !answer.text.contains(money), "\(route)")
            }
            try #require(try figures() == before, "\(route)")
        }
        for route in fronts.routes where route.method == "GET" && !route.pattern.contains(":") {
            #expect(try !fronts.send(route, with: ids, as: ben).text.contains(money), "\(route)")
        }
    }

    @Test(arguments: Excerpt.Kind.allCases)
    func `a link opens its own part, and nothing by any other route`(kind: Excerpt.Kind) throws {
        let secret = "a-secret"
        let link = try fronts.hub.store.write(as: ana.account) { workspace in
            try workspace.guests.add(
                .init(), edit(["projectID": project.asJSON, "name": "Aunt", "household": "Leeds", "phone": "555 0100"]))
            let list = try workspace.find(Todo.ID(self.ids["todo"] ?? "")).checklistID.text
            let subject = [.checklist: list, .runSheet: workspace.today.text, .reply: "leeds"][kind] ?? ""
            return try workspace.links.add(to: Excerpt(kind, subject), of: project, forDays: 1, secret: secret)
        }
        let ids = ids.merging(["secret": secret]) { $1 }
        let open = { try fronts.send(("GET", "/shared/:secret"), with: ids, as: nil) }
        let page = try open()
        #expect(
            page.status == 200 && !page.text.contains(/76,?543|87,?654|65,?432|555 0100/)
                && !page.text.contains(project.text))
        #expect(page.text.contains("Aunt") == [.guests, .reply].contains(kind))
        #expect(page.text.contains("Tent") == [.checklist, .runSheet].contains(kind))
        let picture = try fronts.send(("GET", "/shared/:secret/pictures/:idea"), with: ids, as: nil)
        #expect(picture.status == (kind == .moodboard ? 200 : 404))
        #expect(try fronts.send(("POST", "/shared/:secret"), with: ids, as: nil).status == (kind == .reply ? 303 : 404))

        let holder = Fronts.Person(
            account: ana.account,
            headers: ["cookie": "\(Visit.cookieName)=\(secret)", "authorization": "Bearer \(secret)"])
        for route in fronts.routes where !route.pattern.contains(":secret") {
            #expect(
                try !fronts.send(route, with: ids, fields: ["key": secret, "code": secret], as: holder).text.contains(
                    "Inside"), "\(route)")
        }
        try fronts.hub.store.write(as: ana.account) { try $0.links.revoke(link.id) }
        #expect(try open().status == 404)
    }

    /// All of it is due today. Answers with the ids, by the names of the routes' parameters.
    private static func addMoney(to project: Project.ID, in workspace: Workspace) throws -> [String: String] {
        let today = workspace.today.json
        let values: [String: JSON] = [
            "projectID": project.asJSON, "title": "Hushed", "name": "Hushed", "amount": "65432", "limit": "65432",
            "day": today, "validUntil": today,
        ]
        try workspace.projects.update(project, edit(["budget": "87654", "targetDay": today]))
        let category = try workspace.budget.addCategory(.init(), edit(values)).id
        let todo = try workspace.todos.add(
            .init(),
            edit([
                "projectID": project.asJSON, "title": "Tent", "estimate": "76543", "categoryID": category.asJSON,
                "dueDay": today,
            ])
        ).id
        let owed = values.merging(["status": "pending", "vendor": "Hushed", "todoID": todo.asJSON, "partPayment": true])
        { $1 }
        let expense = try workspace.budget.addExpense(.init(), edit(owed))
        let trashed = try workspace.budget.addExpense(.init(), edit(values)).id
        try workspace.delete(trashed)
        try workspace.budget.addExpense(.init(), edit(values))
        let receipt = try Upload(
            hash: UploadHash(stored: "abc"), mediaType: "image/jpeg", size: 1, name: Title("Hushed"))
        return try [
            "todo": todo.text, "expense": expense.id.text, "category": category.text, "item": trashed.text,
            "vendor": expense.vendorID.orMissing().text,
            "document": workspace.documents.addFile(.init(), receipt, attachedTo: [RecordKey(expense.id)]).id.text,
            "comment": workspace.remarks.add(.init(), edit(["recordID": expense.id.asJSON, "text": "Hushed"])).id.text,
            "quote": workspace.quotes.add(.init(), edit(values)).id.text,
            "payer": workspace.payers.add(.init(), edit(values)).id.text,
            "contribution": workspace.payers.addContribution(.init(), edit(values)).id.text,
        ]
    }
}
