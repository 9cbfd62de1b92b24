import Foundation
import HubCore
import HubHTTP
import HubServices
import HubStore
import TestSupport

@testable import HubAPI
@testable import HubWeb

/// The real routers on a real store, called in process.
struct Fronts {
    struct Person {
        let account: Account
        let headers: [String: String]
    }

    let folder: ScratchFolder
    let hub: Hub
    let web: WebApp
    let api: API

    init() throws {
        folder = try ScratchFolder()
        hub = try Hub(
            folder: DataFolder(path: folder.path), outbound: OutboundPolicy(reachesInternet: false), log: Log { _ in },
            passwordCost: .least)
        web = WebApp(hub: hub, settings: .init(setupCode: "code"))
        api = API(hub: hub)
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
        return try hub.store.write(as: person.account, action: action) { workspace in
            let text = JSON.string("\(word) \(action.id.text)")
            let hash = UploadHash(stored: "abc")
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
            let (imported, scratch) = (Import.ID(), "\(folder.path)/scratch")
            try workspace.addImport(imported, named: upload.name, of: [], to: project, rates: RatesEdit([:])) { _ in }
            try "Item,Amount\n\(word),5".write(toFile: scratch, atomically: false, encoding: .utf8)
            return try [
                "document": workspace.addFile(.init(), upload, attachedTo: [RecordKey(expense)]).id.text,
                "import": imported.text, "target": todo.text,
                "staged": hub.folder.stage(fileAt: scratch, for: person.account).text,
                "project": project.text, "todo": todo.text, "item": trashed.text, "action": action.id.text,
                "day": "2027-03-08", "version": "abc", "template": "water", "entry": HabitEntry.ID().text,
                "checklist": workspace.addChecklist(.init(), edit(values)).id.text,
                "subtask": workspace.addSubtask(.init(), edit(["todoID": todo.asJSON, "title": text])).id.text,
                "idea": idea.text,
                "tag": workspace.addTag(.init(), edit(values)).id.text,
                "expense": expense.text,
                "category": workspace.addCategory(.init(), edit(values)).id.text,
                "vendor": workspace.addVendor(.init(), edit(values)).id.text,
                "note": workspace.addNote(.init(), edit(values)).id.text,
                "token": workspace.tokens().last.orMissing().id.text,
            ]
        }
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
