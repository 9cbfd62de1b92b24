/// What a form does to one todo of a ledger.
extension Ledger.Todo {
    mutating func apply(_ form: SentForm, in ledger: inout Ledger) throws(Unforeseeable) {
        let dayBefore = dating.day
        if form.flag("someday") == true, routine == nil { dating = Dating() }
        dating.set(
            day: try form.day("dueDay"), offset: try form.integer("daysBeforeTarget", in: Dating.offsets),
            target: ledger.target)
        if pushDay == dayBefore { pushDay = nil }
        try applyCost(of: form, in: ledger)
        try applyRepeat(of: form, hasNewStart: dating.day != dayBefore)
        applyEvening(of: form, dayBefore: dayBefore)
        time = dating == Dating() ? nil : form.clearable("dueTime") ?? time
        minutes = try form.integer("minutes", in: QuickLine.lengths) ?? minutes
        let named = form["tags"].map { TagNames.all(in: $0) } ?? tags
        tags = ledger.tags(named: named + TagNames.all(in: form["addTags"] ?? ""))
        try applyPause(of: form)
        try applyPlanning(of: form, in: ledger)
        if let isDone = form.flag("done") { try setDone(isDone, by: form, in: ledger) }
        isCostOpen = form.flag("costOpen") ?? isCostOpen
        isPerGuest = form.flag("perGuest") ?? isPerGuest
        if isPerGuest, !isDone || isCostOpen { quantity = FixedPoint(guests: ledger.guestList.expected) }
    }

    /// For a one-off. A tick takes back one that was dropped, and leaves open a cost that no expense covers.
    mutating func setDone(_ isWanted: Bool, on day: CivilDay, in ledger: Ledger) {
        guard isWanted != isDone else { return }
        doneOn = isWanted ? day : nil
        isCostOpen = isWanted && ledger.coverage(of: self).uncovered != nil
        if isWanted { isDropped = false }
    }

    private mutating func applyPlanning(of form: SentForm, in ledger: Ledger) throws(Unforeseeable) {
        title = form.filled("title")?.trimmed { $0.isWhitespace } ?? title
        if let name = form["priority"] { priority = Urgency(rawValue: name) }
        isMilestone = form.flag("milestone") ?? isMilestone
        isDropped = form.flag("dropped") ?? isDropped
        if isDropped { setDone(false, on: form.day, in: ledger) }
        minutesSpent = try form.integer("minutesSpent", in: Self.spentMinutes).map { $0 ?? 0 } ?? minutesSpent
        minutesSpent += try (form.integer("focusMinutes", in: QuickLine.lengths) ?? nil) ?? 0
        lead.days = try form.integer("leadDays", in: WorkOrder.leadDays) ?? lead.days
        if let name = form["leadCause"] { lead.cause = Lead.Cause(rawValue: name) }
        guard let named = form["waitsFor"] else { return }
        waitsFor = named.split(separator: " ").map { String($0) }
        let waiters = ledger.waiters
        let closesCircle = waitsFor.contains { WorkOrder.circle(if: id, waitedFor: $0, waiters: waiters) != nil }
        if closesCircle { throw Unforeseeable() }
    }

    mutating func move(to when: When, by form: SentForm, in ledger: inout Ledger) throws(Unforeseeable) {
        if let days = routine?.days {
            let occurrence = try ((form.day("occurrence") ?? nil) ?? days.first(from: days.start)).known()
            return reschedule(with: when.exceptions(moving: occurrence, of: days, inEvenings: isEvening))
        }
        // A piece that repeats moves its pushes, and keeps its own day.
        guard routine == nil else { return pushDay = when.day ?? pushDay }
        var plain = form
        plain.fields = [("someday", String(when.isSomeday))]
        if when.day == nil || when.day != dating.day { plain["dueDay"] = when.day?.text ?? "" }
        plain["evening"] = when.isEvening.map { String($0) }
        if let time, !when.keeps(time: time) { plain["dueTime"] = "" }
        pushDay = nil
        try apply(plain, in: &ledger)
    }

    mutating func mark(_ mark: DayLog.Mark?, on day: CivilDay) {
        log.set(mark, on: day)
        if let days = routine?.days, days.ticks != nil { reschedule(with: days.exceptions) }
    }

    private mutating func reschedule(with exceptions: RepeatExceptions) {
        guard let days = routine?.days else { return }
        let ticks = days.ticks.map { _ in Schedule.Ticks(in: log) }
        routine?.days = Schedule(days.rule, from: days.start, exceptions: exceptions, after: ticks)
    }

    private mutating func applyCost(of form: SentForm, in ledger: Ledger) throws(Unforeseeable) {
        let usual = try form.currency("estimateCurrency") ?? price?.currency ?? ledger.rates.home
        price =
            try form.read("estimate") { try? WrittenAmount($0, notation: form.notation).amount(usuallyIn: usual) }
            ?? price
        quantity = try form.measure(.quantity, "quantity").map { $0 ?? .one } ?? quantity
        categoryID = form.clearable("categoryID") ?? categoryID
        if let price, (try? price.times(quantity))?.isNegative != false { throw Unforeseeable() }
    }

    private mutating func applyEvening(of form: SentForm, dayBefore: CivilDay?) {
        let asked = (evening: form.flag("evening"), someday: form.flag("someday"))
        var placing = DayPlacing(isEvening: isEvening, isSomeday: isSomeday)
        placing.apply(
            asked, to: &dating, dayBefore: dayBefore, namesDay: form["dueDay"] != nil, repeats: routine != nil,
            today: form.day)
        isEvening = placing.isEvening
        isSomeday = placing.isSomeday
    }

    private mutating func applyPause(of form: SentForm) throws(Unforeseeable) {
        let byLength = try form.integer("pauseDays", in: RepeatExceptions.pauseLengths).map { days in
            days.map { form.day + ($0 - 1) }
        }
        let byDay = try form.day("pausedUntil")
        guard let last = byLength ?? byDay, var exceptions = routine?.days?.exceptions else { return }
        exceptions.pause(through: last, today: form.day)
        reschedule(with: exceptions)
    }

    /// Whether it repeats is followed, and how is left to the server.
    private mutating func applyRepeat(of form: SentForm, hasNewStart: Bool) throws(Unforeseeable) {
        let asksForHabit =
            form.flag("habit") ?? ((form.filled("dailyTarget") ?? "1") != "1" || form.filled("weeklyQuota") != nil)
        let isAsked = form["repeatFrequency"].map { $0 != "never" } ?? (routine != nil)
        guard isAsked || (asksForHabit && routine == nil) else { return routine = nil }
        let names = ["repeat", "habit", "dailyTarget", "weeklyQuota", "target", "unit", "atMost", "follow"]
        guard hasNewStart || form.fields.contains(where: { field in names.contains { field.name.hasPrefix($0) } })
        else {
            return
        }
        // A price counts until the repeat ends.
        let mayEnd = routine?.days?.lastDay != nil || (form["repeatEnding"] ?? "never") != "never"
        if mayEnd && price != nil { throw Unforeseeable() }
        dating = Dating(day: dating.day ?? form.day)
        let isHabit = form.flag("habit") ?? (asksForHabit || routine?.goal != nil)
        routine = Routine(
            days: dating.day.map { Schedule(RepeatPattern(.day), from: $0) }, goal: isHabit ? Goal() : nil)
        isRoutineKnown = false
        doneOn = nil
    }

    private mutating func setDone(_ isDone: Bool, by form: SentForm, in ledger: Ledger) throws(Unforeseeable) {
        guard let days = routine?.days else {
            // Finishing a piece that repeats makes another.
            guard routine == nil else { throw Unforeseeable() }
            return setDone(isDone, on: form.day, in: ledger)
        }
        guard let occurrence = try form.day("occurrence") ?? nil else {
            // A row that the server has not drawn yet stands for the first day.
            let first = days.ticks == nil ? days.first(from: days.start) : form.day
            if let first { mark(isDone ? .done : nil, on: first) }
            return isRoutineKnown = false
        }
        mark(isDone ? .done : nil, on: days.dayOfTick(on: occurrence, madeOn: form.day))
    }
}
