extension Books {
    mutating func addProject(_ form: SentForm) throws(Unforeseeable) {
        if ledger(of: form.subject).map({ !$0.isWhole && !form.isSeen(at: $0.cursor) }) ?? true {
            let home = try form.currency("currency") ?? settings.currency
            var ledger = Ledger(id: form.subject, name: "", rates: RateTable(home: home))
            ledger.lists = [Ledger.List(id: form.filled("checklistID") ?? form.subject)]
            ledger.cursor = form.cursor.map { $0 - 1 } ?? page.cursor
            keep(ledger)
        }
        try updateProject(form.subject, form)
    }

    mutating func updateProject(_ id: String, _ form: SentForm) throws(Unforeseeable) {
        try edit(ledgerOf: id, by: form) { ledger throws(Unforeseeable) in
            guard try (form.currency("currency") ?? ledger.rates.home) == ledger.rates.home else {
                throw Unforeseeable()
            }
            ledger.name = form.filled("name") ?? ledger.name
            ledger.isActive = form.filled("status").map { $0 == "active" } ?? ledger.isActive
            ledger.budget = try form.nonNegativeAmount("budget", in: ledger.rates.home) ?? ledger.budget
            try ledger.applyPlanning(of: form)
            let rates = ledger.rates
            try ledger.applyRates(of: form)
            let repriced = rates == ledger.rates ? [] : ledger.freezeWaitingPayments()
            return try repriced + (form.day("targetDay").map { ledger.move(to: $0) } ?? [])
        }
    }

    mutating func saveList(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger in
            let place = ledger.lists.firstIndex { $0.id == id }
            var list = place.map { ledger.lists.remove(at: $0) } ?? Ledger.List(id: id)
            list.countsInProgress = form.flag("countsInProgress") ?? list.countsInProgress
            let wanted = form.filled("before").map { next in ledger.lists.firstIndex { $0.id == next } } ?? place
            ledger.lists.insert(list, at: wanted ?? ledger.lists.count)
            return [id]
        }
    }
}

extension Ledger {
    /// Where a todo goes when no checklist is named. One that the server has yet to make goes by the project's id.
    mutating func firstList() -> String {
        if lists.isEmpty { lists = [List(id: id)] }
        return lists[0].id
    }

    /// What was paid before its currency had a rate takes the first one that it gets.
    /// It answers with the records whose figures depend on rates.
    mutating func freezeWaitingPayments() -> [String] {
        let foreign = expenses.indices.filter { expenses[$0].spending.amount.currency != rates.home }
        for index in foreign where expenses[index].spending.state == .paid {
            let spending = expenses[index].spending
            expenses[index].spending.frozenRate = spending.frozenRate ?? rates[spending.amount.currency]
        }
        return foreign.flatMap { [expenses[$0].id, expenses[$0].todoID] }.compactMap { $0 }
    }

    fileprivate mutating func applyPlanning(of form: SentForm) throws(Unforeseeable) {
        if let hours = try form.measure(.quantity, "hoursPerWeek") {
            hoursPerWeek = hours.flatMap { Portion($0.text) }
            if hours != nil, hoursPerWeek.map({ $0 <= WayOut.mostHoursPerWeek }) != true { throw Unforeseeable() }
        }
        bufferDays = try form.integer("bufferDays", in: Outlook.bufferDays).map { $0 ?? 0 } ?? bufferDays
        wordGoal = try form.integer("wordGoal", in: 1...Int(Int32.max)) ?? wordGoal
        goalDay = try form.day("goalDay") ?? goalDay
        isGoalWeekdaysOnly = form.flag("goalWeekdaysOnly") ?? isGoalWeekdaysOnly
    }

    fileprivate mutating func applyRates(of form: SentForm) throws(Unforeseeable) {
        for (name, _) in form.fields where name.hasPrefix("rates.") {
            rates[try CurrencyUnit(String(name.dropFirst(6))).known()] = try form.measure(.rate, name) ?? nil
        }
        if let rate = try form.measure(.rate, "rate") ?? nil { rates[try form.currency("rateCurrency").known()] = rate }
    }

    /// Moves what is dated by the target and still open or unpaid, and answers with that.
    mutating func move(to day: CivilDay?) -> [String] {
        target = day
        let open = todos.indices.filter { !todos[$0].isDone && todos[$0].dating.daysBeforeTarget != nil }
        let unpaid = expenses.indices.filter {
            expenses[$0].spending.state != .paid && expenses[$0].dating.daysBeforeTarget != nil
        }
        for index in open { todos[index].dating.follow(target: day) }
        for index in unpaid { expenses[index].dating.follow(target: day) }
        return open.map { todos[$0].id } + unpaid.map { expenses[$0].id }
    }
}
