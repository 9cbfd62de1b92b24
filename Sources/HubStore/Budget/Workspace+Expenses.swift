import HubCore
import HubSQL

extension Workspace {
    /// An expense is paid unless it says otherwise, and one that is paid without a day was paid when it was entered.
    @discardableResult
    public func addExpense(_ id: Expense.ID = .init(), _ edit: ExpenseEdit) throws -> Expense {
        let project = try container(edit.projectID, field: "projectID")
        var expense = Expense(
            id: id, projectID: project.id, title: try edit.title.required("title"), amount: Money(0, project.currency))
        guard edit.amount != nil else { throw Refusal(.blank, field: "amount") }
        try apply(edit, to: &expense)
        if expense.status == .paid && expense.day == nil { expense.day = account.day(at: madeAt) }
        return try insert(expense)
    }

    @discardableResult
    public func updateExpense(_ id: Expense.ID, _ edit: ExpenseEdit) throws -> Expense {
        var expense = try editable(id)
        try requireSameProject(edit.projectID, as: expense.projectID)
        try apply(edit, to: &expense)
        if edit.status == .paid && expense.day == nil { expense.day = account.day(at: madeAt) }
        return try save(expense)
    }

    /// Expenses stay in the project whose money they were, so they let go of a todo that has left it.
    func unlinkExpenses(from todo: Todo) throws {
        let left: [Expense.ID] = try sql.column(
            "SELECT id FROM expenses WHERE todo_id = \(todo.id) AND project_id != \(todo.projectID)")
        for expense in left { try update(RecordKey(expense), ["todo_id": SQLValue.null]) }
    }

    private func apply(_ edit: ExpenseEdit, to expense: inout Expense) throws {
        let linkedBefore = expense.todoID
        try expense.apply(edit)
        if let name = edit.vendor {
            expense.vendorID = try name.map { try vendor(named: $0, in: expense.projectID).id }
        }
        if let category = edit.categoryID ?? nil {
            try require(RecordKey(category), field: "categoryID", in: expense.projectID)
        }
        if let todo = expense.todoID, todo != linkedBefore {
            try require(RecordKey(todo), field: "todoID", in: expense.projectID)
            // Money was spent on it, so it was wanted after all.
            if try isMarkedDeleted(RecordKey(todo)) {
                try restore(RecordKey(todo))
                restoredTodos.append(try load(todo).title)
            }
        }
    }

    private func require(_ key: RecordKey, field: String, in project: Project.ID) throws {
        try Refusal.naming(field) {
            try require(.view, to: key)
            guard try projectID(of: key) == project else { throw Refusal(.otherProject) }
        }
    }
}
