import HubCore
import HubSQL

extension BudgetOperations {
    /// A project's figures, and its expenses with the latest day first.
    public func figures(of project: Project) throws -> Budget {
        try workspace.requireMoney(in: project.id)
        return Budget(
            project: project, categories: try workspace.records(in: project.id),
            expenses: try workspace.records(in: project.id, orderedBy: "day DESC, rowid DESC"),
            todos: try pricedTodos(in: project.id))
    }

    /// Nil where the money is hidden.
    package func visibleFigures(of project: Project) throws -> Budget? {
        try workspace.seesMoney(in: project.id) ? figures(of: project) : nil
    }

    public func categories(in project: Project.ID) throws -> [ExpenseCategory] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project)
    }

    func pricedTodos(in project: Project.ID) throws -> [Todo] {
        try sql.all(
            "SELECT * FROM todos WHERE project_id = \(project) AND deleted_at IS NULL AND estimate NOT NULL AND (done_on IS NULL OR is_cost_open) ORDER BY rowid"
        )
        .filter { (todo: Todo) in (todo.series?.lastDay ?? today) >= today }
    }

    /// The project's category of that name, which is made if need be.
    func category(named name: Title, in project: Project.ID) throws -> ExpenseCategory {
        var edit = ExpenseCategoryEdit()
        edit.projectID = project
        edit.name = name
        return try workspace.named(name, where: "project_id = \(project)") ?? addCategory(.init(), edit)
    }

    @discardableResult
    public func addCategory(_ id: ExpenseCategory.ID = .init(), _ edit: ExpenseCategoryEdit) throws -> ExpenseCategory {
        let project = try workspace.container(edit.projectID, field: "projectID")
        let color = try workspace.nextTint(among: .category, where: "project_id = \(project.id)")
        var category = ExpenseCategory(
            id: id, projectID: project.id, name: try edit.name.required("name"), color: color)
        try category.apply(edit, currency: project.currency)
        return try workspace.insert(workspace.uniquelyNamed(category))
    }

    @discardableResult
    public func updateCategory(_ id: ExpenseCategory.ID, _ edit: ExpenseCategoryEdit) throws -> ExpenseCategory {
        var category = try workspace.editable(id)
        try workspace.requireSameProject(edit.projectID, as: category.projectID)
        try category.apply(edit, currency: workspace.load(category.projectID).currency)
        return try workspace.save(edit.name == nil ? category : workspace.uniquelyNamed(category))
    }
}
