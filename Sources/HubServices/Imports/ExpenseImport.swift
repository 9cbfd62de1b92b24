import HubCore
import HubFormats
import HubStore
import Synchronization

/// A file of expenses, read against the project that it is for. Making one changes nothing.
package struct ExpenseImport {
    package let file: ExpenseFile
    package let project: Project
    /// The rows that the project does not have yet.
    package let fresh: [ImportedExpense]
    package let revisions: [ExpenseRevision]
    package let knownCount: Int
    package let questions: [ImportQuestion]
    private let options: ImportOptions

    /// `workspace` is nil for a project that is still to be made.
    package init(_ file: ExpenseFile, options: ImportOptions, for project: Project, in workspace: Workspace?) throws {
        self.file = file
        self.project = project
        self.options = options
        var rows = file.expenses
        for index in rows.indices where rows[index].charged != nil {
            rows[index] = rows[index].asCharged(in: project.currency)
        }
        let unknown = try workspace?.imports.newRows(among: rows, in: project.id) ?? rows
        let matches = ExpenseMatches(
            rows: rows, unknown: unknown, file: file, answers: options.lineMarks,
            expenses: try workspace?.imports.revisableExpenses(in: project.id) ?? [],
            todos: try workspace?.imports.uncoveredTodos(in: project.id) ?? [])
        fresh = matches.fresh
        revisions = matches.revisions
        knownCount = rows.count { !$0.isEmptyPart } - fresh.count - revisions.count { !$0.removes }
        let rated = Set(fresh.filter { $0.rate != nil }.map(\.amount.currency)).union(options.rates.changes.keys)
        let missing = Set(fresh.map(\.amount.currency)).subtracting(
            rated + project.rates.currencies + [project.currency])
        let own = file.questions.isEmpty ? matches.questions : file.questions
        questions = own + missing.sorted().map { .rate($0, home: project.currency) }
    }

    package var count: Int { fresh.count + revisions.count }

    package var refundCount: Int { fresh.count(where: \.amount.isNegative) }

    /// What the new rows add up to, in each of their currencies.
    package var totals: [Money] {
        fresh.reduce(into: [Currency: Money]()) {
            $0[$1.amount.currency, default: Money(0, $1.amount.currency)] += $1.amount
        }
        .sorted { $0.key < $1.key }.map(\.value)
    }

    /// `progress` is told how many of the new rows are done.
    package func apply(
        as id: Import.ID, named name: Title, to projectID: Project.ID, in workspace: Workspace, progress: (Int) -> Void
    )
        throws
    {
        try workspace.imports.add(
            id, named: name, of: fresh, revising: revisions, to: projectID, rates: options.rates, progress: progress)
    }
}

extension ImportedExpense {
    /// A part of a planner's row that comes to nothing.
    var isEmptyPart: Bool { revises != nil && amount.minorUnits == 0 }

    /// It stays in its own currency only where what was charged gives the exact rate into the project's.
    fileprivate func asCharged(in home: Currency) -> ImportedExpense {
        guard let charged else { return self }
        var row = self
        let isRated = charged.currency == home && amount.currency != home && status == .paid
        row.rate = isRated ? try? Rate(charged: charged.magnitude, for: amount.magnitude) : nil
        if row.rate == nil && charged != amount {
            row.amount = charged
            row.unitPrice = nil
        }
        return row
    }
}

/// How far the imports that are under way have got.
package final class ImportProgress: Sendable {
    private let tallies = Mutex<[String: Tally]>([:])

    package subscript(key: String) -> Tally? {
        get { tallies.withLock { $0[key] } }
        set { tallies.withLock { $0[key] = newValue } }
    }
}
