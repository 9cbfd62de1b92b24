import HubCore
import HubFormats
import HubStore
import HubWording

/// The whole of a project: its checklists, budget, vendors, ideas and notes.
struct ProjectReport {
    let project: Project
    let workspace: Workspace
    let document: PDFDocument
    let folder: DataFolder

    private var language: Language { workspace.account.language }

    func write(with budget: BudgetReport?) throws {
        let summary = try workspace.projects.summary(of: project)
        if let cover = summary.cover?.thumbnail.flatMap({ folder.picture($0, caption: nil) }) {
            document.gallery([cover], columns: 1)
        }
        let percent = summary.tally.percent
        let facts: [(Phrase, (any Worded)?)] = [
            (.startDate, written(project.startDay)), (.targetDate, written(project.targetDay)),
            (.progress, percent.map { "\($0)%" }),
        ]
        let known = facts.compactMap { name, value in value.map { (name.text(in: language), $0.text(in: language)) } }
        if !known.isEmpty { document.figures(known) }
        if !project.description.isEmpty { document.paragraph(StyledText(project.description)) }
        for contents in try workspace.todos.checklists(in: project.id) { write(contents) }
        if let budget, project.budget != nil || !budget.budget.expenses.isEmpty || !budget.budget.estimates.isEmpty {
            document.heading(language.cell(Phrase.budget))
            budget.write(to: document)
        }
        section(.vendors, [(.vendor, 3), (.phone, 2.5), (.email, 3.5)], budget?.vendors ?? []) {
            [
                language.cell($0.name, below: $0.notes), language.cell($0.phone?.text),
                language.cell($0.email?.text, below: $0.site?.text),
            ]
        }
        let ideas = try workspace.ideas.all(in: project.id)
        section(.ideas, [(.idea, 3), (.tags, 1)], ideas) {
            [
                language.cell(
                    $0.idea.label, below: Dotted($0.idea.link?.text, $0.idea.notes.isEmpty ? nil : $0.idea.notes)),
                language.cell($0.tags.map(\.name.text).joined(separator: ", ")),
            ]
        }
        let pictures = ideas.compactMap { detail in
            detail.picture?.thumbnail.flatMap { folder.picture($0, caption: detail.idea.title?.text) }
        }
        document.gallery(pictures, columns: 3)
        try writeNotes()
        section(
            .documents, [(.noteTitle, 3), (.details, 1)],
            try workspace.documents.all(in: project.id).descendants(of: nil)
        ) {
            [
                StyledText(
                    String(repeating: "\u{2003}", count: min($0.depth, 10)) + $0.document.worded.text(in: language)),
                language.cell(
                    $0.document.kind == .text
                        ? Phrase.words($0.document.wordCount) : $0.document.kind == .file ? Phrase.file : .folder),
            ]
        }
    }

    private func write(_ contents: ChecklistContents) {
        let todos = contents.all
        guard !todos.isEmpty else { return }
        document.heading(language.cell(contents.checklist.title ?? Phrase.defaultChecklist as any Worded))
        let rows = todos.map { detail in
            let todo = detail.todo
            let steps = detail.subtasks.map { ($0.isDone ? "☑ " : "☐ ") + $0.title.text }
            return [
                todo.isDone ? "☑" : todo.isDropped ? "☒" : "☐",
                language.cell(todo.title, below: ([todo.notes].filter { !$0.isEmpty } + steps).joined(separator: "\n")),
                language.cell(
                    Dotted(written(todo.dueDay), todo.dueTime?.text),
                    below: todo.writtenRepeat),
                language.cell(detail.cost?.estimate?.inFull),
            ]
        }
        document.table(
            [
                .init("", 0.45), language.column(.todo, 5.5), language.column(.dueDate, 2.9),
                language.column(.estimate, 2.2, isFigure: true),
            ], rows: rows)
    }

    private func writeNotes() throws {
        let notes = try workspace.notes.previews(in: project.id)
        if !notes.isEmpty { document.heading(language.cell(Phrase.notes)) }
        for note in try notes.map({ try workspace.find($0.id) }) {
            if let title = note.title { document.heading(StyledText(title.text), level: 2) }
            document.write(Markdown(note.body))
            let files = try workspace.documents.files(of: RecordKey(note.id))
            document.gallery(
                files.compactMap { $0.picture?.thumbnail }.compactMap { folder.picture($0, caption: nil) }, columns: 3)
        }
    }

    private func section<Item>(
        _ title: Phrase, _ columns: [(Phrase, Double)], _ items: [Item], cells: (Item) -> [StyledText]
    ) {
        guard !items.isEmpty else { return }
        document.heading(language.cell(title))
        document.table(columns.map { language.column($0, $1) }, rows: items.map(cells))
    }

    private func written(_ day: Day?) -> WrittenDay? { day.map { WrittenDay($0, withYear: .shortDate) } }
}
