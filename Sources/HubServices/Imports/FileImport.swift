import Foundation
import HubCore
import HubFormats
import HubStore
import HubWording

/// Any file that can be imported. Making one changes nothing.
package struct FileImport {
    package struct Part {
        /// Nil if it is still to be made.
        package let project: Project?
        package let name: Title
        /// Without what an earlier import brought.
        package let fresh: ImportedProject
        package let knownCount: Int
    }

    package private(set) var parts: [Part] = []
    package private(set) var file: TaskFile?
    package private(set) var own: OwnExport?
    /// Only for a table.
    package private(set) var layout: TableLayout?
    package private(set) var expenses: ExpenseImport?
    package private(set) var encoding: DecodedText.Reading?
    /// With what was remembered about the table's layout.
    package private(set) var options: ImportOptions
    private var expenseFile: ExpenseFile?
    private var manuscript: (file: WordFile?, text: ConvertedText)?
    private let name: Title
    private let target: Title?

    /// Reads and checks the file. `target` is the name or id of a project that takes everything, and is made if need be.
    package init(
        path: String, named name: String, into target: Title?, options: ImportOptions, for account: Account, in hub: Hub
    )
        throws
    {
        self.name = Title(shortening: name) ?? .untitled
        self.target = target
        self.options = options
        do {
            switch try ImportSource(path: path, named: name, options: options, for: account, in: hub) {
            case .own(let export): own = export
            case .manuscript(let word, let text): manuscript = (word, text)
            case .prose(let text, let reading): (manuscript, encoding) = ((nil, text), reading)
            case .records(let found, let reading): (file, encoding) = (found, reading)
            case .table(let table): try read(table, for: account, in: hub)
            }
        } catch let refusal as Refusal
            where !options.isForBudget && [.noExpensesInFile, .unreadableFile].contains(refusal.cause)
        {
            throw Refusal(.unknownFormat)
        }
        guard layout != nil || !options.isForBudget else { throw Refusal(.noExpensesInFile) }
    }

    private mutating func read(_ table: Table, for account: Account, in hub: Hub) throws {
        let (project, answers): (Project?, JSON?) = try hub.store.read(as: account) { [self] workspace in
            let answers = try table.signature.flatMap { try workspace.imports.answers(about: $0) }
            return (try self.project(named: target ?? stem, in: workspace), answers)
        }
        if let answers { try options.recall(answers) }
        let found = TableLayout(table, options: options)
        encoding = table.encoding
        if found.kind == .expenses && !table.isAnApps {
            expenseFile = try ExpenseFile(found, usual: project?.currency ?? account.currency)
        } else {
            file = try TaskFile(found, account: account, today: account.day(at: hub.store.clock()))
        }
        layout = table.isAnApps ? nil : found
    }

    /// Must come before `apply`. It is slow and needs no store, so it comes before the write too.
    package mutating func unpackFiles(into hub: Hub) throws { try own?.unpackFiles(into: hub) }

    /// Finds where each part goes, and what is there already.
    package func placed(in workspace: Workspace) throws -> FileImport {
        var placed = self
        try placed.own?.countNewRecords(in: workspace)
        let found = file.map { target == nil ? $0.projects : [$0.merged] } ?? (own == nil ? [ImportedProject()] : [])
        placed.parts = try found.map { imported in
            let name = target ?? imported.name ?? stem
            let project = try project(named: name, in: workspace)
            let imported = try manuscript.map { try $0.text.project(named: stem, for: project?.kind) } ?? imported
            let fresh = try project.map { try workspace.imports.newRows(of: imported, in: $0.id) } ?? imported
            return Part(
                project: project, name: project?.name ?? name, fresh: fresh, knownCount: imported.count - fresh.count)
        }
        if let expenseFile, let part = placed.parts.first {
            let currency = options.currency ?? expenseFile.commonestCurrency ?? workspace.account.currency
            let draft = Project(id: .init(), ownerID: workspace.account.id, name: part.name, currency: currency)
            placed.expenses = try ExpenseImport(
                expenseFile, options: options, for: part.project ?? draft, in: part.project == nil ? nil : workspace)
        }
        return placed
    }

    package var total: Int { own?.newCount ?? expenses?.count ?? parts.map(\.fresh.count).reduce(0, +) }
    package var skipped: [SkippedRow] { expenseFile?.skipped ?? file?.skipped ?? [] }

    /// Nothing is imported while there is one.
    package var questions: [AskedQuestion] {
        layout.map { layout in (expenses?.questions ?? file?.questions ?? []).map { AskedQuestion($0, in: layout) } }
            ?? []
    }

    package var format: String {
        if let manuscript { return manuscript.file?.format.rawValue ?? TaskFile.Format.markdown.rawValue }
        return expenseFile?.layout.table.format.rawValue ?? file?.format.rawValue ?? "creativityhub"
    }

    private var stem: Title { Title(shortening: name.text.replacing(/\.\w{1,8}$/, with: "")) ?? .untitled }

    private func project(named name: Title, in workspace: Workspace) throws -> Project? {
        let id = name.key == "inbox" ? workspace.account.inboxID : try? Project.ID(name.text)
        return try id.map { try workspace.find($0) } ?? workspace.projects.project(named: name)
    }

    /// What was changed or left out on the way, and why.
    package var remarks: [(subject: any Worded, reason: Phrase)] {
        (manuscript?.file?.hasPictures == true ? [(name, Phrase.remarkPictures)] : [])
            + (file?.remarks ?? []).map { ($0.subject, $0.reason.phrase) }
            + (own?.mendings ?? []).map { ($0.subject, $0.reason) }
    }

    /// All or nothing. Answers with how much was new. If it all goes into one new project, that has `projectID`.
    @discardableResult
    package func apply(
        as id: Import.ID = .init(), in workspace: Workspace, projectID: Project.ID? = nil,
        progress: @escaping (Tally) -> Void = { _ in }
    ) throws -> Int {
        if let open = questions.first { throw Refusal(.openQuestion, field: open.field) }
        var done = 0
        let total = total
        let step = {
            done += 1
            if done % 500 == 0 { progress(Tally(done: min(done, total), total: total)) }
        }
        if let own { return try own.apply(in: workspace, progress: step) }
        for part in parts where expenses?.count ?? part.fresh.count > 0 {
            var edit = ProjectEdit()
            edit.name = part.name
            edit.kind = part.fresh.kind
            edit.currency = expenses?.project.currency
            let newID = (parts.count == 1 ? projectID : nil) ?? expenses?.project.id ?? .init()
            let project = try part.project ?? workspace.projects.add(newID, edit, renamingFreely: true)
            if let expenses {
                try expenses.apply(as: id, named: name, to: project.id, in: workspace) {
                    progress(Tally(done: $0, total: total))
                }
            } else {
                try workspace.imports.add(named: name, of: part.fresh, to: project.id, progress: step)
            }
        }
        if let signature = layout?.table.signature, !options.lasting.members.isEmpty {
            try workspace.imports.remember(options.lasting, about: signature)
        }
        return total
    }
}

extension FileImport.Part {
    package var summary: Dotted {
        let habitCount = fresh.todos.count { $0.habit != nil }
        let taskCount = fresh.todos.count - habitCount
        return Dotted(
            taskCount > 0 || fresh.count == 0 ? Phrase.taskCount(count: taskCount) : nil,
            habitCount > 0 ? Phrase.importedHabits(count: habitCount) : nil,
            fresh.texts.isEmpty ? nil : Phrase.textCount(count: fresh.texts.count),
            fresh.texts.isEmpty ? nil : Phrase.words(fresh.texts.reduce(0) { $0 + Prose.wordCount($1.body) }),
            fresh.ideas.isEmpty ? nil : Phrase.ideaCount(count: fresh.ideas.count),
            fresh.notes.isEmpty ? nil : Phrase.importedNotes(count: fresh.notes.count),
            fresh.guests.isEmpty ? nil : Phrase.importedGuests(count: fresh.guests.map(\.guest.count).reduce(0, +)),
            knownCount > 0 ? Phrase.alreadyImported(count: knownCount) : nil)
    }
}

extension ImportRemark.Reason {
    package var phrase: Phrase {
        switch self {
        case .notALink: .remarkNotALink
        case .notATask: .remarkNotATask
        case .attachment: .remarkAttachment
        case .date: .remarkDate
        case .archived: .remarkArchived
        case .frequency: .remarkFrequency
        case .rounded: .remarkRounded
        case .file: .remarkFile
        case .value: .remarkValue
        case .target: .remarkTarget
        }
    }
}

extension ConvertedText {
    /// A text is known again by its name and its words.
    fileprivate func project(named name: Title, for kind: ProjectKind?) throws -> ImportedProject {
        var project = ImportedProject()
        project.kind = .novel
        var seen: [String: Int] = [:]
        project.texts = try texts(as: (kind ?? .novel).textForm, named: name).map { text in
            guard text.body.utf8.count <= Limit.textBytes else { throw Refusal(.overLimit(.text)) }
            let identity = Crypto.hash(text.name.key + "\n" + text.body)
            seen[identity, default: 0] += 1
            var keyed = text
            keyed.key = "\(identity) \(seen[identity] ?? 1)"
            return keyed
        }
        return project
    }
}
