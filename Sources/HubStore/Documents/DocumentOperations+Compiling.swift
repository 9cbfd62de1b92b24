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
        return try Book(
            project, setup: compilation(of: project.id),
            owner: workspace.people.name(of: project.ownerID) ?? account.name,
            tree: tree, bodies: bodies(of: tree.manuscript))
    }

    private func savedCompilation(of project: Project.ID) throws -> Compilation? {
        try sql.first("SELECT * FROM compilations WHERE project_id = \(project)")
    }
}
