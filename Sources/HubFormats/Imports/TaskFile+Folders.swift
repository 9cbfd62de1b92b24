import Foundation
import HubCore

/// A zip of many files: Notion's export, Todoist's backup, Google Keep's Takeout or an Obsidian folder.
extension TaskFile {
    /// The endings of the files that are read.
    package static let endings = ["md", "csv", "json", "enex"]

    /// Each of Todoist's files is a project, and all else goes into one. False if no file could be read.
    mutating func readFolder(_ archive: ZipArchive) throws -> Bool {
        let all = Set(archive.names)
        var whole = ImportedProject()
        var room = Limit.uploadBytes
        var formats: [Format] = []
        for path in archive.names.sorted() where !path.split(separator: "/").contains(where: { $0.hasPrefix(".") }) {
            let file = URL(fileURLWithPath: "/" + path)
            let stem = String(path.dropLast(file.pathExtension.count + 1))
            // Keep writes each note as a page too, and Notion each table once more with only the rows of its view.
            guard !all.contains("\(stem)_all.csv"), !(path.hasSuffix(".html") && all.contains("\(stem).json")) else {
                continue
            }
            let (name, isNotions) = Self.name(of: file.deletingPathExtension().lastPathComponent)
            var part = TaskFile(options: options, account: account, today: today)
            if Self.endings.contains(file.pathExtension.lowercased()) {
                let bytes = try archive.contents(of: path, mostBytes: room)
                room -= bytes.count
                try? part.read(
                    DecodedText(bytes, encoding: options.encoding), named: name, isPage: path.hasSuffix(".md"))
            }
            remarks += part.remarks + part.skipped.map { ImportRemark("\(name): \($0.row.excerpt)", .file) }
            if part.projects.isEmpty { remarks.append(ImportRemark(file.lastPathComponent, .file)) }
            for var project in part.projects {
                formats.append(isNotions ? .notion : part.format)
                project.name = project.name ?? Title(shortening: name)
                if part.format == .todoist {
                    projects.append(project)
                } else {
                    whole.take(project, under: part.format == .keep ? nil : project.name)
                }
            }
        }
        if whole.count > 0 { projects.append(whole) }
        format = formats.first ?? format
        return !formats.isEmpty
    }

    /// A table that would need a question is not read here. It can be imported on its own.
    private mutating func read(_ text: DecodedText, named name: String, isPage: Bool) throws {
        if isPage { return readPage(text.text, named: name) }
        guard try !read(text) else { return }
        format = .csv
        let layout = TableLayout(try Table(text), options: try ImportOptions(Fields([:])))
        guard layout.kind != .expenses, layout.questions.isEmpty else { return }
        read(layout)
        if !questions.isEmpty { self = TaskFile(options: options, account: account, today: today) }
    }

    /// Its boxes become tasks, and the rest of it a note.
    private mutating func readPage(_ text: String, named name: String) {
        let item = Self.listItem
        var tasks: [Substring] = []
        var prose: [Substring] = []
        for line in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            let isTask = line.contains("[") && line.drop(while: \.isWhitespace).prefixMatch(of: item)?.1 != nil
            if isTask { tasks.append(line) } else { prose.append(line) }
        }
        format = .markdown
        if !readMarkdown(tasks.joined(separator: "\n")) { projects = [ImportedProject()] }
        if prose.first == "# \(name)"[...] { prose.removeFirst() }
        if prose.contains(where: { !$0.hasPrefix("#") && !$0.allSatisfy(\.isWhitespace) }) {
            projects[0].notes = [ImportedNote(title: name, body: prose.joined(separator: "\n"))]
        }
    }

    /// Without the id that Notion or Todoist puts after it.
    private static func name(of stem: String) -> (name: String, isNotions: Bool) {
        let bare = stem.replacing(/\ [0-9a-f]{32}(?:_all)?$/, with: "")
        return (bare.replacing(/\ \[\w{6,}\]$/, with: ""), bare != stem)
    }
}
