/// One change that would help a project that is behind, with the outlook that it would give.
package struct WayOut: Sendable {
    package enum Change: Sendable {
        case hoursPerWeek(Portion)
        case target(CivilDay, daysLater: Int)
        case goalDay(CivilDay, daysLater: Int)
        case budget(Amount, more: Amount)
        case drop([Ledger.Todo])
    }

    package static let mostHoursPerWeek = Portion(count: 168)
    /// A date that is further off than this is no way out.
    private static let mostDays = 3_650

    package let change: Change
    package let outlook: Outlook

    package static func all(from outlook: Outlook, of ledger: Ledger, written: WordsOutlook.Written) -> [WayOut] {
        guard outlook.verdict == .behind else { return [] }
        let changes = [moreHours(outlook)] + laterDays(outlook, ledger) + [drop(outlook, ledger), moreMoney(outlook)]
        return changes.compactMap { $0 }.map { change in
            var trial = ledger
            trial.apply(change)
            return switch change {
            case .hoursPerWeek, .budget: WayOut(change: change, outlook: outlook.withLimits(of: trial))
            case .target, .goalDay, .drop:
                WayOut(change: change, outlook: Outlook(trial, written: written, today: outlook.today))
            }
        }
    }

    private static func moreHours(_ outlook: Outlook) -> Change? {
        guard outlook.minutesShort ?? 0 > 0, let hours = outlook.hoursNeeded, hours <= mostHoursPerWeek else {
            return nil
        }
        return .hoursPerWeek(hours)
    }

    private static func laterDays(_ outlook: Outlook, _ ledger: Ledger) -> [Change?] {
        func delay(of last: CivilDay?, toGive days: Int?) -> Int {
            guard let last, let days, (1...mostDays).contains(days) else { return 0 }
            return max(0, outlook.today + (days - 1) - last)
        }
        let forWords = delay(of: outlook.words?.deadline, toGive: outlook.words?.daysNeeded)
        let forTarget = max(
            delay(of: outlook.finishDay, toGive: outlook.daysNeeded), ledger.goalDay == nil ? forWords : 0)
        return [
            forTarget > 0 ? ledger.target.map { .target(($0 + forTarget).clamped, daysLater: forTarget) } : nil,
            forWords > 0 ? ledger.goalDay.map { .goalDay(($0 + forWords).clamped, daysLater: forWords) } : nil,
        ]
    }

    private static func moreMoney(_ outlook: Outlook) -> Change? {
        outlook.totals.free.flatMap { $0.isNegative ? .budget(outlook.totals.total, more: $0.magnitude) : nil }
    }

    /// As few as will do, of the lowest priority alone. Never a milestone, or what an open todo waits for.
    private static func drop(_ outlook: Outlook, _ ledger: Ledger) -> Change? {
        var lacking = Int64(outlook.minutesShort ?? 0)
        var savings: [String: Int64] = [:]
        if lacking > 0 {
            for todo in outlook.open { savings[todo.id] = todo.minutesLeft.map { Int64($0) } }
        } else {
            lacking = -(outlook.totals.free?.units ?? 0)
            for (todo, coverage) in ledger.openCosts(on: outlook.today) {
                savings[todo.id] = coverage.uncovered.flatMap { ledger.rates.inHome($0)?.units }
            }
        }
        guard lacking > 0 else { return nil }
        let needed = Set(ledger.todos.flatMap { $0.isOpenOneOff ? $0.waitsFor : [] })
        let helpful = outlook.open.selected { savings[$0.id] ?? 0 > 0 && !$0.isMilestone && !needed.contains($0.id) }
        let lowest = helpful.map { $0.importance }.min()
        var candidates = helpful.selected { $0.importance == lowest }.inOrder
            .map { (todo: $0, saving: savings[$0.id] ?? 0) }.sorted { $0.saving < $1.saving }
        var dropped: [Ledger.Todo] = []
        while lacking > 0, let largest = candidates.last {
            let index = largest.saving < lacking ? nil : candidates.firstIndex { $0.saving >= lacking }
            let chosen = candidates.remove(at: index ?? candidates.count - 1)
            dropped.append(chosen.todo)
            lacking -= chosen.saving
        }
        return dropped.isEmpty ? nil : .drop(dropped)
    }
}

extension Ledger {
    fileprivate mutating func apply(_ change: WayOut.Change) {
        switch change {
        case .hoursPerWeek(let hours): hoursPerWeek = hours
        case .target(let day, _): _ = move(to: day)
        case .goalDay(let day, _): goalDay = day
        case .budget(let amount, _): budget = amount
        case .drop(let dropped):
            let ids = Set(dropped.map { $0.id })
            for index in todos.indices where ids.contains(todos[index].id) { todos[index].isDropped = true }
        }
    }
}

extension Ledger.Todo {
    /// A low priority says that it matters less than one that has none.
    fileprivate var importance: Int {
        switch priority {
        case .low: 0
        case nil: 1
        case .medium: 2
        case .high: 3
        }
    }
}
