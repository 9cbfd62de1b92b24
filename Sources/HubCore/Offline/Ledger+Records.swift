import HubRules

extension Ledger {
    /// With none of the project's records yet.
    package init(_ project: Project) {
        self.init(id: project.id.text, name: project.name.text, rates: project.rates.table)
        budget = project.budget?.amount
        target = project.targetDay?.civil
        bufferDays = project.bufferDays
        hoursPerWeek = project.hoursPerWeek?.portion
        wordGoal = project.writingGoal.words
        goalDay = project.writingGoal.deadline?.civil
        isGoalWeekdaysOnly = project.writingGoal.isWeekdaysOnly
        isActive = project.status == .active
    }
}

extension Books.Settings {
    package init(_ account: Account) {
        self.init()
        inboxID = account.inboxID.text
        currency = account.currency.unit
        firstWeekday = account.firstWeekday.index
        isMonthFirst = account.dateOrder == .monthFirst
        dayEndHour = account.dayEndHour
    }
}

extension Ledger.List {
    package init(_ checklist: Checklist) {
        self.init(id: checklist.id.text, countsInProgress: checklist.countsInProgress)
    }
}

extension Ledger.Category {
    package init(_ category: ExpenseCategory) {
        self.init(
            id: category.id.text, name: category.name.text, tint: category.color.rawValue,
            limit: category.limit?.amount)
    }
}

extension Ledger.Expense {
    package init(_ expense: HubCore.Expense) {
        self.init(id: expense.id.text, spending: expense.spending)
        dating = expense.dating
        categoryID = expense.categoryID?.text
        vendorID = expense.vendorID?.text
        todoID = expense.todoID?.text
        title = expense.title.text
        payerID = expense.payerID?.text
    }
}

extension Ledger.Todo {
    /// Without its steps, tags, pushes, log and what it waits for, which are stored beside it.
    package init(_ todo: HubCore.Todo) {
        self.init(id: todo.id.text, checklistID: todo.checklistID.text)
        title = todo.title.text
        priority = Urgency(rawValue: todo.priority.rawValue)
        isMilestone = todo.isMilestone
        doneOn = todo.doneOn?.civil
        isDropped = todo.isDropped
        isCostOpen = todo.isCostOpen
        minutesSpent = todo.minutesSpent
        lead = todo.lead
        followsWork = todo.habit?.follows != nil
        time = todo.dueTime?.text
        routine = todo.rule == nil ? nil : todo.routine
        dating = todo.dating
        isEvening = todo.isEvening
        isSomeday = todo.isSomeday
        minutes = todo.minutes
        price = todo.estimate?.amount
        quantity = todo.quantity.exact
        isPerGuest = todo.isPerGuest
        categoryID = todo.categoryID?.text
    }
}
