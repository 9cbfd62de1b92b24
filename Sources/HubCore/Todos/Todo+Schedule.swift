import Foundation
import HubRules

extension Todo: RelativelyDated {
    public var scheduledDay: Day? {
        get { dueDay }
        set { dueDay = newValue }
    }

    /// Nil for a one-off, and for two that behave as one: a todo whose rule we cannot expand, and a piece of content,
    /// which is followed by another piece.
    public var series: Series? {
        format == nil ? days(after: Schedule.Ticks(last: lastTickedOn?.civil, count: tickCount)) : nil
    }

    /// The later days of a piece that repeats, as far as they are known.
    package func sequelDays(in range: ClosedRange<Day>) -> [Day] {
        guard format != nil, !repeatsAfterDone, let dueDay else { return [] }
        return days(after: nil)?.days(in: range).filter { $0 > dueDay } ?? []
    }

    /// What follows a piece that repeats, once it is done on `day`. Nil after the last.
    package func sequel(doneOn day: Day) -> (day: Day, rule: RepeatRule)? {
        guard format != nil, let dueDay, let series = days(after: Schedule.Ticks(last: day.civil, count: 1)),
            let next = series.first(from: (repeatsAfterDone ? day : max(day, dueDay)) + 1)
        else { return nil }
        guard repeatsAfterDone else { return (next, RepeatRule(series.rule(goingOnFrom: next))) }
        var rule = series.rule
        if case .count(let count) = rule.end { rule.end = .count(count - 1) }
        return (next, RepeatRule(rule))
    }

    package func isEvening(on day: Day) -> Bool {
        (exceptions == RepeatExceptions() ? nil : series?.schedule.isEvening(on: day.civil)) ?? isEvening
    }

    private func days(after ticks: Schedule.Ticks?) -> Series? {
        guard let recurrence = rule?.recurrence, let dueDay else { return nil }
        return Series(recurrence, from: dueDay, exceptions: exceptions, after: repeatsAfterDone ? ticks : nil)
    }

    /// For a copy in a new project. A day keeps its distance from the target, and a repeat begins anew.
    public mutating func restart(on today: Day, oldTarget: Day?, newTarget: Day?) {
        formerSchedules = []
        minutesSpent = 0
        isCostOpen = false
        exceptions = RepeatExceptions()
        habit?.pausedUntil = nil
        if let start = dueDay, rule != nil {
            if var recurrence = rule?.recurrence, case .until(let end) = recurrence.end {
                recurrence.end = .until((today + (end - start)).clamped)
                rule = RepeatRule(recurrence)
            }
            return dueDay = today
        }
        if let dueDay, let oldTarget { daysBeforeTarget = daysBeforeTarget ?? (oldTarget - dueDay) }
        dueDay = nil
        follow(target: newTarget)
        if daysBeforeTarget == nil { dueTime = nil }
    }

    /// `project` is the one in which the todo is to be.
    mutating func applySchedule(of edit: TodoEdit, in project: Project, today: Day, zone: TimeZone) throws {
        let dayBefore = dueDay
        setDate(day: edit.dueDay, offset: edit.daysBeforeTarget, target: project.targetDay)
        if projectID != project.id { follow(target: project.targetDay) }

        let repeatedBefore = rule != nil
        rule = (edit.rule ?? rule)?.endingOnADay(at: edit.dueTime ?? dueTime, in: zone)
        if let form = edit.repeatForm {
            rule = try form.applied(to: rule?.recurrence, startingOn: dueDay ?? today).map(RepeatRule.init)
        }
        try applyHabit(of: edit, isNewRepeat: !repeatedBefore, in: project, today: today)

        if rule != nil {
            dueDay = dueDay ?? today
            daysBeforeTarget = nil
        }
        // Once it has been ticked its first day no longer matters, so a new day is meant for the next.
        if repeatsAfterDone, lastTickedOn != nil, let day = dueDay, day != dayBefore, let schedule = series?.schedule,
            let next = schedule.first(from: .first)
        {
            exceptions = schedule.exceptions(moving: next, to: day.civil, isEvening: nil)
        }
        guard rule == nil || today - (dueDay ?? today) < Limit.historyDays - 3_650 else {
            throw Refusal(.overLimit(.history), field: "dueDay")
        }
        if case .until(let end) = rule?.recurrence?.end, let dueDay, end < dueDay {
            throw Refusal(.endBeforeStart, field: edit.rule == nil ? "dueDay" : "repeat")
        }
        let hasDay = dueDay != nil || daysBeforeTarget != nil
        dueTime = edit.dueTime ?? (hasDay ? dueTime : nil)
        guard dueTime == nil || hasDay else { throw Refusal(.timeWithoutDay, field: "dueTime") }
    }

    /// A repeat after done can be overdue, and so is no habit. Of the two, the one that is asked for wins.
    private mutating func applyHabit(of edit: TodoEdit, isNewRepeat: Bool, in project: Project, today: Day) throws {
        let asksForHabit = edit.isHabit ?? (edit.setsGoal ? true : nil)
        if asksForHabit == true && rule == nil && isNewRepeat { rule = RepeatRule(Recurrence(.daily)) }
        if rule?.recurrence == nil || (asksForHabit == true && edit.changes[\.repeatsAfterDone] != true) {
            repeatsAfterDone = false
        }
        let isHabit = asksForHabit ?? (habit != nil || (isNewRepeat && project.kind == .habit))
        habit = isHabit && rule?.recurrence != nil && !repeatsAfterDone ? habit ?? Habit() : nil
        try habit?.apply(edit.changes)

        var pausedUntil = habit?.pausedUntil
        if let day = edit.changes[\.habitPausedUntil] { pausedUntil = day }
        if let days = edit.pauseDays { pausedUntil = today + (days - 1) }
        guard habit != nil || pausedUntil == nil || asksForHabit == false else {
            throw Refusal(.notAHabit, field: "pausedUntil")
        }
        if habit == nil { pausedUntil = nil }
        if habit == nil || pausedUntil != habit?.pausedUntil {
            exceptions.pause(through: pausedUntil?.civil, today: today.civil)
        }
        habit?.pausedUntil = pausedUntil
    }
}

extension Todo {
    /// For a copy: what the original really took and cost become its estimates.
    package mutating func learn(from original: Todo, cost: Cost?) {
        guard original.isDone else { return }
        if original.minutesSpent > 0 { minutes = original.minutesSpent.clamped(to: QuickLine.lengths) }
        guard let actual = cost?.actual, actual.minorUnits > 0, !original.isCostOpen || cost?.uncovered == nil else {
            return
        }
        let each = Int(quantity.text).flatMap { $0 > 0 ? actual.minorUnits.quotientAndRemainder(dividingBy: $0) : nil }
        if let each, each.remainder == 0 {
            estimate = Money(each.quotient, actual.currency)
        } else {
            estimate = actual
            isPerGuest = false
            quantity = .one
        }
    }
}
