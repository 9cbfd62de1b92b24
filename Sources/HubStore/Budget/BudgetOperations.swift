import HubCore
import HubRules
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

    /// The same for a project as it is stored, which may be answered from memory.
    package func storedFigures(of id: Project.ID) throws -> Budget {
        let project = try workspace.find(id)
        return try workspace.remembered(in: \.budgets, of: id) { try figures(of: project) }
    }

    /// Nil where the money is hidden.
    package func visibleFigures(of project: Project) throws -> Budget? {
        try workspace.seesMoney(in: project.id) ? figures(of: project) : nil
    }

    /// Only the totals, for where the verdict stands beside them. Nil where the money is hidden.
    package func visibleForecast(of project: Project) throws -> Forecast? {
        guard workspace.seesMoney(in: project.id) else { return nil }
        return try workspace.remembered(in: \.forecasts, of: project.id) {
            // The verdict reads the whole ledger anyway.
            guard project.targetDay != nil else { return try figures(of: project).forecast }
            return Forecast(Reckoning(try workspace.outlooks.ledger(of: project), today: today.civil).totals)
        }
    }

    /// What is still to be bought from each of those checklists.
    package func openCosts(of checklists: [Checklist], in project: Project) throws -> [Checklist.ID: Money] {
        guard workspace.seesMoney(in: project.id) else { return [:] }
        var ledger = Ledger(project)
        ledger.expenses = try linkedExpenses(in: project.id).map(Ledger.Expense.init)
        return try checklists.reduce(into: [:]) { costs, checklist in
            ledger.todos = try pricedTodos(in: project.id, where: "+checklist_id = \(checklist.id)").map(
                Ledger.Todo.init)
            costs[checklist.id] = Money(ledger.openCost(ofList: checklist.id.text, on: today.civil))
        }
    }

    /// Those that are for a todo.
    func linkedExpenses(in project: Project.ID) throws -> [Expense] {
        try sql.all(
            "SELECT * FROM expenses WHERE project_id = \(project) AND todo_id NOT NULL AND deleted_at IS NULL AND \(workspace.shows("id"))"
        )
    }

    public func categories(in project: Project.ID) throws -> [ExpenseCategory] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project)
    }

    func pricedTodos(in project: Project.ID, where condition: SQL = "1") throws -> [Todo] {
        try sql.all(
            "SELECT * FROM todos WHERE project_id = \(project) AND deleted_at IS NULL AND estimate NOT NULL AND (done_on IS NULL OR is_cost_open) AND \(condition) ORDER BY rowid"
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
