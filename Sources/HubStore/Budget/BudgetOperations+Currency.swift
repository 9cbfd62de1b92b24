import HubCore
import HubSQL

/// A project's budget, its limits and all its rates are in terms of its home currency.
extension BudgetOperations {
    /// The budget as it would be in another home currency. Nothing is changed.
    public func figures(of project: Project, after change: CurrencyChange) throws -> Budget {
        let now = try figures(of: project)
        return try Budget(
            project: change.applied(to: project),
            categories: now.categories.map { try change.applied(to: $0.category) },
            expenses: now.expenses.map(change.applied), todos: pricedTodos(in: project.id))
    }

    /// Converts what is in the trash too, so that it can come back. Answers with the project, still to be saved.
    func changeCurrency(of project: Project, by edit: ProjectEdit) throws -> Project {
        guard let currency = edit.currency, currency != project.currency else { return project }
        guard let rate = edit.conversionRate else {
            // An amount cannot just change its sign: 100 euros are not 100 yen.
            guard try !hasAmounts(in: project.id), project.budget == nil || edit.budget != nil else {
                throw Refusal(.currencyInUse, field: "conversionRate")
            }
            return project
        }
        let change = CurrencyChange(from: project.currency, to: currency, at: rate)
        return try Refusal.naming("conversionRate") {
            for category: ExpenseCategory in try sql.all(
                "SELECT * FROM expense_categories WHERE project_id = \(project.id)")
            {
                try workspace.save(change.applied(to: category))
            }
            for expense: Expense in try sql.all("SELECT * FROM expenses WHERE project_id = \(project.id)") {
                try workspace.save(change.applied(to: expense))
            }
            try convertAll(Settlement.self, in: project.id, by: change)
            try convertAll(Contribution.self, in: project.id, by: change)
            return try change.applied(to: project)
        }
    }

    private func convertAll<Kind: Record & HoldingAmount>(
        _: Kind.Type, in project: Project.ID, by change: CurrencyChange
    ) throws {
        for var record: Kind in try sql.all("SELECT * FROM \(Kind.recordKind.table) WHERE project_id = \(project)") {
            record.amount = try record.amount.converted(at: change.rate, into: change.new)
            try workspace.save(record)
        }
    }

    /// What was paid before its currency had a rate takes the first one that it gets.
    func freezeWaitingPayments(in project: Project) throws {
        for var expense: Expense in try sql.all(
            """
            SELECT * FROM expenses WHERE project_id = \(project.id) AND status = \(ExpenseStatus.paid)
            AND rate IS NULL AND currency != \(project.currency)
            """)
        {
            expense.frozen = project.rates[expense.amount.currency].map { FrozenRate($0, into: project.currency) }
            try workspace.save(expense)
        }
    }

    public func hasAmounts(in project: Project.ID) throws -> Bool {
        let columns: [(RecordKind, SQL)] = [
            (.expense, "amount"), (.todo, "estimate"), (.category, "limit_amount"), (.settlement, "amount"),
            (.contribution, "amount"),
        ]
        return try columns.contains {
            try sql.exists(
                "SELECT 1 FROM \($0.table) WHERE project_id = \(project) AND deleted_at IS NULL AND \($1) NOT NULL")
        }
    }

    /// After Undo or a restore, nothing may be left in terms of a home currency that the project no longer has.
    func requireHomeCurrency(of key: RecordKey) throws {
        let project = try workspace.projectID(of: key).orMissing()
        let home = try workspace.load(project).currency
        let columns: [(RecordKind, SQL)] = [
            (.project, "budget_currency"), (.project, "substr(rates, 1, 3)"), (.category, "limit_currency"),
            (.expense, "rate_currency"), (.settlement, "currency"), (.contribution, "currency"),
        ]
        for (kind, column) in columns where key.kind == .project || key.kind == kind {
            let rows: SQL = key.kind == kind ? "id = \(key.id)" : "project_id = \(project) AND deleted_at IS NULL"
            guard try !sql.exists("SELECT 1 FROM \(kind.table) WHERE \(rows) AND \(column) != \(home)") else {
                throw Refusal(.foreignAmount(home: home))
            }
        }
    }
}
