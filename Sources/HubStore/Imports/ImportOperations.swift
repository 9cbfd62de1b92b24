import HubCore
import HubSQL

extension ImportOperations {
    /// The newest first.
    public func all(in project: Project.ID) throws -> [Import] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project, orderedBy: "rowid DESC")
    }

    /// Those of all the projects that I can import into.
    package func latest(limit: Int) throws -> [Import] {
        try sql.all(
            """
            SELECT imports.* FROM imports \(workspace.joinMyProject(on: "imports.project_id"))
            WHERE imports.deleted_at IS NULL AND project.status = \(ProjectStatus.active) AND role != \(Role.viewer)
                AND \(workspace.shows("imports.id")) ORDER BY imports.created_at DESC LIMIT \(limit)
            """)
    }

    /// The rows that the project does not have yet, from an earlier import or as the source of an export.
    public func newRows(among rows: [ImportedExpense], in project: Project.ID) throws -> [ImportedExpense] {
        try workspace.requireMoney(in: project)
        let known = try importedKeys(in: project)
        return known.isEmpty ? rows : rows.filter { !known.contains($0.key) }
    }

    func importedKeys(in project: Project.ID) throws -> Set<String> {
        try workspace.require(.view, in: project)
        return Set<String>(
            try sql.column(
                """
                SELECT key FROM imports JOIN imported ON import_id = imports.id
                WHERE project_id = \(project) AND deleted_at IS NULL AND key NOT NULL
                UNION ALL SELECT id FROM expenses WHERE project_id = \(project) AND deleted_at IS NULL
                """))
    }

    /// Adds rows as one import. `progress` is told how many are done.
    public func add(
        _ id: Import.ID, named name: Title, of rows: [ImportedExpense], to projectID: Project.ID, rates: RatesEdit,
        progress: (Int) -> Void
    ) throws { try add(id, named: name, of: rows, revising: [], to: projectID, rates: rates, progress: progress) }

    package func add(
        _ id: Import.ID, named name: Title, of rows: [ImportedExpense], revising revisions: [ExpenseRevision],
        to projectID: Project.ID, rates: RatesEdit, progress: (Int) -> Void
    ) throws {
        try workspace.requireMoney(in: projectID)
        var project = try workspace.find(projectID, for: .edit)
        for (currency, rate) in rates.changes { project.rates[currency] = rate }
        // The rate of an unpaid row is a planning rate, so it is the better one to start from.
        for row in [rows.filter { $0.status != .paid }, rows].joined() where project.rates[row.amount.currency] == nil {
            project.rates[row.amount.currency] = row.rate
        }
        try workspace.budget.freezeWaitingPayments(in: workspace.save(project))

        var brought: [(record: RecordKey, key: String?)] = []
        var categories: [Title: ExpenseCategory.ID] = [:]
        var vendors: [Title: Vendor] = [:]
        try sql.withLargeCache {
            for (index, row) in rows.enumerated() {
                var expense = Expense(row, in: project)
                guard expense.inHome(project.rates) != nil else {
                    throw Refusal(.missingRate(row.amount.currency, home: project.currency), field: "rates")
                }
                if let name = row.category, categories[name] == nil {
                    categories[name] = try workspace.budget.category(named: name, in: projectID).id
                }
                if let name = row.vendor, vendors[name] == nil {
                    vendors[name] = try workspace.budget.vendor(named: name, in: projectID)
                }
                let vendor = row.vendor.flatMap { vendors[$0] }
                expense.categoryID = row.category.flatMap { categories[$0] }
                expense.vendorID = vendor?.id
                try workspace.insertFresh(
                    expense, in: projectID, foundBy: expense.searchText(vendor: vendor).orMissing())
                brought.append((RecordKey(expense.id), row.key))
                if index % 500 == 0 { progress(index) }
            }
        }
        brought += workspace.touched.filter { [.category, .vendor].contains($0.kind) }.map { ($0, nil) }
        for revision in revisions { try apply(revision) }
        // A revised expense was there before, so only its row's key goes with the import.
        brought += revisions.filter { !$0.removes || $0.row.revises != nil }.map { (RecordKey(id), $0.row.key) }
        try addImportRecord(
            Import(id: id, projectID: projectID, name: name, count: rows.count + revisions.count), of: brought)
    }

    /// What a later file may change: all that is not paid, and all that came from a planner's sheet. Each has its row's key.
    package func revisableExpenses(in project: Project.ID) throws -> [(expense: Expense, key: String?)] {
        try workspace.requireMoney(in: project)
        let keys = try sql.all(
            "SELECT record_id, key FROM imports JOIN imported ON import_id = imports.id WHERE project_id = \(project) AND kind = 'expense'"
        ) { (try $0["record_id"] as String, try $0["key"] as String?) }
        let byID = Dictionary(keys) { first, _ in first }
        return try workspace.records(in: project).map { (expense: Expense) in (expense, byID[expense.id.text] ?? nil) }
            .filter { $0.status != .paid || $1?.contains(ImportedExpense.revisionMark) == true }
    }

    /// The priced todos for which nothing is paid or owed yet.
    package func uncoveredTodos(in project: Project.ID) throws -> [Todo] {
        let isUncovered: SQL = "NOT EXISTS (SELECT 1 FROM expenses WHERE todo_id = todos.id AND deleted_at IS NULL)"
        return try workspace.budget.pricedTodos(in: project, where: isUncovered).filter { $0.series == nil }
    }

    /// What this account said about the last table of that layout.
    package func answers(about signature: String) throws -> JSON? {
        let text: String? = try sql.value(
            "SELECT answers FROM import_layouts WHERE account_id = \(account.id) AND signature = \(signature)")
        return try text.map { try JSON(parsing: Array($0.utf8)) }
    }

    package func remember(_ answers: JSON, about signature: String) throws {
        try sql.run("REPLACE INTO import_layouts VALUES (\(account.id), \(signature), \(try answers.text))")
    }

    private func apply(_ revision: ExpenseRevision) throws {
        let row = revision.row
        guard !revision.removes else { return try workspace.delete(revision.old.id) }
        var edit = ExpenseEdit()
        edit.status = row.status
        edit.rate = row.rate
        if let day = row.day { edit.day = day }
        if row.amount != revision.old.amount {
            edit.amount = AmountInput(row.amount.text)
            edit.currency = row.amount.currency
            edit.unitPrice = .some(nil)
            edit.changes[\.isPerGuest] = false
            edit.changes[\.hasExactShares] = false
        }
        try workspace.budget.updateExpense(revision.old.id, edit)
    }

    /// It comes last, so that Undo meets it first and everything goes to the trash with it.
    func addImportRecord(_ whole: Import, of brought: [(record: RecordKey, key: String?)]) throws {
        try workspace.insert(whole)
        for (record, key) in brought {
            try sql.run("INSERT INTO imported VALUES (\(whole.id), \(record.kind), \(record.id), \(key))")
        }
    }
}

extension Expense {
    fileprivate init(_ row: ImportedExpense, in project: Project) {
        self.init(id: .init(), projectID: project.id, title: row.title, amount: row.amount)
        status = row.status
        day = row.day
        quantity = row.quantity
        unitPrice = row.unitPrice
        notes = row.notes
        todoID = row.todoID
        if status == .paid && amount.currency != project.currency {
            frozen = (row.rate ?? project.rates[amount.currency]).map { FrozenRate($0, into: project.currency) }
        }
    }
}
