import HubCore
import HubFormats

/// Pairs a file's rows with what the project has: earlier rows that were pending, expenses that are owed, and priced todos.
struct ExpenseMatches {
    /// A card payment is booked within these days of being made.
    private static let settlingDays = 10

    private(set) var fresh: [ImportedExpense] = []
    private(set) var revisions: [ExpenseRevision] = []
    private(set) var questions: [ImportQuestion] = []
    /// Each is matched once.
    private var expenses: [(expense: Expense, key: String?)]
    private var todos: [Todo]
    private let answers: [Int: [Meaning]]
    private let table: Table

    /// `unknown` are those of `rows` that no import has brought.
    init(
        rows: [ImportedExpense], unknown: [ImportedExpense], file: ExpenseFile, answers: [Int: [Meaning]],
        expenses: [(expense: Expense, key: String?)], todos: [Todo]
    ) {
        self.expenses = []
        self.todos = todos
        self.answers = answers
        table = file.layout.table
        guard !expenses.isEmpty || !todos.isEmpty || unknown.contains(where: \.isEmptyPart) else {
            fresh = unknown
            return
        }
        let named = Set(expenses.flatMap { [$0.key, $0.expense.id.text] })
        let byKey = Dictionary(rows.lazy.filter { named.contains($0.key) }.map { ($0.key, $0) }) { first, _ in first }
        let cancelled = Dictionary(file.cancelled.map { ($0.key, $0) }) { first, _ in first }
        for (expense, key) in expenses {
            let isPlans = key?.contains(ImportedExpense.revisionMark) == true
            if !isPlans, let row = key.flatMap({ byKey[$0] }) ?? byKey[expense.id.text] {
                if row.status == .paid && row.sourceID == nil && row.amount == expense.amount {
                    revisions.append(ExpenseRevision(row, of: expense))
                }
            } else if !isPlans, let row = key.flatMap({ cancelled[$0] }) {
                revisions.append(ExpenseRevision(row, of: expense, removes: true))
            } else {
                self.expenses.append((expense, key))
            }
        }
        // The sure matches are made first, and then the confirmed ones, so that a doubtful row cannot take another's.
        fresh = unknown.filter { !revise($0) }.compactMap { settle($0, if: .sure) }
        fresh = fresh.compactMap { answers[$0.line]?.contains(.settles) == true ? settle($0, if: .doubtful) : $0 }
        for row in fresh where questions.count < 12 { questions += [question(about: row)].compactMap { $0 } }
    }

    /// A row of a planner's sheet takes the place of what an earlier sheet said of it.
    private mutating func revise(_ row: ImportedExpense) -> Bool {
        guard let identity = row.revises else { return false }
        let start = identity + ImportedExpense.revisionMark
        guard let index = expenses.firstIndex(where: { $0.key?.hasPrefix(start) == true }) else {
            return row.isEmptyPart
        }
        let old = expenses.remove(at: index).expense
        if old.amount != row.amount || old.status != row.status {
            revisions.append(ExpenseRevision(row, of: old, removes: row.isEmptyPart))
        }
        return true
    }

    /// Nil if the row is now the payment of an expense.
    private mutating func settle(_ row: ImportedExpense, if wanted: Likeness) -> ImportedExpense? {
        if let index = expense(for: row, if: wanted) {
            revisions.append(ExpenseRevision(row, of: expenses.remove(at: index).expense))
            return nil
        }
        guard let index = todo(for: row, if: wanted) else { return row }
        var linked = row
        linked.todoID = todos.remove(at: index).id
        linked.quantity = nil
        linked.unitPrice = nil
        return linked
    }

    private func question(about row: ImportedExpense) -> ImportQuestion? {
        let owed = expense(for: row, if: .doubtful).map { expenses[$0].expense.title }
        guard let title = owed ?? todo(for: row, if: .doubtful).map({ todos[$0].title }) else { return nil }
        return table.rows.first { $0.line == row.line }.map { .row($0, doubt: .match(title), mark: "line:\(row.line)") }
    }

    private func expense(for row: ImportedExpense, if wanted: Likeness) -> Int? {
        guard isFree(row) else { return nil }
        return expenses.firstIndex { likeness(of: row, to: $0.expense, isImported: $0.key != nil) == wanted }
    }

    private func todo(for row: ImportedExpense, if wanted: Likeness) -> Int? {
        guard isFree(row) else { return nil }
        return todos.firstIndex {
            likeness(of: row, toTitle: $0.title, amount: try? $0.estimate?.times($0.quantity)) == wanted
        }
    }

    private func isFree(_ row: ImportedExpense) -> Bool {
        row.status == .paid && row.sourceID == nil && row.todoID == nil
            && answers[row.line]?.contains(.separate) != true
    }

    private enum Likeness {
        case sure, doubtful, none
    }

    private func likeness(of row: ImportedExpense, to expense: Expense, isImported: Bool) -> Likeness {
        guard expense.status != .paid, row.revises == nil else { return .none }
        let gap = row.day.flatMap { day in expense.day.map { day - $0 } }
        guard isImported, expense.title == row.title, expense.amount.isNegative == row.amount.isNegative else {
            return likeness(of: row, toTitle: expense.title, amount: expense.amount)
        }
        guard (0...Self.settlingDays).contains(gap ?? 0) else { return .none }
        // A tip or a rate changes the amount a little. On another day, another amount may be another purchase.
        let isNear = abs(row.amount.minorUnits - expense.amount.minorUnits) * 3 <= abs(expense.amount.minorUnits)
        return row.amount == expense.amount || (gap == 0 && isNear) ? .sure : .doubtful
    }

    /// Sure with the same amount and a word in common. Doubtful with only the same amount, or only the same name.
    private func likeness(of row: ImportedExpense, toTitle title: Title, amount: Money?) -> Likeness {
        guard let amount, amount.isNegative == row.amount.isNegative else { return .none }
        guard amount == row.amount || amount == row.charged else { return row.title == title ? .doubtful : .none }
        let words = { (text: String) in Set(SearchWord.indexText(text).split(separator: " ").filter { $0.count > 3 }) }
        let own = words("\(row.title.text) \(row.vendor?.text ?? "")")
        return row.title.key == title.key || !own.isDisjoint(with: words(title.text)) ? .sure : .doubtful
    }
}
