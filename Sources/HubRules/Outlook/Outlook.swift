/// Whether a project will be finished in time, and within its budget.
package struct Outlook: Sendable {
    package enum Verdict: String, CaseIterable, Sendable {
        case onTrack, tight, behind, unknown
    }

    package enum Reason: Hashable, Sendable {
        case minutesShort(Int)
        case overBudget(Amount)
        case late(title: String, others: Int)
        case wordsShort(Int)
        case littleTime(minutes: Int)
        case littleMoney(Amount)
    }

    package static let bufferDays = 0...3_650

    package let today: CivilDay
    package let finishDay: CivilDay?
    package private(set) var hoursPerWeek: Portion?
    package let minutesLeft: Int
    /// The open todos that count in progress.
    package let open: [Ledger.Todo]
    package let late: [Ledger.Todo]
    package private(set) var reckoning: Reckoning
    package let words: WordsOutlook?
    package let order: WorkOrder

    package init(_ ledger: Ledger, written: WordsOutlook.Written, today: CivilDay) {
        let order = WorkOrder(ledger, today: today)
        let counted = ledger.countedLists
        self.today = today
        self.order = order
        finishDay = ledger.finishDay
        hoursPerWeek = ledger.hoursPerWeek
        open = ledger.todos.selected { $0.isOpenOneOff && counted.contains($0.checklistID) }
        minutesLeft = open.reduce(0) { $0 + ($1.minutesLeft ?? 0) }
        late = open.selected { $0.isLate(latestDay: order[$0.id].latestDay, today: today) }.inOrder
        reckoning = Reckoning(ledger, today: today)
        words = WordsOutlook(ledger, written: written, today: today)
    }

    /// After a change of the hours or the budget, which leaves the todos and their order as they are.
    func withLimits(of ledger: Ledger) -> Outlook {
        var changed = self
        changed.hoursPerWeek = ledger.hoursPerWeek
        if ledger.budget != totals.budget { changed.reckoning = Reckoning(ledger, today: today) }
        return changed
    }

    package var totals: Totals { reckoning.totals }

    /// From today through the finish day.
    package var daysLeft: Int? { finishDay.map { max(0, $0 - today + 1) } }

    package var minutesAvailable: Int? {
        guard let hoursPerWeek, let daysLeft else { return nil }
        return Int(clamping: hoursPerWeek.units * 60 * Int64(daysLeft) / (7 * Portion.one.units))
    }

    package var minutesShort: Int? { minutesAvailable.map { max(0, minutesLeft - $0) } }

    /// The open todos whose time is not known, and so is not in `minutesLeft`.
    package var untimed: [Ledger.Todo] { open.selected { $0.minutes == nil } }

    var untimedCount: Int { open.count { $0.minutes == nil } }

    /// How many days the work takes at the hours that it is given, today included.
    package var daysNeeded: Int? {
        hoursPerWeek.map { Int(clamping: (Int64(minutesLeft) * 7 * Portion.one.units).dividedUp(by: $0.units * 60)) }
    }

    /// What would be just enough, rounded up to the half hour.
    package var hoursNeeded: Portion? {
        guard let daysLeft, daysLeft > 0, minutesLeft > 0 else { return nil }
        return Portion(units: (Int64(minutesLeft) * 7).dividedUp(by: Int64(daysLeft) * 30) * Portion.one.units / 2)
    }

    package var verdict: Verdict {
        finishDay == nil ? .unknown : !shortfalls.isEmpty ? .behind : pinches.isEmpty ? .onTrack : .tight
    }

    /// Why it is behind, or else why it is tight.
    package var reasons: [Reason] { finishDay == nil ? [] : shortfalls.isEmpty ? pinches : shortfalls }

    private var shortfalls: [Reason] {
        var found: [Reason] = []
        if let minutesShort, minutesShort > 0 { found.append(.minutesShort(minutesShort)) }
        if let free = totals.free, free.isNegative { found.append(.overBudget(free.magnitude)) }
        if let first = late.first { found.append(.late(title: first.title, others: late.count - 1)) }
        if let words, words.short > 0 { found.append(.wordsShort(words.short)) }
        return found
    }

    private var pinches: [Reason] {
        var found: [Reason] = []
        if let available = minutesAvailable, Int64(minutesLeft) * 10 > Int64(available) * 9 {
            found.append(.littleTime(minutes: available - minutesLeft))
        }
        if let free = totals.free, let budget = totals.budget, free.units * 20 < budget.units {
            found.append(.littleMoney(free))
        }
        return found
    }
}

extension Ledger.Todo {
    /// Nil for one with no duration.
    package var minutesLeft: Int? { minutes.map { max(0, $0 - minutesSpent) } }

    /// By day and title, so that a device and the server agree, whichever way the todos came into their ledgers.
    package func precedes(_ other: Self) -> Bool {
        let (day, otherDay) = (dueDay?.number ?? .max, other.dueDay?.number ?? .max)
        return day != otherDay ? day < otherDay : title != other.title ? title < other.title : id < other.id
    }

    package func isLate(latestDay: CivilDay?, today: CivilDay) -> Bool {
        dueDay ?? today < today || latestDay.map { $0 < max(today, dueDay ?? today) } == true
    }
}

extension Int64 {
    /// Neither is negative.
    func dividedUp(by divisor: Int64) -> Int64 { (self + divisor - 1) / divisor }
}

extension [Ledger.Todo] {
    /// As `filter`, but each is copied once. Todos are large, and a list that grows copies them again and again.
    package func selected(_ isWanted: (Ledger.Todo) -> Bool) -> Self {
        indices.filter { isWanted(self[$0]) }.map { self[$0] }
    }

    package var inOrder: Self { indices.sorted { self[$0].precedes(self[$1]) }.map { self[$0] } }

    /// The start of `inOrder`, without sorting the rest.
    package func firstInOrder(_ count: Int) -> Self {
        var first: Self = []
        for todo in self where first.count < count || first.last.map(todo.precedes) == true {
            first.insert(todo, at: first.firstIndex(where: todo.precedes) ?? first.count)
            if first.count > count { first.removeLast() }
        }
        return first
    }
}
