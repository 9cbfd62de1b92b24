/// All that a project's figures are worked out from. A device keeps one for each project.
package struct Ledger: Hashable, Sendable {
    package struct List: Hashable, Sendable {
        package let id: String
        package var countsInProgress: Bool

        package init(id: String, countsInProgress: Bool = true) {
            self.id = id
            self.countsInProgress = countsInProgress
        }
    }

    package struct Category: Hashable, Sendable {
        package let id: String
        package var name: String
        package var tint: String
        package var limit: Amount?

        package init(id: String, name: String, tint: String, limit: Amount? = nil) {
            self.id = id
            self.name = name
            self.tint = tint
            self.limit = limit
        }
    }

    package struct Expense: Hashable, Sendable {
        package internal(set) var id: String
        package var spending: Spending
        package var title = ""
        package var dating = Dating()
        package var categoryID: String?
        package var vendorID: String?
        package var todoID: String?
        package var payerID: String?
        package var shares = Shares()

        package init(id: String, spending: Spending) {
            self.id = id
            self.spending = spending
        }
    }

    package struct Todo: Hashable, Sendable {
        package static let spentMinutes = 0...6_000_000

        package let id: String
        package var checklistID: String
        package var title = ""
        package var priority: Urgency?
        package var isMilestone = false
        package var doneOn: CivilDay?
        package var isDropped = false
        package var dating = Dating()
        /// For a piece of content, when its next push is due.
        package var pushDay: CivilDay?
        /// `HH:MM`.
        package var time: String?
        package var tags: [String] = []
        package var isEvening = false
        package var isSomeday = false
        package var minutes: Int?
        package var minutesSpent = 0
        package var lead = Lead()
        /// Their ids.
        package var waitsFor: [String] = []
        /// It counts in the estimates although it is done.
        package var isCostOpen = false
        package var price: Amount?
        package var quantity = FixedPoint.one
        package var isPerGuest = false
        package var categoryID: String?
        /// Whether each is done, by its id. A repeat's are ticked day by day, which is not kept here.
        package var steps: [String: Bool] = [:]
        /// Nil for a one-off.
        package var routine: Routine? {
            get { routines.first }
            set { routines = newValue.map { [$0] } ?? [] }
        }
        /// None or one. Few todos repeat, and held in place it would double the size of each.
        private var routines: [Routine] = []
        package var log = DayLog()
        /// Its log also counts work that may be in another ledger.
        package var followsWork = false
        /// False once a waiting change has altered its rule.
        package var isRoutineKnown = true

        package init(id: String, checklistID: String) {
            self.id = id
            self.checklistID = checklistID
        }

        package var marks: [CivilDay: DayLog.Mark] { routine?.marks(in: log) ?? log.ticks }
        package var isDone: Bool { doneOn != nil }

        package var isOpenOneOff: Bool { routines.isEmpty && !isDone && !isDropped }
        package var dueDay: CivilDay? { pushDay ?? dating.day }

        func hasCostToCome(on today: CivilDay?) -> Bool {
            guard price != nil, !isDropped else { return false }
            guard let today, let last = routine?.days?.lastDay else { return !isDone || isCostOpen }
            return today <= last
        }
    }

    package let id: String
    package var name: String
    package var rates: RateTable
    package var budget: Amount?
    package var target: CivilDay?
    /// The work is to be finished so many days before the target.
    package var bufferDays = 0
    package var hoursPerWeek: Portion?
    package var wordGoal: Int?
    package var goalDay: CivilDay?
    package var isGoalWeekdaysOnly = false
    package var isActive = true
    /// The account may add to it.
    package var isEditable = true
    /// Its times may be in another zone than the account's.
    package var keepsOtherTime = false
    /// The cursor of the change log at which it was read.
    package var cursor: Int64 = 0
    /// The cursor at which it last changed.
    package var version: Int64 = 0
    /// False for one that holds only the project itself, its checklists and its tags.
    package var isWhole = true
    /// In their order.
    package var lists: [List] = []
    package var categories: [Category] = []
    /// Their names.
    package var tags: [String] = []
    /// Their names, by their ids.
    package var vendors: [String: String] = [:]
    package var todos: [Todo] = []
    package var expenses: [Expense] = []
    package var guestList = GuestList()
    package var kitty = Kitty()
    /// Whether each is accepted, by its id.
    package var quotes: [String: Bool] = [:]

    package init(id: String, name: String, rates: RateTable) {
        self.id = id
        self.name = name
        self.rates = rates
    }

    package var finishDay: CivilDay? { target.map { ($0 + -bufferDays).clamped } }

    var countedLists: Set<String> { Set(lists.filter { $0.countsInProgress }.map { $0.id }) }

    /// Those of the checklists that count in progress.
    package var countedTodos: [Todo] {
        let counted = countedLists
        return todos.filter { counted.contains($0.checklistID) }
    }

    package var progress: DoneCount { count(countedTodos) }

    package func progress(ofList id: String) -> DoneCount { count(todos.filter { $0.checklistID == id }) }

    /// What is still to be bought from a checklist, as far as there are rates for it.
    package func openCost(ofList id: String, on today: CivilDay) -> Amount {
        let costs = openCosts(on: today).filter { $0.todo.checklistID == id && !$0.todo.isDone }.compactMap {
            $0.coverage.uncovered
        }
        return costs.compactMap { rates.inHome($0) }.reduce(rates.zero, +)
    }

    package func coverage(of todo: Todo) -> Coverage {
        coverage(of: todo, by: expenses.filter { $0.todoID == todo.id })
    }

    /// The open one-offs and the expenses whose rows say how far off their day is.
    var datedIDs: [String] {
        todos.filter { !$0.isDone && $0.routine == nil && $0.dating.day != nil }.map { $0.id }
            + expenses.filter { $0.dating.day != nil }.map { $0.id }
    }

    func openCosts(on today: CivilDay?) -> [(todo: Todo, coverage: Coverage)] {
        var linked: [String: [Expense]] = [:]
        for expense in expenses {
            if let todoID = expense.todoID { linked[todoID, default: []].append(expense) }
        }
        return todos.filter { $0.hasCostToCome(on: today) }.map {
            ($0, coverage(of: $0, by: linked[$0.id] ?? []))
        }
    }

    private func coverage(of todo: Todo, by linked: [Expense]) -> Coverage {
        Coverage(
            price: todo.price, quantity: todo.quantity, repeats: todo.routine != nil,
            expenses: linked.map { $0.spending }, rates: rates)
    }

    private func count(_ todos: [Todo]) -> DoneCount {
        let counted = todos.filter { $0.routine == nil && !$0.isDropped }
        return DoneCount(done: counted.count { $0.isDone }, total: counted.count)
    }
}
