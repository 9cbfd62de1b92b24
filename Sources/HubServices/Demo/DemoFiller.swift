import HubCore
import HubStore

/// Adds the content of Assets/demo.json to an account.
struct DemoFiller {
    let workspace: Workspace
    let pictures: Pictures

    func fill(_ content: JSON) throws {
        try workspace.accounts.updateSettings(SettingsEdit(fields(content["settings"] ?? [:])))
        try workspace.content.setIntention(
            IntentionEdit(fields(content["intention"] ?? [:])), forWeekOf: workspace.today)
        for item in content.items("figures") { try workspace.metrics.add(.init(), MetricEdit(fields(item))) }
        for todo in content.items("inbox") { try workspace.todos.add(.init(), TodoEdit(fields(todo))) }
        for todo in content.items("trash") {
            try workspace.delete(workspace.todos.add(.init(), TodoEdit(fields(todo))).id)
        }
        for entry in content.items("journal") {
            try workspace.journal.write(on: fields(entry).required("day"), JournalEdit(fields(entry)))
        }
        for project in content.items("projects") { try add(project: project) }
    }

    private func add(project source: JSON) throws {
        var details = try ProjectEdit(fields(source))
        details.cover = try picture(source["cover"])
        let builder = ProjectBuilder(workspace: workspace, project: try workspace.projects.add(.init(), details).id)
        // Expenses name their category, their payer and their todo by its title.
        var ids = try builder.addStructure(of: source)
        for item in source.items("checklists").flatMap({ $0.items("todos") }) {
            try addPast(of: Todo.ID(item["title"].flatMap { ids[$0] }.orMissing()), from: fields(item))
        }
        for item in source.items("vendors") { try workspace.budget.addVendor(.init(), builder.edit(item)) }
        for item in source.items("guests") { try workspace.guests.add(.init(), builder.edit(item)) }
        for item in source.items("tables") { try workspace.guests.addTable(.init(), builder.edit(item)) }
        for item in source.items("contributions") { try workspace.payers.addContribution(.init(), builder.edit(item)) }
        for item in source.items("payers") {
            ids[try item["name"].orMissing()] = try workspace.payers.add(.init(), builder.edit(item)).id.text
        }
        for item in source.items("settlements") {
            let payers = try ["from", "to"].map { ("\($0)ID", try item[$0].flatMap { ids[$0] }.orMissing()) }
            try workspace.payers.addSettlement(.init(), builder.edit(item, Dictionary(uniqueKeysWithValues: payers)))
        }
        for item in source.items("files") {
            var upload = try upload(of: item["picture"]).orMissing()
            upload.name = try fields(item).required("name")
            try workspace.documents.add(.init(), builder.edit([:]), upload: upload)
        }
        for item in source.items("quotes") {
            try workspace.quotes.add(
                .init(), builder.edit(item, ["todoID": item["todo"].flatMap { ids[$0] }.orMissing()]))
        }
        for item in source.items("comments") {
            try workspace.remarks.add(
                .init(), builder.edit(item, ["recordID": item["todo"].flatMap { ids[$0] }.orMissing()]))
        }
        for item in source.items("expenses") {
            let links = [
                "payerID": item["payer"].flatMap { ids[$0] },
                "categoryID": item["category"].flatMap { ids[$0] }, "todoID": item["todo"].flatMap { ids[$0] },
            ]
            try workspace.budget.addExpense(.init(), builder.edit(item, links.compactMapValues { $0 }))
        }
        for item in source.items("ideas") {
            let idea = try workspace.ideas.add(.init(), builder.edit(item))
            // The preview is there already, so the idea's job will have nothing to fetch.
            if let link = idea.link {
                try workspace.ideas.setPreview(
                    LinkPreview(title: nil, picture: picture(item["picture"])), of: idea.id, readFrom: link)
            }
        }
        try addTexts(source.items("texts"), with: builder)
        for item in source.items("submissions") { try workspace.submissions.add(.init(), builder.edit(item)) }
        for item in source.items("notes") { try workspace.notes.add(.init(), builder.edit(item)) }
    }

    /// A text names its folder by its preset, and may name a chapter to be made there.
    private func addTexts(_ items: [JSON], with builder: ProjectBuilder) throws {
        let folders = try workspace.documents.all(in: builder.project).contents(of: nil)
        var chapters: [JSON: Document] = [:]
        for item in items {
            var folder = try folders.first { $0.preset == (try fields(item).required("folder")) }.orMissing()
            if let name = item["chapter"] {
                folder =
                    try chapters[name]
                    ?? workspace.documents.add(
                        .init(), builder.edit(["name": name, "kind": "folder"], ["folderID": folder.id.text]))
                chapters[name] = folder
            }
            try workspace.documents.add(.init(), builder.edit(item, ["folderID": folder.id.text]))
        }
    }

    /// `history` has a letter for each day up to today: x for done, s for skipped, a digit for a count.
    private func addPast(of todo: Todo.ID, from fields: Fields) throws {
        if let day: Day = try fields.value("doneDay") { try workspace.repeats.complete(todo, on: day) }
        let history: String = try fields.value("history") ?? ""
        for (back, letter) in history.reversed().enumerated() {
            let day = workspace.today + -back
            if "xs".contains(letter) { try workspace.repeats.complete(todo, on: day, skipped: letter == "s") }
            if let count = letter.wholeNumberValue {
                try workspace.habits.setEntry(.init(), of: todo, day: day, count: count)
            }
        }
    }

    private func fields(_ source: JSON) -> Fields { source.fields(today: workspace.today) }

    private func picture(_ name: JSON?) throws -> UploadHash? { try upload(of: name).map(workspace.uploads.register) }

    private func upload(of name: JSON?) throws -> Upload? {
        guard case .string(let name) = name else { return nil }
        return try pictures.acceptThumbnail(of: EmbeddedAssets.contents(of: "pictures/\(name).jpg").orMissing())
    }
}
