import HubCore
import HubStore

/// Makes a project from JSON in the fields of the API, in which a day may also be a number of days from today.
/// Templates and the demo are written this way. A todo's `after` names those that it waits for, by their titles.
struct ProjectBuilder {
    let workspace: Workspace
    let project: Project.ID

    /// Adds the checklists and categories. Answers with the ids of the todos and categories, by their titles.
    @discardableResult
    func addStructure(of source: JSON) throws -> [JSON: String] {
        var ids: [JSON: String] = [:]
        for item in source.items("categories") {
            let category = try workspace.budget.addCategory(.init(), edit(item))
            ids[.string(category.name.text)] = category.id.text
        }
        let categories = ids
        for (index, list) in source.items("checklists").enumerated() {
            let checklist =
                try index == 0
                ? workspace.todos.updateChecklist(workspace.todos.checklists(in: project)[0].checklist.id, edit(list))
                : workspace.todos.addChecklist(.init(), edit(list))
            for item in list.items("todos") {
                let links = [
                    "checklistID": checklist.id.text, "categoryID": item["category"].flatMap { categories[$0] },
                ]
                var changes: TodoEdit = try edit(item, links.compactMapValues { $0 })
                changes.waitsFor = try item.items("after").map { try Todo.ID(ids[$0].orMissing()) }
                let todo = try workspace.todos.add(.init(), changes)
                ids[.string(todo.title.text)] = todo.id.text
            }
        }
        return ids
    }

    func edit<Changes: Edit>(_ source: JSON, _ links: [String: String] = [:]) throws -> Changes {
        let links = links.merging(["projectID": project.text]) { $1 }.mapValues(JSON.string)
        return try Changes(Fields(source.fields(today: workspace.today).values.merging(links) { $1 }))
    }
}

extension JSON {

    func fields(today: Day) -> Fields {
        guard case .object(var values) = self else { return Fields([:]) }
        for (name, value) in values where name.lowercased().hasSuffix("day") || ["validUntil", "sentOn"].contains(name)
        {
            if case .number(let offset) = value, let days = Int(offset.description) {
                values[name] = .string((today + days).text)
            }
        }
        return Fields(values)
    }
}
