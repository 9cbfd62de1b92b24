/// A ledger is sent as one row for the project, and after it one for each record. The first cell says what a row is.
extension Ledger {
    package var rows: [[String?]] {
        let head: [String?] = [
            "project", id, name, rates.home.code, budget?.cell, target?.text, String(isActive), String(isEditable),
            String(cursor), String(version), String(isWhole), String(keepsOtherTime), String(bufferDays),
            hoursPerWeek?.text, wordGoal.map { String($0) }, goalDay?.text, String(isGoalWeekdaysOnly),
        ]
        var rows = [head + rates.byCurrency.sorted { $0.key < $1.key }.flatMap { [$0.code, $1.text] }]
        rows += lists.map { ["list", $0.id, String($0.countsInProgress)] }
        rows += tags.map { ["tag", $0] }
        rows += categories.map { ["category", $0.id, $0.name, $0.tint, $0.limit?.cell] }
        rows += vendors.map { ["vendor", $0, $1] }
        rows += expenses.map { $0.cells }
        return rows + peopleRows + todos.flatMap { $0.rows }
    }

    package static func all(in rows: some Sequence<Row>) -> [Ledger] {
        var ledgers: [Ledger] = []
        for var row in rows {
            let kind = row.text()
            if kind == "project" {
                ledgers.append(Ledger(&row))
            } else if !ledgers.isEmpty {
                ledgers[ledgers.count - 1].add(kind, &row)
            }
        }
        return ledgers
    }

    private init(_ row: inout Row) {
        self.init(id: row.text(), name: row.text(), rates: RateTable(home: row.currency()))
        budget = row.amount(in: rates.home)
        target = row.day()
        isActive = row.flag()
        isEditable = row.flag()
        cursor = row.cursor() ?? 0
        version = row.cursor() ?? 0
        isWhole = row.flag()
        keepsOtherTime = row.flag()
        bufferDays = row.number() ?? 0
        hoursPerWeek = Portion(row.text())
        wordGoal = row.number()
        goalDay = row.day()
        isGoalWeekdaysOnly = row.flag()
        for (code, rate) in row.pairs() {
            if let currency = CurrencyUnit(code) { rates[currency] = FixedPoint(rate) }
        }
    }

    private mutating func add(_ kind: String, _ row: inout Row) {
        switch kind {
        case "list": lists.append(List(id: row.text(), countsInProgress: row.flag()))
        case "category":
            categories.append(
                Category(id: row.text(), name: row.text(), tint: row.text(), limit: row.amount(in: rates.home)))
        case "tag": tags.append(row.text())
        case "vendor": for (id, name) in row.pairs() { vendors[id] = name }
        case "expense": expenses.append(Expense(&row))
        case "todo": todos.append(Todo(&row))
        case "routine" where !todos.isEmpty: todos[todos.count - 1].readRoutine(&row)
        case "era" where !todos.isEmpty: todos[todos.count - 1].readEra(&row)
        default: addPeopleRow(kind, &row)
        }
    }
}

extension Ledger.Expense {
    fileprivate var cells: [String?] {
        let money = [
            spending.amount.currency.code, spending.amount.cell, spending.quantity?.text, spending.unitPrice?.cell,
            spending.frozenRate?.text, spending.state.rawValue, spending.isPart ? "true" : nil,
            spending.isPerGuest ? "true" : nil,
        ]
        return ["expense", id] + money + dating.cells + [categoryID, vendorID, todoID, title, payerID, shares.text()]
    }

    fileprivate init(_ row: inout Row) {
        let id = row.text()
        let currency = row.currency()
        let spending = Spending(
            amount: row.amount(in: currency) ?? Amount(0, currency), quantity: row.exact(),
            unitPrice: row.amount(in: currency), frozenRate: row.exact(),
            state: PaymentState(rawValue: row.text()) ?? .paid, isPart: row.flag(), isPerGuest: row.flag())
        self.init(id: id, spending: spending)
        dating = Dating(&row)
        categoryID = row.optionalText()
        vendorID = row.optionalText()
        todoID = row.optionalText()
        title = row.text()
        payerID = row.optionalText()
        shares = (try? Shares(row.text(), notation: .exact)) ?? Shares()
    }
}

extension Ledger.Todo {
    fileprivate var rows: [[String?]] {
        let cost = [price?.currency.code, price?.cell, quantity == .one ? nil : quantity.text, categoryID]
        let timing = dating.cells + [isEvening ? "true" : nil, isSomeday ? "true" : nil, minutes.map { String($0) }]
        let head: [String?] = ["todo", id, checklistID, doneOn?.text, pushDay?.text, time, tags.joined(separator: ",")]
        let own = head + planning + timing + cost + steps.flatMap { [$0, String($1)] }
        guard let routine else { return [own] }
        let ticked = { (mark: DayLog.Mark) in cell(log.ticks.filter { $0.value == mark }.map { $0.key.number }) }
        let asked: [String?] = [
            routine.goal?.text, routine.goal?.unit, routine.weeklyQuota.map { String($0) },
            routine.days?.exceptions.text, String(routine.days?.ticks != nil),
        ]
        let recorded: [String?] = [
            ticked(.done), ticked(.skipped), cell(log.amounts.keys.map { $0.number }),
            log.amounts.values.map { String($0.units) }.joined(separator: " "),
        ]
        let eras = routine.formerEras.map { era -> [String?] in
            ["era", era.start.text, era.lastDay.text, era.goal.text] + (era.days?.rule.cells ?? [])
        }
        let rule = routine.days?.rule.cells ?? []
        return [own, ["routine"] + asked + recorded + rule] + eras
    }

    private var planning: [String?] {
        let flags: [String?] = [isMilestone, isDropped, isCostOpen, followsWork, isPerGuest].map { $0 ? "true" : nil }
        let numbers: [String?] = [minutesSpent == 0 ? nil : String(minutesSpent), lead.days.map { String($0) }]
        let words: [String?] = [title, priority?.rawValue, lead.cause?.rawValue, waitsFor.joined(separator: " ")]
        return flags + numbers + words
    }

    private mutating func readPlanning(_ row: inout Row) {
        isMilestone = row.flag()
        isDropped = row.flag()
        isCostOpen = row.flag()
        followsWork = row.flag()
        isPerGuest = row.flag()
        minutesSpent = row.number() ?? 0
        lead.days = row.number()
        title = row.text()
        priority = Urgency(rawValue: row.text())
        lead.cause = Lead.Cause(rawValue: row.text())
        waitsFor = row.words()
    }

    fileprivate init(_ row: inout Row) {
        self.init(id: row.text(), checklistID: row.text())
        doneOn = row.day()
        pushDay = row.day()
        time = row.optionalText()
        tags = row.text().split(separator: ",").map { String($0) }
        readPlanning(&row)
        dating = Dating(&row)
        isEvening = row.flag()
        isSomeday = row.flag()
        minutes = row.number()
        let currency = row.currency()
        price = row.amount(in: currency)
        quantity = row.exact() ?? .one
        categoryID = row.optionalText()
        for (id, isDone) in row.pairs() { steps[id] = isDone == "true" }
    }

    fileprivate mutating func readRoutine(_ row: inout Row) {
        var goal = Goal(row.text())
        let unit = row.optionalText()
        goal?.unit = unit
        routine = Routine(days: nil, goal: goal, weeklyQuota: row.number())
        let exceptions = RepeatExceptions(row.text()) ?? RepeatExceptions()
        let isAfterDone = row.flag()
        for day in row.numbers() { log.ticks[CivilDay(number: day)] = .done }
        for day in row.numbers() { log.ticks[CivilDay(number: day)] = .skipped }
        for (day, units) in zip(row.numbers(), row.words()) {
            log.amounts[CivilDay(number: day)] = Int64(units).map { Portion(units: $0) }
        }
        if let pattern = RepeatPattern(&row), let start = dating.day {
            let ticks = isAfterDone ? Schedule.Ticks(in: log) : nil
            routine?.days = Schedule(pattern, from: start, exceptions: exceptions, after: ticks)
        }
    }

    fileprivate mutating func readEra(_ row: inout Row) {
        guard let start = row.day(), let last = row.day(), let goal = Goal(row.text()) else { return }
        let exceptions = routine?.days?.exceptions ?? RepeatExceptions()
        routine?.formerEras.append(
            .init(pattern: RepeatPattern(&row), start: start, lastDay: last, goal: goal, exceptions: exceptions))
    }
}

extension RepeatPattern {
    fileprivate var cells: [String?] {
        let until: String? = if case .until(let day) = end { day.text } else { nil }
        let count: String? = if case .count(let count) = end { String(count) } else { nil }
        return [
            String(unit.rawValue), String(interval), cell(weekdays.map { $0.ordinal ?? 0 }),
            cell(weekdays.map { $0.weekday }), cell(monthDays), cell(months), cell(setPositions), String(weekStart),
            until, count,
        ]
    }

    fileprivate init?(_ row: inout Row) {
        guard let unit = row.number().flatMap({ Unit(rawValue: $0) }) else { return nil }
        self.init(unit, interval: row.number() ?? 1)
        weekdays = zip(row.numbers(), row.numbers()).map { NthWeekday(ordinal: $0 == 0 ? nil : $0, weekday: $1) }
        monthDays = row.numbers()
        months = row.numbers()
        setPositions = row.numbers()
        weekStart = row.number() ?? 0
        if let day = row.day() { end = .until(day) }
        if let count = row.number() { end = .count(count) }
    }
}

extension Dating {
    fileprivate var cells: [String?] { [day?.text, daysBeforeTarget.map { String($0) }] }

    fileprivate init(_ row: inout Row) { self.init(day: row.day(), daysBeforeTarget: row.number()) }
}

extension Amount {
    var cell: String { String(units) }
}

private func cell(_ numbers: [Int]) -> String? { numbers.map { String($0) }.joined(separator: " ") }
