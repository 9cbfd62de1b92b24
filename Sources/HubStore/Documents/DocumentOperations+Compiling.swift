import HubCore
import HubSQL

extension Compilation: DescribedRecord {
    public static let recordKind = RecordKind.compilation
}

extension DocumentOperations {
    /// As it was last set up, else the standard form. Until it is saved it has its project's id.
    public func compilation(of project: Project.ID) throws -> Compilation {
        try workspace.require(.view, in: project)
        if let saved = try savedCompilation(of: project) { return saved }
        var standard = Compilation(projectID: project)
        standard.id = Compilation.ID(stored: project.text)
        standard.paper = account.dateOrder == .monthFirst ? .letter : .a4
        return standard
    }

    @discardableResult
    public func setUpCompilation(of project: Project.ID, _ changes: FieldChanges<Compilation>) throws -> Compilation {
        var compilation = try compilation(of: workspace.find(project, for: .edit).id)
        changes.apply(to: &compilation)
        if let cover = changes[\.coverID] ?? nil {
            try workspace.require(RecordKey(cover), field: "coverID", in: project)
            guard try detail(of: workspace.load(cover)).picture != nil else {
                throw Refusal(.notAPicture, field: "coverID")
            }
        }
        guard try savedCompilation(of: project) == nil else { return try workspace.save(compilation) }
        compilation.id = .init()
        return try workspace.insert(compilation)
    }

    package func book(of project: Project) throws -> Book {
        let tree = try all(in: project.id)
        return try book(of: project, tree: tree, bodies: bodies(of: tree.manuscript))
    }

    /// It has the true count of words, but only the start of each text.
    package func sketchOfBook(of project: Project, tree: DocumentTree) throws -> Book {
        let starts = try sql.all(
            "SELECT id, substr(body, 1, 300) AS start FROM documents WHERE project_id = \(project.id) AND kind = 'text' AND deleted_at IS NULL"
        ) { row in try (row["id"] as Document.ID, row["start"] as String) }
        return try book(of: project, tree: tree, bodies: Dictionary(uniqueKeysWithValues: starts))
    }

    private func book(of project: Project, tree: DocumentTree, bodies: [Document.ID: String]) throws -> Book {
        try Book(
            project, setup: compilation(of: project.id),
            owner: workspace.people.name(of: project.ownerID) ?? account.name, tree: tree, bodies: bodies)
    }

    private func savedCompilation(of project: Project.ID) throws -> Compilation? {
        try sql.first("SELECT * FROM compilations WHERE project_id = \(project)")
    }
}
