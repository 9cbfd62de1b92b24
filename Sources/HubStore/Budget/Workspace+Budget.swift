import HubCore
import HubSQL

extension Workspace {
    /// A project's figures, and its expenses with the latest day first.
    public func budget(of project: Project) throws -> Budget {
        try require(.view, in: project.id)
        return Budget(
            project: project, categories: try records(in: project.id),
            expenses: try records(in: project.id, orderedBy: "day DESC, rowid DESC"),
            todos: try sql.all(
                "SELECT * FROM todos WHERE project_id = \(project.id) AND deleted_at IS NULL AND estimate NOT NULL"))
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
