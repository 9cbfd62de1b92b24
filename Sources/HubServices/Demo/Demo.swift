import Foundation
import HubCore
import HubStore

/// An example account. Its content is Assets/demo.json, in the fields of the API, and needs no network.
package struct Demo {
    package let account: Account
    /// Known only when the account has just been made.
    package let newPassword: String?

    /// Fills an empty server. On one that has accounts, this finds an earlier demo or is nil.
    package static func open(in hub: Hub) throws -> Demo? {
        let name = try Title("demo")
        guard try !hub.store.hasAccounts() else {
            return try hub.store.account(named: name).map { Demo(account: $0.account, newPassword: nil) }
        }
        var account = Account(name: name)
        account.currency = try Currency("GBP")
        account.timeZone = (try? ZoneName(TimeZone.current.identifier)) ?? .utc
        let password = String(Crypto.newSecret().prefix(16))
        let content = try JSON(parsing: EmbeddedAssets.contents(of: "demo.json").orMissing())
        try hub.signIn.addAccount(account, password: password, asFirst: true) { workspace in
            try DemoFiller(workspace: workspace, pictures: hub.pictures).fill(content)
        }
        _ = try hub.store.takeFirstVisit(of: account.id)
        return Demo(account: account, newPassword: password)
    }
}

private struct DemoFiller {
    let workspace: Workspace
    let pictures: Pictures

    func fill(_ content: JSON) throws {
        for todo in content.items("inbox") { try workspace.addTodo(.init(), edit(todo)) }
        for project in content.items("projects") { try add(project: project) }
    }

    private func add(project source: JSON) throws {
        var details: ProjectEdit = try edit(source)
        details.cover = try picture(source["cover"])
        let project = try workspace.addProject(.init(), details).id
        // Expenses name their category and their todo by its title.
        var ids: [JSON: String] = [:]
        for list in source.items("checklists") {
            let checklist =
                try list["title"] == nil
                ? workspace.checklists(in: project)[0].checklist
                : workspace.addChecklist(.init(), edit(list, ["projectID": project.text]))
            for item in list.items("todos") {
                let todo = try workspace.addTodo(.init(), edit(item, ["checklistID": checklist.id.text]))
                if let day: Day = try fields(item).value("doneDay") { try workspace.complete(todo.id, on: day) }
                ids[.string(todo.title.text)] = todo.id.text
            }
        }
        for item in source.items("categories") {
            let category = try workspace.addCategory(.init(), edit(item, ["projectID": project.text]))
            ids[.string(category.name.text)] = category.id.text
        }
        for item in source.items("expenses") {
            let links = [
                "projectID": project.text, "categoryID": item["category"].flatMap { ids[$0] },
                "todoID": item["todo"].flatMap { ids[$0] },
            ]
            try workspace.addExpense(.init(), edit(item, links.compactMapValues { $0 }))
        }
        for item in source.items("ideas") {
            let idea = try workspace.addIdea(.init(), edit(item, ["projectID": project.text]))
            // The preview is there already, so the idea's job will have nothing to fetch.
            if let link = idea.link {
                try workspace.setPreview(
                    LinkPreview(title: nil, picture: picture(item["picture"])), of: idea.id, readFrom: link)
            }
        }
        for item in source.items("notes") { try workspace.addNote(.init(), edit(item, ["projectID": project.text])) }
    }

    private func edit<Changes: Edit>(_ source: JSON, _ links: [String: String] = [:]) throws -> Changes {
        try Changes(Fields(fields(source).values.merging(links.mapValues(JSON.string)) { $1 }))
    }

    /// A day is written as the number of days from today.
    private func fields(_ source: JSON) -> Fields {
        guard case .object(var values) = source else { return Fields([:]) }
        for (name, value) in values where name.lowercased().hasSuffix("day") {
            if case .number(let offset) = value, let days = Int(offset.description) {
                values[name] = .string((workspace.today + days).text)
            }
        }
        return Fields(values)
    }

    private func picture(_ name: JSON?) throws -> UploadHash? {
        guard case .string(let name) = name else { return nil }
        return try workspace.register(
            pictures.acceptThumbnail(of: EmbeddedAssets.contents(of: "pictures/\(name).jpg").orMissing()))
    }
}

extension JSON {
    fileprivate func items(_ name: String) -> [JSON] {
        if case .array(let items) = self[name] { items } else { [] }
    }
}
