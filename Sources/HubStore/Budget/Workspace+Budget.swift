import HubCore
import HubSQL

extension Workspace {
    /// A project's figures, and its expenses with the latest day first.
    public func budget(of project: Project) throws -> Budget {
        try require(.view, in: project.id)
        return Budget(
            project: project, categories: try records(in: project.id),
            expenses: try records(in: project.id, orderedBy: "day DESC, rowid DESC"),
            todos: try pricedTodos(in: project.id))
    }

    public func categories(in project: Project.ID) throws -> [ExpenseCategory] {
        try require(.view, in: project)
        return try records(in: project)
    }

    func pricedTodos(in project: Project.ID) throws -> [Todo] {
        try sql.all(
            "SELECT * FROM todos WHERE project_id = \(project) AND deleted_at IS NULL AND estimate NOT NULL AND done_on IS NULL ORDER BY rowid"
        )
        .filter { (todo: Todo) in todo.series?.lastDay ?? today >= today }
    }

    /// The project's category of that name, which is made if need be.
    func category(named name: Title, in project: Project.ID) throws -> ExpenseCategory {
        var edit = ExpenseCategoryEdit()
        (edit.projectID, edit.name) = (project, name)
        return try named(name, where: "project_id = \(project)") ?? addCategory(.init(), edit)
    }

    @discardableResult
    public func addCategory(_ id: ExpenseCategory.ID = .init(), _ edit: ExpenseCategoryEdit) throws -> ExpenseCategory {
        let project = try container(edit.projectID, field: "projectID")
        let color = try nextTint(among: .category, where: "project_id = \(project.id)")
        var category = ExpenseCategory(
            id: id, projectID: project.id, name: try edit.name.required("name"), color: color)
        try category.apply(edit, currency: project.currency)
        return try insert(uniquelyNamed(category))
    }

    @discardableResult
    public func updateCategory(_ id: ExpenseCategory.ID, _ edit: ExpenseCategoryEdit) throws -> ExpenseCategory {
        var category = try editable(id)
        try requireSameProject(edit.projectID, as: category.projectID)
        try category.apply(edit, currency: load(category.projectID).currency)
        return try save(edit.name == nil ? category : uniquelyNamed(category))
    }
}
