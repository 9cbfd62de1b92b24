import HubCore

extension CaptureOperations {
    /// Saves what another app shared, as an idea if it holds a link and else as a todo.
    /// Apps differ in which of `title`, `text` and `url` they use for what. `project` is a name or an id.
    @discardableResult
    public func add(_ id: Todo.ID, _ fields: Fields) throws -> Workspace.QuickAdded {
        try add(id, fields, savingIdeaBy: workspace.ideas.add)
    }

    /// The same, but a link that is there already is not added again. Answers whether it was.
    package func addOnce(_ id: Todo.ID, _ fields: Fields) throws -> Bool {
        guard case .idea(let idea) = try add(id, fields, savingIdeaBy: workspace.ideas.addOnce) else { return false }
        return idea.id.text != id.text
    }

    private func add(_ id: Todo.ID, _ fields: Fields, savingIdeaBy save: (Idea.ID, IdeaEdit) throws -> Idea) throws
        -> Workspace.QuickAdded
    {
        let parts: [String] = try ["title", "text", "url"].compactMap { try fields.optional($0) }
        let words = parts.joined(separator: " ").split(whereSeparator: \.isWhitespace)
        let project = try captureTarget(fields.optional("project") ?? fields.optional("projectID"))
        guard
            let link = try fields.optional("url") ?? words.first(where: { $0.contains("://") }).flatMap({
                try? WebLink("\($0) .")
            }) as WebLink?
        else {
            var todo = TodoEdit()
            let text = parts.joined(separator: "\n")
            todo.projectID = project
            todo.title = try Title(shortening: String(text.drop(while: \.isWhitespace).prefix { !$0.isNewline }))
                .required(
                    "text")
            if text != todo.title?.text { todo.notes = try Refusal.naming("text") { try TextEdit(text) } }
            return .todo(try workspace.todos.add(id, todo))
        }
        var idea = IdeaEdit()
        let rest = try (fields.optional("text") ?? "").split(whereSeparator: \.isWhitespace).filter {
            !$0.hasPrefix("http") || (try? WebLink(String($0))) != link
        }.joined(separator: " ")
        idea.projectID = project
        idea.link = link
        idea.notes = try Refusal.naming("text") { try TextEdit(rest) }
        idea.title = try fields.optional("title").flatMap { (title: String) in
            title.contains("://") ? nil : Title(shortening: title)
        }
        return .idea(try save(Idea.ID(stored: id.text), idea))
    }

    private func captureTarget(_ name: Title?) throws -> Project.ID {
        guard let name else { return account.inboxID }
        guard
            let project = try (try? Project.ID(name.text))
                ?? workspace.projects.destinations().last(where: { $0.name.key == name.key })?.id
        else { throw Refusal(.missing, field: "project") }
        return project
    }
}
