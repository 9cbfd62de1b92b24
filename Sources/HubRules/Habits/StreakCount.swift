/// How a repeat has been kept, in scheduled days or, for a weekly quota or total, in calendar weeks.
package struct StreakCount: Hashable, Sendable {
    package private(set) var current = 0
    package private(set) var best = 0
    package private(set) var done = 0
    package private(set) var skipped = 0
    package private(set) var missed = 0
    package let isInWeeks: Bool
    /// Its days are a month or more apart, so nobody would call a run of them so many days.
    package let isInTimes: Bool

    /// A skip or a pause neither breaks a streak nor adds to it, and neither does today, or this week, while it is
    /// still open. Passing a limit breaks it at once.
    package init?(of routine: Routine, log: DayLog, today: CivilDay, firstWeekday: Int) {
        guard let start = routine.firstDay else { return nil }
        isInWeeks = routine.goesByWeek
        isInTimes = !isInWeeks && [.month, .year].contains(routine.days?.rule.unit)
        let marks = routine.marks(in: log, asOf: today)
        // Days from before the rule was changed count too.
        let marked = marks.keys.filter { $0 <= today }
        let logged = routine.goal?.isWeekly == true ? log.amounts.keys.min() : nil
        let first = min(start, marked.min() ?? start, logged ?? start)
        guard first <= today else { return }
        guard isInWeeks else {
            var isCounted = [Bool](repeating: false, count: today - first + 1)
            for day in routine.scheduledDays(in: first...today) + marked { isCounted[day - first] = true }
            let goal = routine.goal(on: today)
            let isTodayLost = goal.isLimit && !goal.isMet(by: log.sum(over: today...today))
            for day in first...today where isCounted[day - first] {
                let mark = marks[day]
                if day < today || mark != nil || isTodayLost { add(mark) }
            }
            return
        }
        let last = min(today, routine.days?.lastDay ?? today)
        for start in stride(from: first.startOfWeek(firstWeekday), through: last, by: 7) {
            let week = Week(
                days: start...min(start + 6, today), isWhole: start >= first && start + 6 < today && start + 6 <= last,
                isPaused: (start...start + 6).contains { routine.days?.pause(on: $0) != nil })
            if let goal = routine.goal, goal.isWeekly {
                let then = routine.goal(on: week.days.upperBound)
                add(week, total: log.sum(over: week.days), of: then.isWeekly ? then : goal, marks: marks)
            } else if let quota = routine.weeklyQuota {
                add(week, quota: quota, marks: marks)
            }
        }
    }

    /// Skips are left out.
    package var kept: DoneCount { DoneCount(done: done, total: done + missed) }

    private struct Week {
        /// Up to today.
        let days: ClosedRange<CivilDay>
        /// It is over, and the repeat ran through all of it.
        let isWhole: Bool
        let isPaused: Bool
    }

    private mutating func add(_ week: Week, quota: Int, marks: [CivilDay: DayLog.Mark]) {
        let doneDays = week.days.count { marks[$0] == .done }
        let skippedDays = week.days.count { marks[$0] == .skipped }
        if doneDays >= quota {
            add(.done)
        } else if week.isWhole {
            add(week.isPaused || doneDays + skippedDays >= quota ? .skipped : nil)
        }
    }

    private mutating func add(_ week: Week, total: Portion, of goal: Goal, marks: [CivilDay: DayLog.Mark]) {
        let isExcused = week.isPaused || week.days.contains { marks[$0] == .skipped }
        switch (isLimit: goal.isLimit, isMet: goal.isMet(by: total)) {
        case (isLimit: false, isMet: true): add(.done)
        case _ where isExcused: if week.isWhole { add(.skipped) }
        case (isLimit: true, isMet: false): add(nil)
        default: if week.isWhole { add(goal.isLimit ? .done : nil) }
        }
    }

    private mutating func add(_ mark: DayLog.Mark?) {
        switch mark {
        case .done:
            done += 1
            current += 1
            best = max(best, current)
        case .skipped: skipped += 1
        case nil:
            missed += 1
            current = 0
        }
    }
}
