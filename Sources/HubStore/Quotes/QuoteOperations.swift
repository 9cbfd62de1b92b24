import Foundation
import HubCore
import HubSQL

extension Quote: DescribedRecord {
    public static let recordKind = RecordKind.quote

    func searchText(in workspace: Workspace) throws -> SearchText? {
        var text = describedText
        text?.details.insert(try workspace.budget.vendor(vendorID)?.name.text, at: 0)
        return text
    }
}

extension QuoteOperations {
    @discardableResult
    public func add(_ id: Quote.ID = .init(), _ edit: QuoteEdit) throws -> Quote {
        let project = try workspace.project(toHold: edit.changes)
        var quote = Quote(id: id, projectID: project.id, amount: Money(0, project.currency))
        try apply(edit, to: &quote)
        return try workspace.insert(quote)
    }

    @discardableResult
    public func update(_ id: Quote.ID, _ edit: QuoteEdit) throws -> Quote {
        var quote = try workspace.editable(id)
        try workspace.requireSameProject(edit.changes[\.projectID], as: quote.projectID)
        try apply(edit, to: &quote)
        return try workspace.save(quote)
    }

    public func all(in project: Project.ID) throws -> [Quote] {
        try workspace.requireMoney(in: project)
        return try workspace.records(in: project)
    }

    /// `edit`, with all that the quote says of the pending expense that accepts it.
    public func acceptance(of id: Quote.ID, _ edit: ExpenseEdit) throws -> ExpenseEdit {
        let quote = try workspace.find(id, for: .edit)
        var edit = edit
        edit.quoteID = id
        edit.projectID = quote.projectID
        edit.title = quote.title
        edit.amount = AmountInput(quote.amount.text)
        edit.currency = quote.amount.currency
        edit.status = .pending
        edit.vendor = try workspace.budget.vendor(quote.vendorID)?.name
        edit.todoID = quote.todoID
        edit.notes = try TextEdit(quote.notes)
        return edit
    }

    /// Its files go with the expenses.
    func markAccepted(_ id: Quote.ID, by expenses: [Expense]) throws {
        try workspace.require(RecordKey(id), field: "quoteID", in: expenses.first.orMissing().projectID)
        guard try !workspace.load(id).isAccepted else { throw Refusal(.quoteAccepted) }
        try workspace.update(RecordKey(id), ["is_accepted": true])
        for file in try workspace.documents.files(of: RecordKey(id)) {
            for expense in expenses { try workspace.documents.attach(file.document.id, to: RecordKey(expense.id)) }
        }
    }

    /// Neither it nor another for its todo has been accepted.
    func isUndecided(_ quote: Quote) throws -> Bool {
        try !quote.isAccepted
            && !sql.exists(
                "SELECT 1 FROM quotes WHERE todo_id = \(quote.todoID) AND is_accepted AND deleted_at IS NULL")
    }

    /// For those that expire soon, in the projects in which I could accept them.
    func expiryNotices() throws -> [NoticeDraft] {
        guard now >= today.instant(at: account.notices.allDayTime, in: account.timeZone.zone) else { return [] }
        let quotes: [Quote] = try sql.all(
            """
            SELECT quotes.* FROM quotes \(workspace.joinMyProject(on: "quotes.project_id"))
            WHERE valid_until BETWEEN \(today) AND \(today + Quote.warningDays) AND quotes.deleted_at IS NULL
                AND role != \(Role.viewer) AND sees_money
            """)
        return quotes.map {
            NoticeDraft(
                kind: .quote, key: "\($0.id.text) \($0.validUntil?.text ?? "")", record: RecordKey($0.id),
                day: $0.validUntil)
        }
    }

    private func apply(_ edit: QuoteEdit, to quote: inout Quote) throws {
        let before = quote
        try quote.apply(edit)
        if let name = edit.vendor, quote.vendorID == before.vendorID {
            quote.vendorID = try name.map { try workspace.budget.vendor(named: $0, in: quote.projectID).id }
        }
        if let vendor = quote.vendorID, vendor != before.vendorID {
            try workspace.require(RecordKey(vendor), field: "vendorID", in: quote.projectID)
        }
        if let todo = quote.todoID, todo != before.todoID {
            try workspace.require(RecordKey(todo), field: "todoID", in: quote.projectID)
        }
    }
}
