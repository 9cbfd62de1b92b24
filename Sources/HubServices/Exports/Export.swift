import Foundation
import HubCore
import HubFormats
import HubStore
import HubWording

/// The zip that docs/importing.md describes.
package enum Export {
    static let version = 2
    static let manifest = "creativityhub.json"

    /// All that the account owns or, with `only`, one project. A file that is missing from the data folder is left out.
    package static func write(to path: String, only: Project.ID?, from workspace: Workspace, folder: DataFolder) throws
    {
        let projects = try workspace.exports.exportedProjects(only)
        let zip = try ZipWriter(path: path)
        let account: JSON = only == nil ? workspace.exports.exportedAccount : ["id": .string(workspace.account.id.text)]
        try zip.add((["version": JSON(integerLiteral: version), "account": account] as JSON).encoded(), as: manifest)
        var uploads = Set(account.uploadNames)
        for table in ExportedTable.all {
            var lines: [UInt8] = []
            for project in projects {
                try workspace.exports.export(table, of: project.id) { row in
                    lines += try row.encoded() + [10]
                    uploads.formUnion(row.uploadNames)
                }
            }
            try zip.add(lines, as: "data/\(table.name).jsonl")
        }
        for name in uploads.sorted() {
            let file = folder.path(of: UploadHash(stored: name))
            if FileManager.default.fileExists(atPath: file) { try zip.add(fileAt: file, as: "uploads/\(name)") }
        }
        for project in projects where project.stamps.deleted == nil {
            try addCopies(of: project, from: workspace, folder: folder, to: zip)
        }
        try zip.close()
    }

    /// For people to read. An import does not use them.
    private static func addCopies(of project: Project, from workspace: Workspace, folder: DataFolder, to zip: ZipWriter)
        throws
    {
        let home = "readable/\(ZipWriter.safe(project.name.text))"
        let language = workspace.account.language
        let add = { (name: String, lines: [String]) in
            if !lines.isEmpty {
                try zip.add(Array((lines.joined(separator: "\n") + "\n").utf8), as: "\(home)/\(name).md")
            }
        }
        let lists = try workspace.todos.checklists(in: project.id).flatMap { list in
            ["", "## \(list.checklist.title?.text ?? Phrase.defaultChecklist.text(in: language))", ""]
                + list.all.flatMap(lines)
        }
        try add(
            "Tasks",
            ["# \(project.name.text)"] + (project.description.isEmpty ? [] : ["", project.description]) + lists)
        try add(
            "Ideas",
            workspace.ideas.all(in: project.id, limit: .max).map {
                "- "
                    + [$0.idea.title?.text, $0.idea.link?.text, $0.idea.notes].compactMap { $0 }.filter { !$0.isEmpty }
                    .joined(separator: " · ")
            })
        for note in try workspace.notes.previews(in: project.id) {
            try add("Notes/\(ZipWriter.safe(note.label ?? ""))", [workspace.find(note.id).body])
        }
        let documents = try (workspace.page(in: project.id, after: nil, limit: 1 << 30) as Page<Document>).items
        for text in documents where text.kind == .text {
            try add("Documents/\(ZipWriter.safe(text.name.text))", [text.body])
        }
        try add(
            "Files",
            documents.compactMap { file in file.upload.map { "- [\(file.name.text)](../../uploads/\($0.text))" } })
        if project.isInbox {
            let entries = try (workspace.page(in: project.id, after: nil, limit: 1 << 30) as Page<JournalEntry>).items
                .sorted { $0.day < $1.day }
            try add("Journal", entries.flatMap { ["## \($0.day.text) \($0.mood?.rawValue ?? "")", "", $0.body, ""] })
        }
        for (report, kind, name) in [
            (Report.budgetCSV, RecordKind.expense, "Expenses"), (.guestsCSV, .guest, "Guests"),
        ]
        where try workspace.projects.count(kind, in: project.id, upTo: 1) > 0 {
            try zip.add(report.make(for: project.id, in: workspace, from: folder).bytes, as: "\(home)/\(name).csv")
        }
    }

    private static func lines(of detail: TodoDetail) -> [String] {
        let todo = detail.todo
        let facts = [
            todo.dueDay?.text, todo.dueTime?.text, todo.rule?.text,
            todo.estimate.map { "\($0.currency.code) \($0.text)" },
        ].compactMap { $0 }
        return [
            "- [\(todo.isDone ? "x" : todo.isDropped ? "-" : " ")] "
                + ([todo.title.text] + facts).joined(separator: " · ")
        ]
            + todo.notes.split(separator: "\n").map { "  \($0)" }
            + detail.subtasks.map { "  - [\($0.isDone ? "x" : " ")] \($0.title.text)" }
    }
}

extension Hub {
    /// Answers with the path of the zip. It takes the place of the account's last one, and is swept away within two days.
    package func export(_ only: Project.ID?, as account: Account) throws -> String {
        let path = "\(folder.temporaryPath)/export-\(account.id.text)-\(only?.text ?? "all").zip"
        try store.read(as: account) { try Export.write(to: path, only: only, from: $0, folder: folder) }
        return path
    }
}
