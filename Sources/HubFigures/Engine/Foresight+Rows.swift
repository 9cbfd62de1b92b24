import HubHTML
import HubPhrases
import HubRules

extension Foresight {
    /// The values that the server will give a record's row. Those that were merely typed are left to the outbox.
    /// `occurrence` is the day of a repeat that the row shows.
    func slots(of id: String, on occurrence: CivilDay?) -> [Slot] {
        guard let ledger = books.ledger(of: id) else { return [] }
        if let expense = ledger.expenses.first(where: { $0.id == id }) { return slots(of: expense, in: ledger) }
        if let isAccepted = ledger.quotes[id] {
            let amount = books.quotedAmounts[id].map { [Slot.amount($0, home: ledger.rates.home)] } ?? []
            return [.accepted(isAccepted)] + amount
        }
        if let amount = ledger.kitty.settlements[id]?.amount ?? ledger.kitty.contributions[id]?.amount {
            return [.amount(amount, home: ledger.rates.home)]
        }
        guard let todo = ledger.todos.first(where: { $0.id == id }) else { return [] }
        let place = [
            Slot("projectID", saying: ledger.id == books.settings.inboxID ? nil : Phrase(ledger.name), raw: ledger.id),
            Slot("checklistID", raw: todo.checklistID),
            Slot("estimateCurrency", text: todo.price?.currency.code),
        ]
        let cost = CostSlots(ledger.coverage(of: todo))
        let state =
            todo.routine?.days.map { slots(ofRepeat: todo, by: $0, on: occurrence, in: ledger) }
            ?? slots(ofOneOff: todo, in: ledger)
        let own: [Slot] = [.dueTime(todo.time), .minutes(todo.minutes), .someday(todo.isSomeday), .tags(todo.tags)]
        let order = orders[ledger.id]?[id] ?? WorkOrder.Place()
        let planning: [Slot] = [
            .dropped(todo.isDropped), .lead(todo.lead), .waitsFor(todo.waitsFor, heldBy: order.heldBy),
            .latestDay(order.latestDay, dueDay: todo.dueDay, lead: todo.lead, today: today),
            Slot("minutesSpent", text: todo.minutesSpent == 0 ? nil : String(todo.minutesSpent)),
        ]
        let listed =
            todo.isDropped ? state.filter { $0.name.description != "group" } + [.group([RowGroup.dropped])] : state
        let counted =
            todo.isPerGuest ? [Slot("quantity", saying: todo.quantity == .one ? nil : Phrase(todo.quantity))] : []
        return place + own + counted + planning + cost.facts + cost.amounts + listed
    }

    /// What quick add took from a record's line, and a ledger does not hold.
    func understoodSlots(of id: String) -> [Slot] {
        guard let line = books.quickLines[id] else { return [] }
        var slots = [Slot("title", text: line.title.isBlank ? line.link?.site : line.title)]
        if let priority = line.priority {
            slots.append(Slot("priority", saying: priority.phrase, raw: priority.rawValue, class: "priority"))
        }
        if let pattern = line.timing.recurrence {
            let rule = WrittenRepeat(pattern, quota: line.timing.weeklyQuota, isAfterDone: line.timing.isAfterDone)
            slots.append(Slot("rule", saying: Phrase(rule)))
        }
        return slots
    }

    private func slots(ofOneOff todo: Ledger.Todo, in ledger: Ledger) -> [Slot] {
        let day = todo.dueDay ?? (todo.isSomeday ? nil : orders[ledger.id]?[todo.id].latestDay)
        let isOverdue = !todo.isDone && !todo.isDropped && day ?? today < today
        let closed = [RowGroup.done] + (todo.doneOn == today ? [RowGroup.doneToday] : [])
        let listed = todo.isDone ? closed : [RowGroup.open] + groups(of: todo, on: day, todo.isEvening, in: ledger)
        return [
            Slot("done", raw: String(todo.isDone)),
            .group(listed + ((todo.dating.day ?? day).map { [RowGroup.calendar($0, isOpen: !todo.isDone)] } ?? [])),
            .overdue(isOverdue),
            .dueDay(todo.dating.day, showing: todo.dueDay, isOverdue: isOverdue, today: today),
            .evening(todo.isEvening, showing: todo.isEvening),
            .daysBeforeTarget(todo.dating.daysBeforeTarget),
            .steps(DoneCount(done: todo.steps.values.count { $0 }, total: todo.steps.count)),
            .doneOn(todo.doneOn, today: today),
        ]
    }

    private func slots(ofRepeat todo: Ledger.Todo, by days: Schedule, on occurrence: CivilDay?, in ledger: Ledger)
        -> [Slot]
    {
        let isHabit = todo.routine?.goal != nil
        // A row that names no day is of a repeat that has ended, or that the server has not drawn as one yet.
        let first = todo.isRoutineKnown ? nil : days.first(from: days.start) ?? days.start
        guard let shown = occurrence ?? first else { return [] }
        let isTickedAfterDone =
            days.ticks != nil && todo.marks[today] != nil && occurrence.map { days.occurs(on: $0) } != true
        let day = isTickedAfterDone ? today : days.place(of: shown)
        let mark = todo.marks[day]
        let isEvening = days.isEvening(on: day) ?? todo.isEvening
        let isOverdue = mark == nil && !isHabit && day < today
        let listed =
            switch mark {
            case _ where isHabit: [RowGroup.habit]
            case nil: groups(of: todo, on: day, isEvening, in: ledger)
            case .done: [RowGroup.doneToday]
            case .skipped: [String]()
            }
        return [
            Slot("done", raw: String(mark == .done)), .skipped(mark == .skipped), .overdue(isOverdue),
            .group([RowGroup.open, RowGroup.calendar(day, isOpen: mark == nil)] + listed),
            .dueDay(todo.dating.day, showing: day, isOverdue: isOverdue, today: today),
            .evening(todo.isEvening, showing: isEvening),
            .next(days.ticks == nil || mark == nil ? nil : days.first(from: day + 1), today: today),
        ]
    }

    /// The lists that draw on all projects, and take this open todo.
    private func groups(of todo: Ledger.Todo, on day: CivilDay?, _ isEvening: Bool, in ledger: Ledger) -> [String] {
        guard ledger.isActive else { return [] }
        let dated = RowGroup.words(
            for: day, isEvening: isEvening, isSomeday: todo.isSomeday, today: today,
            firstWeekday: books.settings.firstWeekday)
        return dated + (todo.tags.isEmpty ? [] : [RowGroup.tagged])
    }

    private func slots(of expense: Ledger.Expense, in ledger: Ledger) -> [Slot] {
        let todo = ledger.todos.first { $0.id == expense.todoID }
        let category = ledger.categories.first { $0.id == expense.categoryID }
        let own = ExpenseSlots(
            expense.spending, dating: expense.dating, rates: ledger.rates, todo: todo.map { ($0.price, $0.quantity) },
            today: today)
        let place = [
            Slot("categoryID", saying: category.map { Phrase($0.name) }, raw: category?.id),
            Slot("projectID", raw: ledger.id), .payer(expense.payerID, in: ledger.kitty),
            .group([expense.spending.state == .paid ? "paid" : "unpaid"]),
        ]
        return own.facts + own.amounts + own.values + place
    }
}
