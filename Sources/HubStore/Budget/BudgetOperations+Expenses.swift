import HubCore
import HubSQL

extension BudgetOperations {
    /// An expense is paid unless it says otherwise, and one that is paid without a day was paid when it was entered.
    @discardableResult
    public func addExpense(_ id: Expense.ID = .init(), _ edit: ExpenseEdit) throws -> Expense {
        let expense = try applyParts(of: edit, to: workspace.insert(draftExpense(id, edit)))
        if let quote = edit.quoteID { try workspace.quotes.markAccepted(quote, by: [expense]) }
        return expense
    }

    @discardableResult
    public func updateExpense(_ id: Expense.ID, _ edit: ExpenseEdit) throws -> Expense {
        var expense = try workspace.editable(id)
        try workspace.requireSameProject(edit.projectID, as: expense.projectID)
        try apply(edit, to: &expense)
        return try applyParts(of: edit, to: workspace.save(expense))
    }

    /// Says that it was paid, on the day given or else on the day when this was said.
    public func pay(_ id: Expense.ID, on day: Day?, _ edit: ExpenseEdit) throws {
        var edit = edit
        edit.status = .paid
        edit.day = day ?? workspace.dayOfAction
        try updateExpense(id, edit)
    }

    /// Records what was bought of a todo, at its price unless the edit gives another.
    /// The todo is done if that was all of it, and otherwise stays open for the rest.
    @discardableResult
    public func addPurchase(_ id: Expense.ID = .init(), _ edit: ExpenseEdit) throws -> Expense {
        let todo = try Refusal.naming("todoID") {
            try workspace.editable(edit.todoID.flatMap { $0 }.required("todoID"))
        }
        var edit = edit
        edit.projectID = todo.projectID
        edit.title = edit.title ?? todo.title
        edit.categoryID = edit.categoryID ?? todo.categoryID
        let before = try cost(of: todo)
        edit.quantity = edit.quantity.flatMap { $0 } ?? before.left ?? todo.quantity
        if edit.amount == nil, edit.unitPrice == nil, before.coverage.hasPartPayments, let rest = before.uncovered {
            edit.amount = AmountInput(rest.text)
            edit.currency = rest.currency
        }
        edit.currency = edit.currency ?? todo.estimate?.currency
        if edit.amount == nil && edit.unitPrice == nil { edit.unitPrice = todo.estimate.map { AmountInput($0.text) } }
        // Its form asks for no rate, so the budget does if one is missing.
        let expense = try applyParts(of: edit, to: workspace.insert(draftExpense(id, edit, needsRate: false)))
        if todo.series == nil && !expense.isPartPayment {
            try workspace.repeats.setDone(cost(of: todo).left == nil, of: todo, occurrence: nil)
        }
        return expense
    }

    /// Adds one expense for each part, in place of `replaced` if that is given. The first has the id `id`.
    @discardableResult
    public func addInstalments(
        _ id: Expense.ID = .init(), _ edit: ExpenseEdit, _ plan: Instalments, replacing replaced: Expense.ID? = nil
    ) throws -> [Expense] {
        var edit = edit
        edit.status = edit.status ?? .pending
        if let old = try Refusal.naming("replaces", { try replaced.map { try workspace.editable($0) } }) {
            edit.notes = try edit.notes ?? TextEdit(old.notes)
            edit.quantity = edit.quantity ?? old.quantity
            edit.changes[\.isPartPayment] = edit.changes[\.isPartPayment] ?? old.isPartPayment
            edit.changes[\.payerID] = edit.changes[\.payerID] ?? old.payerID
            edit.shares = try edit.shares ?? workspace.payers.shares(of: old.id)
        }
        // Amounts of the whole are weights for its parts.
        edit.changes[\.hasExactShares] = false
        let whole = try draftExpense(id, edit)
        let target = try workspace.load(whole.projectID).targetDay
        if let replaced {
            try workspace.require(RecordKey(replaced), field: "replaces", in: whole.projectID)
            try workspace.delete(replaced)
        }
        let files = try replaced.map { try workspace.documents.files(of: RecordKey($0)) } ?? []
        let parts = try plan.payments(of: whole, target: target)
        let payments = try parts.indices.map { index in
            var part = parts[index]
            part.id = index == 0 ? id : .init()
            part.title = whole.title.adding(" (\(index + 1)/\(parts.count))")
            let added = try applyParts(of: edit, to: workspace.insert(part))
            for file in files { try workspace.documents.attach(file.document.id, to: RecordKey(part.id)) }
            return added
        }
        if let quote = edit.quoteID { try workspace.quotes.markAccepted(quote, by: payments) }
        return payments
    }

    public func inHome(_ expense: Expense) throws -> Money? {
        expense.inHome(try workspace.load(expense.projectID).rates)
    }

    public func cost(of todo: Todo) throws -> Cost {
        Cost(
            of: todo, expenses: try sql.all("SELECT * FROM expenses WHERE todo_id = \(todo.id) AND deleted_at IS NULL"),
            rates: try workspace.load(todo.projectID).rates)
    }

    /// Expenses stay in the project whose money they were, so they let go of a todo that has left it.
    func unlinkExpenses(from todo: Todo) throws {
        try unlinkExpenses(from: todo, where: "project_id != \(todo.projectID)")
        let quotes: [Quote.ID] = try sql.column(
            "SELECT id FROM quotes WHERE todo_id = \(todo.id) AND project_id != \(todo.projectID)")
        for quote in quotes { try workspace.update(RecordKey(quote), ["todo_id": SQLValue.null]) }
    }

    func unlinkExpenses(from todo: Todo, where condition: SQL) throws {
        let left: [Expense.ID] = try sql.column("SELECT id FROM expenses WHERE todo_id = \(todo.id) AND \(condition)")
        for expense in left { try workspace.update(RecordKey(expense), ["todo_id": SQLValue.null]) }
    }

    /// The parts of an edit that are stored beside the expense.
    private func applyParts(of edit: ExpenseEdit, to expense: Expense) throws -> Expense {
        if let shares = edit.shares { try workspace.payers.setShares(shares, of: expense) }
        if expense.hasExactShares, try !workspace.payers.shares(of: expense.id).addUp(to: expense.spending.amount) {
            throw Refusal(.partsDiffer(from: expense.amount.magnitude), field: "shares")
        }
        if let reminder = edit.reminder { try workspace.notices.setReminder(reminder, of: RecordKey(expense.id)) }
        return expense
    }

    private func draftExpense(_ id: Expense.ID, _ edit: ExpenseEdit, needsRate: Bool = true) throws -> Expense {
        let project = try workspace.container(edit.projectID, field: "projectID")
        guard workspace.seesMoney(in: project.id) else { throw Refusal(.moneyHidden) }
        var expense = Expense(
            id: id, projectID: project.id, title: try edit.title.required("title"), amount: Money(0, project.currency))
        var edit = edit
        edit.status = edit.status ?? .paid
        edit.amount = .some(edit.amount ?? nil)
        try apply(edit, to: &expense, needsRate: needsRate)
        return expense
    }

    private func apply(_ edit: ExpenseEdit, to expense: inout Expense, needsRate: Bool = true) throws {
        let before = expense
        let stored = try workspace.load(expense.projectID)
        var project = stored
        try expense.apply(edit, in: &project, guests: workspace.guests.expected(in: project.id))
        if project != stored { try freezeWaitingPayments(in: workspace.save(project)) }
        // One that waited offline is kept all the same, and the budget then asks for its rate.
        if expense.inHome(project.rates) == nil && before.inHome(stored.rates) != nil && needsRate
            && !workspace.action.isLate
        {
            throw Refusal(.missingRate(expense.amount.currency, home: project.currency), field: "rate")
        }
        if edit.status == .paid && expense.day == nil { expense.day = workspace.dayOfAction }
        if let name = edit.vendor { expense.vendorID = try name.map { try vendor(named: $0, in: project.id).id } }
        if let category = edit.categoryID ?? nil {
            try workspace.require(RecordKey(category), field: "categoryID", in: project.id)
        }
        if let payer = expense.payerID, payer != before.payerID {
            try workspace.require(RecordKey(payer), field: "payerID", in: project.id)
        }
        guard let todo = expense.todoID, todo != before.todoID else { return }
        try workspace.require(RecordKey(todo), field: "todoID", in: project.id)
        if edit.categoryID == nil { expense.categoryID = try expense.categoryID ?? workspace.load(todo).categoryID }
        // Money was spent on it, so it was wanted after all.
        if try workspace.isMarkedDeleted(RecordKey(todo)) {
            try workspace.restore(RecordKey(todo))
            workspace.restoredTodos.append(try workspace.load(todo).title)
        }
    }
}
