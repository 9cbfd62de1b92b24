extension Books {
    /// A new expense, an edit or a payment.
    mutating func saveExpense(_ sent: SentForm) throws(Unforeseeable) {
        var form = sent
        if form.path[0] == "payments" {
            form["status"] = PaymentState.paid.rawValue
            form["day"] = form.filled("paidOn") ?? form.day.text
        }
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger throws(Unforeseeable) in
            let old = form.path.count > 1 ? try ledger.expenses.first { $0.id == id }.known() : nil
            let (expense, affected) = try ledger.expense(old, after: form)
            ledger.store(expense)
            return affected
        }
    }

    /// The todo is done if that was all of it, and otherwise stays open for the rest.
    mutating func addPurchase(_ sent: SentForm) throws(Unforeseeable) {
        let todoID = try sent.filled("todoID").known()
        try edit(ledgerOf: todoID, by: sent) { ledger throws(Unforeseeable) in
            let index = try ledger.index(ofTodo: todoID)
            var todo = ledger.todos[index]
            ledger.expenses.removeAll { $0.id == sent.subject }
            let (expense, affected) = try ledger.expense(nil, after: ledger.purchase(sent, of: todo))
            ledger.store(expense)
            if todo.routine?.days == nil, !expense.spending.isPart {
                todo.setDone(ledger.coverage(of: todo).left == nil, on: sent.day, in: ledger)
                ledger.todos[index] = todo
            }
            return affected
        }
    }

    /// What the form's todo is thought to cost, if the form's amount is so far under it that it may be a part payment.
    package func estimate(wellAbove form: SentForm) -> Amount? {
        guard let todoID = form.filled("todoID"), var ledger = ledger(of: todoID),
            let todo = ledger.todos.first(where: { $0.id == todoID })
        else { return nil }
        ledger.expenses.removeAll { form.records.contains($0.id) }
        guard let spending = try? ledger.expense(nil, after: form).0.spending, !spending.amount.isNegative,
            let rest = ledger.coverage(of: todo).uncovered.flatMap({ ledger.rates.inHome($0) }),
            let paid = spending.inHome(ledger.rates)
        else { return nil }
        let named = spending.quantity.flatMap { try? todo.price?.times($0) }.flatMap { ledger.rates.inHome($0) }
        let expected = named.flatMap { $0.units < rest.units ? $0 : nil } ?? rest
        return paid.units * 4 < expected.units * 3 ? expected : nil
    }

    mutating func addInstalments(_ sent: SentForm) throws(Unforeseeable) {
        let count = try (sent.integer("count", in: PaymentPlan.counts) ?? nil) ?? PaymentPlan.counts.lowerBound
        let parts = try (1...count).map { number throws(Unforeseeable) in
            let dating = try Dating(
                day: sent.day("day\(number)") ?? nil,
                daysBeforeTarget: sent.integer("daysBeforeTarget\(number)", in: Dating.offsets) ?? nil)
            return (share: sent.filled("share\(number)"), dating: dating)
        }
        let split = PaymentPlan.Split(rawValue: sent["split"] ?? "") ?? .equal
        let plan = PaymentPlan(split: split, parts: parts, notation: sent.notation)
        try edit(ledgerOf: sent.filled("projectID"), by: sent) { ledger throws(Unforeseeable) in
            var form = sent
            form["status"] = form["status"] ?? PaymentState.pending.rawValue
            let replaced = ledger.expenses.first { $0.id == form["replaces"] }
            var (whole, affected) = try ledger.expense(nil, after: form)
            whole.spending.quantity = whole.spending.quantity ?? replaced?.spending.quantity
            whole.spending.isPart = form.flag("partPayment") ?? replaced?.spending.isPart ?? false
            whole.payerID = replaced?.payerID
            whole.shares = replaced?.shares ?? Shares()
            ledger.expenses.removeAll { $0.id == replaced?.id }
            let payments = try (try? plan.payments(of: whole.spending, target: ledger.target)).known()
            for (index, (spending, dating)) in payments.enumerated() {
                var part = whole
                part.id = index == 0 ? whole.id : "\(whole.id) \(index)"
                part.spending = spending
                part.dating = dating
                ledger.store(part)
            }
            if let todoID = replaced?.todoID { affected.append(todoID) }
            return affected
        }
    }

    mutating func saveCategory(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger throws(Unforeseeable) in
            let place = ledger.categories.firstIndex { $0.id == id }
            var category =
                place.map { ledger.categories.remove(at: $0) }
                ?? Ledger.Category(id: id, name: "", tint: Ledger.Category.tintOfNew)
            category.name = form.filled("name")?.trimmed { $0.isWhitespace } ?? category.name
            category.tint = form.filled("color") ?? category.tint
            category.limit = try form.nonNegativeAmount("limit", in: ledger.rates.home) ?? category.limit
            ledger.categories.insert(category, at: place ?? ledger.categories.count)
            return [id]
        }
    }

    mutating func saveVendor(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger in
            if let name = form.filled("name") { ledger.vendors[id] = name.trimmed { $0.isWhitespace } }
            return [id]
        }
    }
}

extension Ledger.Category {
    /// Until the server has chosen one.
    static let tintOfNew = "slate"
}

extension Ledger {
    fileprivate mutating func store(_ expense: Expense) {
        expenses = expenses.filter { $0.id != expense.id } + [expense]
    }

    /// A purchase is of all that is left, at the todo's price, unless its form says otherwise.
    fileprivate func purchase(_ sent: SentForm, of todo: Todo) -> SentForm {
        let local = { (text: String) in String(text.map { $0 == "." ? sent.decimalMark : $0 }) }
        let coverage = coverage(of: todo)
        var form = sent
        form["quantity"] = form.filled("quantity") ?? local((coverage.left ?? todo.quantity).text)
        if form["amount"] == nil, form["unitPrice"] == nil, coverage.hasPartPayments, let rest = coverage.uncovered {
            form["amount"] = local(rest.text())
            form["currency"] = rest.currency.code
        }
        form["currency"] = form["currency"] ?? todo.price?.currency.code
        if form["amount"] == nil { form["unitPrice"] = form["unitPrice"] ?? todo.price.map { local($0.text()) } }
        return form
    }

    /// The expense as the form leaves it, and the records whose figures that changes. It may give the project a rate.
    fileprivate mutating func expense(_ old: Expense?, after form: SentForm) throws(Unforeseeable) -> (
        Expense, [String]
    ) {
        var expense = old ?? Expense(id: form.subject, spending: Spending(amount: rates.zero))
        var edit = try Spending.Edit(form)
        if old == nil {
            edit.state = edit.state ?? .paid
            edit.amount = .some(edit.amount ?? nil)
        }
        let ratesBefore = rates
        try (try? expense.spending.apply(edit, rates: &rates, guests: FixedPoint(guests: guestList.expected))).known()
        let repriced = rates == ratesBefore ? [] : freezeWaitingPayments()
        expense.dating.set(
            day: try form.day("day"), offset: try form.integer("daysBeforeTarget", in: Dating.offsets), target: target)
        if edit.state == .paid { expense.dating.day = expense.dating.day ?? form.day }
        if let name = form.clearable("vendor") { expense.vendorID = name.map { vendor(named: $0) } }
        expense.categoryID = form.clearable("categoryID") ?? expense.categoryID
        expense.todoID = form.clearable("todoID") ?? expense.todoID
        expense.title = (form.line("title") ?? nil) ?? expense.title
        expense.payerID = form.clearable("payerID") ?? expense.payerID
        if let typed = form["shares"] { expense.shares = try (try? Shares(typed, notation: form.notation)).known() }
        let quoteID = form.filled("quoteID")
        if let quoteID { quotes[quoteID] = true }
        if let todoID = expense.todoID, todoID != old?.todoID {
            // One that is in the trash comes back, with values that are not here.
            let todo = todos[try index(ofTodo: todoID)]
            if form["categoryID"] == nil { expense.categoryID = expense.categoryID ?? todo.categoryID }
        }
        return (expense, repriced + [expense.id, expense.todoID, old?.todoID, quoteID].compactMap { $0 })
    }

    /// One that the server has yet to make goes by its name.
    private mutating func vendor(named typed: String) -> String {
        let name = typed.trimmed { $0.isWhitespace }
        if let known = vendors.first(where: { $0.value.lowercased() == name.lowercased() }) { return known.key }
        vendors[name] = name
        return name
    }
}

extension Spending.Edit {
    fileprivate init(_ form: SentForm) throws(Unforeseeable) {
        self.init()
        amount = form.amount("amount")
        unitPrice = form.amount("unitPrice")
        quantity = try form.measure(.quantity, "quantity")
        currency = try form.currency("currency")
        isRefund = form.flag("refund")
        isPart = form.flag("partPayment")
        isPerGuest = form.flag("perGuest")
        state = try form.read("status") { PaymentState(rawValue: $0) } ?? nil
        rate = try form.measure(.rate, "rate") ?? nil
        charged = form.amount("charged") ?? nil
    }
}
