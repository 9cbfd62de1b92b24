import Foundation
import HubCore
import HubFront
import HubHTTP
import HubServices
import TestSupport

@testable import HubAPI
@testable import HubStore
@testable import HubWeb

/// The real routers on a real store, called in process.
struct Fronts {
    struct Person {
        let account: Account
        let headers: [String: String]
    }

    private static let onePage = """
        %PDF-1.1
        1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
        2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
        3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 9 1]>> endobj
        trailer <</Root 1 0 R>>
        """

    let folder: ScratchFolder
    let hub: Hub
    let web: WebApp
    let api: API
    /// An editor in every project that `furnish` makes.
    let friend: Account

    init() throws {
        folder = try ScratchFolder()
        hub = try Hub(
            folder: DataFolder(path: folder.path), outbound: OutboundPolicy(reachesInternet: false), log: Log { _ in },
            passwordCost: .least)
        let live = LiveUpdates(hub: hub)
        live.stop()
        friend = Account(name: try Title("Friend"))
        try hub.store.addAccount(friend, passwordHash: "")
        web = WebApp(hub: hub, live: live, settings: .init(setupCode: "code"))
        api = API(hub: hub, live: live)
    }

    var routes: [(method: String, pattern: String)] {
        (web.router.routes.map { ($0.method, $0.pattern) } + api.router.routes.map { ($0.method, $0.pattern) })
            .filter { !$0.1.hasPrefix("/assets/") && $0.1 != Address.signOut }
    }

    func addPerson(_ name: String) throws -> Person {
        let account = Account(name: try Title(name))
        try hub.signIn.addAccount(account, password: "correct horse")
        let (session, token) = try (hub.signIn.issue(.session, to: account), hub.signIn.issue(.token, to: account))
        return Person(
            account: account, headers: ["cookie": "\(Visit.cookieName)=\(session)", "authorization": "Bearer \(token)"])
    }

    /// Sends `fields` in the way that the route takes them. The API gets only those that it knows.
    func send(
        _ route: (method: String, pattern: String), with parameters: [String: String], fields: [String: String] = [:],
        as person: Person?
    )
        throws -> (status: Int, text: String)
    {
        let path =
            "/"
            + (try route.pattern.split(separator: "/").map {
                $0.hasPrefix(":") ? try parameters[String($0.dropFirst())].orMissing() : String($0)
            })
            .joined(separator: "/")
        let endpoint = api.router.routes.first { $0.method == route.method && $0.pattern == route.pattern }?.handler
        let sent = fields.filter { endpoint?.fieldNames.contains($0.key) ?? true }
        let form = sent.map { "\($0)=\(URLCoding.encode($1))" }.joined(separator: "&")
        let body =
            route.method == "GET"
            ? []
            : endpoint == nil || sent.isEmpty
                ? Array(form.utf8) : try JSON.object(sent.mapValues(JSON.string)).encoded()
        let request = Request(
            method: route.method, target: route.method == "GET" ? "\(path)?\(form)" : path,
            headers: person?.headers ?? [:], body: .bytes(body))
        let response = endpoint == nil ? web.respond(to: request, origin: "http://localhost") : api.respond(to: request)
        guard case .bytes(let bytes) = response.body else { return (response.status, "") }
        return (response.status, String(decoding: bytes, as: UTF8.self))
    }

    /// Makes one of everything, with `word` in all its texts. Answers with the ids, by the names of the routes' parameters.
    func furnish(_ person: Person, word: String) throws -> [String: String] {
        let action = Action()
        _ = try hub.signIn.issue(.token, named: Title(word), to: person.account)
        let ids = try fill(for: person, word: word, in: action)
        try share(ids, of: person, with: friend, as: .editor)
        return ids
    }

    func share(_ ids: [String: String], of owner: Person, with guest: Account, as role: Role, seeingMoney: Bool = true)
        throws
    {
        let code = Invitation.ID().text
        _ = try hub.store.write(as: owner.account) {
            try $0.people.invite(
                to: Project.ID(ids["project"] ?? ""), as: role, seeingMoney: seeingMoney, forDays: 1, codeHash: code)
        }
        try hub.store.write(as: guest) { _ = try $0.join(codeHash: code) }
    }

    private func fill(for person: Person, word: String, in action: Action) throws -> [String: String] {
        let hash = UploadHash(stored: "abc")
        try Data([0]).write(to: URL(fileURLWithPath: hub.folder.path(of: hash)))
        let pdf = UploadHash(stored: "def")
        try Self.onePage.write(toFile: hub.folder.path(of: pdf), atomically: false, encoding: .utf8)
        try hub.store.write(as: friend) { workspace in
            var settings = SettingsEdit()
            settings.picture = try workspace.register(
                Upload(hash: hash, mediaType: "image/jpeg", size: 1, thumbnail: .init(hash: hash, width: 1, height: 1)))
            try workspace.updateSettings(settings)
        }
        return try hub.store.write(as: person.account, action: action) { workspace in
            let text = JSON.string("\(word) \(action.id.text)")
            let picture = try workspace.register(
                Upload(hash: hash, mediaType: "image/jpeg", size: 1, thumbnail: .init(hash: hash, width: 1, height: 1)))
            var details: ProjectEdit = try edit(["name": text, "description": text, "pinned": true, "budget": "0"])
            details.cover = picture
            let project = try workspace.addProject(.init(), details).id
            let values: [String: JSON] = [
                "projectID": project.asJSON, "title": text, "name": text, "notes": text, "body": text, "amount": "5",
                "url": "https://example.com",
            ]

            try workspace.writeJournal(on: Day("2027-03-08"), edit(["body": text]))
            let trashed = try workspace.addTodo(.init(), edit(values)).id
            try workspace.delete(trashed)
            var pictured: IdeaEdit = try edit(values)
            pictured.picture = picture
            let idea = try workspace.addIdea(.init(), pictured).id
            let todo = try workspace.addTodo(from: idea, edit(values.merging(["habit": true]) { $1 })).id
            let expense = try workspace.addExpense(.init(), edit(values)).id
            let upload = Upload(hash: hash, mediaType: "image/jpeg", size: 1, name: try Title(json: text))
            let contract = Upload(hash: pdf, mediaType: "application/pdf", size: 1, name: upload.name)
            let row = ImportedExpense(line: 1, title: upload.name, amount: Money(100, .usDollar))
            let (imported, scratch) = (Import.ID(), "\(folder.path)/scratch")
            try workspace.addImport(imported, named: upload.name, of: [row], to: project, rates: RatesEdit([:])) { _ in
            }
            try "Item,Amount\n\(word),5".write(toFile: scratch, atomically: false, encoding: .utf8)
            try workspace.complete(todo, on: workspace.today + -1, skipped: false)
            try workspace.sendTrialNotice()
            try workspace.updateSettings(edit(["platforms": ["youtube"]]))
            let piece = try workspace.addTodo(.init(), edit(values.merging(["platforms": ["youtube"]]) { $1 })).id
            let push = try workspace.updatePush(workspace.pushes(of: piece)[0].id, edit(["caption": text])).id
            let plan = try workspace.askForPlan(
                PlanRequest(Fields(["text": text, "projectID": project.asJSON])), allowance: .max
            ).id
            try workspace.finishPlan(
                plan, reply: ["items": [["type": "todo", "title": .string("\(word) more")]]], problem: nil)
            let step = try workspace.addSubtask(.init(), edit(["todoID": todo.asJSON, "title": text])).id
            let note = try workspace.addNote(.init(), edit(values)).id
            try addParts(of: todo, step: step, note: note, idea: idea, in: workspace)
            return try [
                "push": push.text, "plan": plan.text,
                "metric": workspace.addMetric(.init(), edit(["pushID": push.asJSON, "views": 1])).id.text,
                "member": friend.id.text,
                "invitation": workspace.invite(to: project, as: .viewer, forDays: 1, codeHash: action.id.text).id.text,
                "completion": workspace.completions(of: todo, in: (workspace.today + -1)...workspace.today).first
                    .orMissing().id.text,
                "notice": try (workspace.sql.value("SELECT id FROM notices ORDER BY rowid DESC") as String?)
                    .orMissing(),
                "document": workspace.addFile(.init(), upload, attachedTo: [RecordKey(expense)]).id.text,
                "pdf": workspace.addFile(.init(), contract, attachedTo: [RecordKey(expense)]).id.text,
                "import": imported.text, "target": todo.text,
                "staged": hub.folder.stage(fileAt: scratch, for: person.account).text,
                "project": project.text, "todo": todo.text, "item": trashed.text, "action": action.id.text,
                "day": "2027-03-08", "version": "abc", "page": "1", "template": "water", "entry": HabitEntry.ID().text,
                "checklist": workspace.addChecklist(.init(), edit(values)).id.text,
                "subtask": step.text,
                "idea": idea.text,
                "tag": workspace.addTag(.init(), edit(values)).id.text,
                "expense": expense.text,
                "category": workspace.addCategory(.init(), edit(values)).id.text,
                "vendor": workspace.addVendor(.init(), edit(values)).id.text,
                "note": note.text,
                "comment": workspace.remarks.add(.init(), edit(["recordID": todo.asJSON, "text": text])).id.text,
                "token": workspace.credentials(.token).last.orMissing().id.text,
            ].merging(addPeople(to: project, values, sharing: expense, hearting: idea, in: workspace)) { $1 }
        }
    }

    private func addPeople(
        to project: Project.ID, _ values: [String: JSON], sharing expense: Expense.ID, hearting idea: Idea.ID,
        in workspace: Workspace
    ) throws -> [String: String] {
        let (from, to, spare) = try (
            workspace.payers.add(.init(), edit(["projectID": project.asJSON, "name": "From"])).id,
            workspace.payers.add(.init(), edit(["projectID": project.asJSON, "name": "To"])).id,
            workspace.payers.add(.init(), edit(values)).id
        )
        try workspace.budget.updateExpense(expense, edit(["payerID": from.asJSON, "shares": .object([to.text: 1])]))
        try workspace.ideas.setHeart(true, for: idea)
        let sent = values.merging(["fromID": from.asJSON, "toID": to.asJSON]) { $1 }
        let seated = values.merging(["household": values["name"] ?? .null, "table": values["name"] ?? .null]) { $1 }
        return try [
            "payer": spare.text, "secret": "unknown",
            "settlement": workspace.payers.addSettlement(.init(), edit(sent)).id.text,
            "contribution": workspace.payers.addContribution(.init(), edit(values)).id.text,
            "submission": workspace.submissions.add(
                .init(), edit(values.merging(["sentTo": values["name"] ?? .null]) { $1 })
            ).id.text,
            "quote": workspace.quotes.add(.init(), edit(values)).id.text,
            "guest": workspace.guests.add(.init(), edit(seated)).id.text,
            "guestTable": workspace.guests.addTable(.init(), edit(values)).id.text,
            "link": workspace.links.add(to: Excerpt(.guests), of: project, forDays: nil, secret: Crypto.newSecret()).id
                .text,
        ]
    }

    /// What has no route that takes its id.
    private func addParts(
        of habit: Todo.ID, step: Subtask.ID, note: ProjectNote.ID, idea: Idea.ID, in workspace: Workspace
    ) throws {
        let today = workspace.today
        let project = try workspace.find(habit).projectID
        try workspace.updateTodo(
            habit, edit(["remindMinutesBefore": 10, "hiddenFromCalendar": true, "tags": ["kept"]]))
        try workspace.habits.setNote(TextEdit("Windy"), of: habit, on: today)
        try workspace.todos.add(
            .init(),
            edit(["projectID": project.asJSON, "title": "Later", "waitsFor": [habit.asJSON], "focusMinutes": 5]))
        try workspace.days.put(habit, in: .first, nil)
        try workspace.updateSubtask(step, edit(["done": true]))
        try workspace.setEntry(.init(), of: habit, day: today, count: 1)
        try workspace.setCheer(
            true, for: workspace.completions(of: habit, in: (today + -1)...today).first.orMissing().id)
        try workspace.updateIdea(idea, edit(["tags": ["kept"]]))
        try workspace.setLink(true, from: note, to: RecordKey(habit))
        try workspace.updateNote(note, edit(["body": "Rewritten"]))
        _ = try workspace.setIntention(edit(["targets": ["youtube": 1]]), forWeekOf: today)
        let folder = try workspace.addDocument(
            .init(), edit(["projectID": project.asJSON, "kind": "folder", "manuscript": true])
        ).id
        try workspace.addDocument(
            .init(), edit(["projectID": project.asJSON, "folderID": folder.asJSON, "body": "One"]))
        try workspace.documents.setUpCompilation(of: project, edit(["author": "Ana"]))
        try workspace.sql.run(
            "INSERT INTO task_identities (record_id, uid, name) VALUES (\(habit), \(habit), \(habit))")
    }
}

extension Endpoint {
    var fieldNames: [String] {
        switch input {
        case .query(let fields), .body(let fields, _): fields.map(\.name)
        case .nothing, .file: []
        }
    }
}
