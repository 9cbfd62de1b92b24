import HubCore
import HubRules
import HubSQL

extension PayerOperations {
    @discardableResult
    public func add(_ id: Payer.ID = .init(), _ changes: FieldChanges<Payer>) throws -> Payer {
        var payer = Payer(id: id, projectID: try workspace.project(toHold: changes).id)
        guard workspace.seesMoney(in: payer.projectID) else { throw Refusal(.moneyHidden) }
        changes.apply(to: &payer)
        return try workspace.insert(workspace.uniquelyNamed(payer))
    }

    @discardableResult
    public func update(_ id: Payer.ID, _ changes: FieldChanges<Payer>) throws -> Payer {
        var payer = try workspace.editable(id)
        try workspace.requireSameProject(changes[\.projectID], as: payer.projectID)
        changes.apply(to: &payer)
        return try workspace.save(workspace.uniquelyNamed(payer))
    }

    @discardableResult
    public func addSettlement(_ id: Settlement.ID = .init(), _ changes: FieldChanges<Settlement>) throws -> Settlement {
        let project = try workspace.project(toHold: changes)
        var settlement = Settlement(id: id, projectID: project.id, amount: Money(0, project.currency))
        try apply(changes, to: &settlement)
        settlement.day = settlement.day ?? workspace.dayOfAction
        return try workspace.insert(settlement)
    }

    @discardableResult
    public func updateSettlement(_ id: Settlement.ID, _ changes: FieldChanges<Settlement>) throws -> Settlement {
        var settlement = try workspace.editable(id)
        try workspace.requireSameProject(changes[\.projectID], as: settlement.projectID)
        try apply(changes, to: &settlement)
        return try workspace.save(settlement)
    }

    @discardableResult
    public func addContribution(_ id: Contribution.ID = .init(), _ changes: FieldChanges<Contribution>) throws
        -> Contribution
    {
        let project = try workspace.project(toHold: changes)
        var contribution = Contribution(id: id, projectID: project.id, amount: Money(0, project.currency))
        try changes.apply(to: &contribution, in: project.currency)
        return try workspace.insert(contribution)
    }

    @discardableResult
    public func updateContribution(_ id: Contribution.ID, _ changes: FieldChanges<Contribution>) throws -> Contribution
    {
        var contribution = try workspace.editable(id)
        try workspace.requireSameProject(changes[\.projectID], as: contribution.projectID)
        try changes.apply(to: &contribution, in: contribution.amount.currency)
        return try workspace.save(contribution)
    }

    /// The latest first.
    public func settlements(in project: Project.ID) throws -> [Settlement] {
        try workspace.requireMoney(in: project)
        return try workspace.records(in: project, orderedBy: "day DESC, rowid DESC")
    }

    public func contributions(in project: Project.ID) throws -> [Contribution] {
        try workspace.requireMoney(in: project)
        return try workspace.records(in: project)
    }

    /// As much of a ledger as the balances need.
    package func ledger(of project: Project) throws -> Ledger {
        try workspace.requireMoney(in: project.id)
        var ledger = Ledger(project)
        try addExpensesAndKitty(to: &ledger)
        return ledger
    }

    package func shares(of expense: Expense.ID) throws -> Shares {
        try shares(where: "expense_id = \(expense)")[expense.text] ?? Shares()
    }

    /// By the ids of their expenses.
    package func shares(in project: Project.ID) throws -> [String: Shares] {
        try shares(where: "project_id = \(project)")
    }

    package func kitty(of project: Project.ID) throws -> Kitty {
        var kitty = Kitty()
        kitty.payers = try workspace.records(in: project).map { (payer: Payer) in
            Kitty.Payer(id: payer.id.text, name: payer.name.text)
        }
        for sent: Settlement in try workspace.records(in: project) {
            kitty.settlements[sent.id.text] = Kitty.Transfer(
                fromID: sent.fromID.text, toID: sent.toID.text, amount: sent.amount.amount)
        }
        for given: Contribution in try workspace.records(in: project) {
            kitty.contributions[given.id.text] = Kitty.Contribution(
                amount: given.amount.amount, isReceived: given.status == .received)
        }
        return kitty
    }

    func addExpensesAndKitty(to ledger: inout Ledger) throws {
        let project = Project.ID(stored: ledger.id)
        let shares = try shares(in: project)
        ledger.kitty = try kitty(of: project)
        ledger.expenses = try workspace.records(in: project).map { (expense: Expense) in
            var entry = Ledger.Expense(expense)
            entry.shares = shares[entry.id] ?? Shares()
            return entry
        }
    }

    func setShares(_ shares: Shares, of expense: Expense) throws {
        guard try shares != self.shares(of: expense.id) else { return }
        for old: String in try sql.column("SELECT id FROM shares WHERE expense_id = \(expense.id)") {
            try workspace.erase(RecordKey(.share, old))
        }
        for (payer, weight) in shares.weights {
            try workspace.require(RecordKey(.payer, payer), field: "shares", in: expense.projectID)
            try workspace.insertPart(.share, ["expense_id": expense.id, "payer_id": payer, "weight": weight.text])
        }
    }

    /// Without them, what they paid, owe or sent would drop out of the balances.
    func requireUnused(_ id: Payer.ID) throws {
        let isUsed = try sql.exists(
            """
            SELECT 1 FROM expenses WHERE deleted_at IS NULL AND (payer_id = \(id) OR id IN (SELECT expense_id FROM shares WHERE payer_id = \(id)))
            UNION ALL SELECT 1 FROM settlements WHERE deleted_at IS NULL AND \(id) IN (from_id, to_id)
            """)
        if isUsed { throw Refusal(.payerInUse) }
    }

    private func shares(where condition: SQL) throws -> [String: Shares] {
        var all: [String: Shares] = [:]
        _ = try sql.all("SELECT shares.* FROM shares JOIN payers ON payers.id = payer_id WHERE \(condition)") { row in
            try all[row["expense_id"], default: Shares()].weights[row["payer_id"]] = FixedPoint(row["weight"] as String)
        }
        return all
    }

    private func apply(_ changes: FieldChanges<Settlement>, to settlement: inout Settlement) throws {
        try changes.apply(to: &settlement, in: settlement.amount.currency)
        try workspace.require(RecordKey(settlement.fromID), field: "fromID", in: settlement.projectID)
        try workspace.require(RecordKey(settlement.toID), field: "toID", in: settlement.projectID)
        guard settlement.fromID != settlement.toID else { throw Refusal(.samePayer, field: "toID") }
    }
}
