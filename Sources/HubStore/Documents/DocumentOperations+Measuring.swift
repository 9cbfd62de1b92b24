import HubCore
import HubRules
import HubSQL

/// What counts in a text depends on its form, and that on its folders and its project.
extension DocumentOperations {
    func measure(_ document: inout Document) throws {
        guard document.kind == .text else { return }
        let folders = try sql.folders(in: document.projectID)
        document.measure(as: folders.form(of: document, in: try workspace.load(document.projectID).kind))
    }

    func measureTexts(under folder: Document.ID?, in project: Project.ID) throws {
        for (text, _) in try all(in: project).descendants(of: folder) where text.kind == .text {
            try settle(text.id)
        }
    }

    /// By their ids.
    package func bodies(of texts: [Document]) throws -> [Document.ID: String] {
        try texts.filter { $0.kind == .text }.reduce(into: [:]) { bodies, text in
            bodies[text.id] = try workspace.find(text.id).body
        }
    }
}

extension Connection {
    fileprivate func folders(in project: Project.ID) throws -> DocumentTree {
        DocumentTree(try all("SELECT * FROM documents WHERE project_id = \(project) AND kind = 'folder'"))
    }

    /// Format 1 counted comments as words, and knew nothing of lines and links.
    func measureEveryText() throws {
        let ids: [Document.ID] = try column("SELECT id FROM documents WHERE kind = 'text'")
        for id in ids {
            guard var text = try? first("SELECT * FROM documents WHERE id = \(id)") as Document?,
                let project = try? first("SELECT * FROM projects WHERE id = \(text.projectID)") as Project?
            else { continue }
            text.measure(as: try folders(in: project.id).form(of: text, in: project.kind))
            try run(
                """
                UPDATE documents SET word_count = \(text.wordCount), line_count = \(text.lineCount),
                linked_names = \(text.linkedNames) WHERE id = \(id)
                """)
        }
    }
}
