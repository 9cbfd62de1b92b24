/// The work that was left on each of the last days, and where that pace leads.
package struct Burndown: Sendable {
    private static let pastDays = 28
    /// Fewer days than this tell nothing of a pace.
    private static let leastDays = 7

    /// Work is counted in minutes or, if most open todos have no duration, in todos.
    package let isInMinutes: Bool
    /// At the end of each day, up to today.
    package let past: [(day: CivilDay, left: Int)]
    package let left: Int
    /// Nil while too little is known.
    package let dayAtPace: CivilDay?

    package init(_ outlook: Outlook, of ledger: Ledger) {
        let today = outlook.today
        let isInMinutes = outlook.minutesLeft > 0 && outlook.untimedCount * 2 <= outlook.open.count
        var done: [CivilDay: Int] = [:]
        let counted = ledger.countedLists
        for todo in ledger.todos {
            if let day = todo.doneOn, counted.contains(todo.checklistID), let work = isInMinutes ? todo.minutes : 1 {
                done[min(day, today), default: 0] += work
            }
        }
        let first = max(today + -(Self.pastDays - 1), done.keys.min() ?? today)
        let left = isInMinutes ? outlook.minutesLeft : outlook.open.count
        var points = [(day: today, left: left)]
        for day in (first...today).reversed() where !done.isEmpty {
            points.append((day + -1, points[points.count - 1].left + (done[day] ?? 0)))
        }
        let days = today - first + 1
        let worked = points[points.count - 1].left - left
        let hasPace = days >= Self.leastDays && worked > 0 && left > 0
        let needed = hasPace ? (Int64(left) * Int64(days)).dividedUp(by: Int64(worked)) : nil
        self.isInMinutes = isInMinutes
        self.left = left
        past = points.reversed()
        dayAtPace = needed.map { (today + Int(min($0, 3_000_000))).clamped }
    }
}
