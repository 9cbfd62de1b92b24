import Foundation
import HubCore
import HubFormats
import HubStore
import HubWording

/// A file of tasks, links or habits, a manuscript, or an export of ours. Making one changes nothing.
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
    private var manuscript: (file: WordFile, text: ConvertedText)?
    private let name: Title

    /// Reads and checks the file, which needs no store. Nil for a file that is none of those: it may be a table of expenses.
    package init?(path: String, named name: String, options: ImportOptions, for account: Account, in hub: Hub) throws {
        let today = account.day(at: hub.store.clock())
        self.name = Title(shortening: name) ?? .untitled
        if let word = try WordFile(path: path) {
            manuscript = (word, try Pandoc.using(hub.folder) { try $0.read(word) })
        } else if let archive = try ZipArchive(path: path) {
            own = try OwnExport(archive)
            file = own == nil ? try TaskFile(archive: archive, account: account, today: today) : nil
            guard own != nil || file != nil else { throw Refusal(.unknownFormat) }
        } else {
            let bytes =
                try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: Limit.uploadBytes + 1)
                ?? Data()
            guard bytes.count <= Limit.uploadBytes else { throw Refusal(.overLimit(.upload)) }
            guard
                let found = try TaskFile(
                    Array(bytes), options: options, account: account, today: today)
            else { return nil }
            file = found
        }
    }

    /// Must come before `apply`. It is slow and needs no store, so it comes before the write too.
    package mutating func unpackFiles(into hub: Hub) throws { try own?.unpackFiles(into: hub) }

    /// Finds where each part goes, and what is there already. `target` takes everything, and is made if need be.
    package func placed(into target: Title?, in workspace: Workspace) throws -> FileImport {
        var placed = self
        try placed.own?.countNewRecords(in: workspace)
        let stem = Title(shortening: name.text.replacing(/\.\w{1,8}$/, with: "")) ?? .untitled
        let found =
            file.map { target == nil ? $0.projects : [$0.merged] } ?? (manuscript == nil ? [] : [ImportedProject()])
        placed.parts = try found.map { imported in
            let name = target ?? imported.name ?? stem
            let id = name.key == "inbox" ? workspace.account.inboxID : try? Project.ID(name.text)
            let project = try id.map { try workspace.find($0) } ?? workspace.projects.project(named: name)
            let imported = try manuscript.map { try $0.text.project(named: stem, for: project?.kind) } ?? imported
            let fresh = try project.map { try workspace.imports.newRows(of: imported, in: $0.id) } ?? imported
            return Part(
                project: project, name: project?.name ?? name, fresh: fresh, knownCount: imported.count - fresh.count)
        }
        return placed
    }

    package var total: Int { own?.newCount ?? parts.map(\.fresh.count).reduce(0, +) }

    /// What was changed or left out on the way, and why.
    package var remarks: [(subject: any Worded, reason: Phrase)] {
        (manuscript?.file.hasPictures == true ? [(name, Phrase.remarkPictures)] : [])
            + (file?.remarks ?? []).map { ($0.subject, $0.reason.phrase) }
            + (own?.mendings ?? []).map { ($0.subject, $0.reason) }
    }

    /// All or nothing. Answers with how much was new. If it all goes into one new project, that has `projectID`.
    @discardableResult
    package func apply(
        in workspace: Workspace, projectID: Project.ID = .init(), progress: @escaping (Tally) -> Void = { _ in }
    ) throws -> Int {
        var done = 0
        let total = total
        let step = {
            done += 1
            if done % 500 == 0 { progress(Tally(done: min(done, total), total: total)) }
        }
        if let own { return try own.apply(in: workspace, progress: step) }
        for part in parts where part.fresh.count > 0 {
            var edit = ProjectEdit()
            edit.name = part.name
            edit.kind = part.fresh.kind
            let project =
                try part.project
                ?? workspace.projects.add(parts.count == 1 ? projectID : .init(), edit, renamingFreely: true)
            try workspace.imports.add(named: name, of: part.fresh, to: project.id, progress: step)
        }
        return total
    }

    package func json(added: Int) -> JSON {
        let number = JSON.init(integerLiteral:)
        let projects = parts.map { part -> JSON in
            [
                "name": .string(part.name.text), "todos": number(part.fresh.todos.count),
                "ideas": number(part.fresh.ideas.count), "texts": number(part.fresh.texts.count),
                "alreadyImported": number(part.knownCount),
            ]
        }
        let remarks = remarks.map {
            ["subject": .string($0.subject.text(in: .english)), "reason": .string($0.reason.text(in: .english))] as JSON
        }
        return [
            "format": .string(file?.format.rawValue ?? manuscript?.file.format.rawValue ?? "creativityhub"),
            "imported": number(added),
            "projects": .array(projects), "remarks": .array(remarks), "encoding": file?.encoding?.json ?? .null,
        ]
    }
}

extension FileImport.Part {
    package var summary: Dotted {
        Dotted(
            fresh.todos.count == fresh.count || !fresh.todos.isEmpty ? Phrase.taskCount(count: fresh.todos.count) : nil,
            fresh.texts.isEmpty ? nil : Phrase.textCount(count: fresh.texts.count),
            fresh.texts.isEmpty ? nil : Phrase.words(fresh.texts.reduce(0) { $0 + Prose.wordCount($1.body) }),
            fresh.ideas.isEmpty ? nil : Phrase.ideaCount(count: fresh.ideas.count),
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
