/// An account's ledgers, on which the changes in its outbox are replayed, so that they are as the server's will be.
package struct Books: Sendable {
    package private(set) var ledgers: [String: Ledger] = [:]
    /// The projects with changes that the page does not show yet.
    package private(set) var affected: Set<String> = []
    /// The projects of which it cannot be told what the changes make of them.
    package private(set) var doubted: Set<String> = []
    /// The todos and expenses whose rows are no longer as the page has them.
    package private(set) var touched: Set<String> = []
    /// What was understood of the todos that were typed as one line, by their ids.
    package internal(set) var quickLines: [String: QuickLine] = [:]
    /// The amounts of the quotes that were sent with a currency, by their ids. A ledger holds none.
    package internal(set) var quotedAmounts: [String: Amount] = [:]

    package private(set) var settings = Settings()
    private(set) var page = Page()
    /// Each record's project, by the record's id.
    private var homes: [String: String] = [:]
    /// In the order in which a name after `#` is looked for.
    private var order: [String] = []
    /// Whether the change that is being replayed is one that the page does not show yet.
    private var isNews = false

    /// With these, a change that is not replayed alters no figure of a ledger.
    private static let bystanders: Set<String> = [
        "notes", "documents", "ideas", "tags", "journal", "notices", "receipts", "settings", "capture", "content",
        "completions", "invitations", "templates", "metrics", "comments", "links", "submissions",
    ]

    package init() {}

    /// From the rows of `opening`.
    package init(_ rows: [Row]) {
        guard var head = rows.first, head.text() == "account" else { return }
        settings = Settings(&head)
        for ledger in Ledger.all(in: rows) { keep(ledger) }
    }

    /// What a device needs before any project's own ledger. `heads` hold only the projects and their checklists.
    package static func opening(_ settings: Settings, heads: [Ledger]) -> [[String?]] {
        [["account"] + settings.cells] + heads.flatMap { $0.rows }
    }

    /// False until the account's opening has been read.
    package var isOpen: Bool { !settings.inboxID.isEmpty }

    /// It takes the place of the project's earlier one.
    package mutating func keep(_ sent: Ledger) {
        var ledger = sent
        // A later head of the same version vouches that nothing has changed since.
        if let head = ledgers[ledger.id], head.version == ledger.version {
            ledger.cursor = max(ledger.cursor, head.cursor)
        }
        if ledgers.updateValue(ledger, forKey: ledger.id) == nil { order.append(ledger.id) }
        var ids = [ledger.id] + ledger.peopleIDs + ledger.vendors.keys
        ids += ledger.lists.map { $0.id } + ledger.categories.map { $0.id }
        ids += ledger.expenses.map { $0.id } + ledger.todos.flatMap { [$0.id] + $0.steps.keys }
        for id in ids { homes[id] = ledger.id }
    }

    /// The ledger that has the record, or is that of the project.
    package func ledger(of id: String?) -> Ledger? { id.flatMap { homes[$0] }.flatMap { ledgers[$0] } }

    package mutating func replay(_ forms: [SentForm], over page: Page) {
        self.page = page
        let before = ledgers
        var cancelled: Set<String> = []
        for form in forms where !cancelled.contains(form.key) {
            if let undo = forms.first(where: { $0.undoes == form.key }), cancel(form, by: undo) {
                cancelled.insert(undo.key)
            } else {
                replay(form)
            }
        }
        for ledger in page.aged.compactMap({ ledgers[$0] }) {
            affected.insert(ledger.id)
            touched.formUnion(ledger.datedIDs)
        }
        for id in affected {
            let places = [before[id], ledgers[id]].map { $0.map { WorkOrder($0, today: page.today).places } ?? [:] }
            let isAged = page.aged.contains(id)
            touched.formUnion(places.flatMap { $0.keys }.filter { isAged || places[0][$0] != places[1][$0] })
        }
        // The page may show what somebody else has done since a ledger was read.
        for ledger in ledgers.values where !ledger.isWhole || reach(of: ledger, with: forms) < page.version {
            if affected.contains(ledger.id) { doubted.insert(ledger.id) }
        }
    }

    private mutating func replay(_ form: SentForm) {
        isNews = !form.isSeen(at: page.cursor)
        do throws(Unforeseeable) {
            try route(form)
        } catch {
            let known = form.mentions.compactMap { ledger(of: $0) }
            // A record that no ledger has may be in any project: in its trash, or in a ledger that is not here.
            for ledger in known.isEmpty ? Array(ledgers.values) : known {
                if isNewTo(ledger, form) { doubted.insert(ledger.id) }
                if isNews { affected.insert(ledger.id) }
            }
        }
    }

    /// A change and its Undo come to nothing, if no ledger has the one without the other.
    private mutating func cancel(_ form: SentForm, by undo: SentForm) -> Bool {
        var trial = self
        trial.affected = []
        trial.page.cursor = -1
        trial.replay(form)
        let concerned = trial.affected.compactMap { ledgers[$0] }
        guard concerned.allSatisfy({ isNewTo($0, form) == isNewTo($0, undo) }) else { return false }
        if form.isSeen(at: page.cursor) != undo.isSeen(at: page.cursor) {
            affected.formUnion(trial.affected)
            touched.formUnion(trial.touched)
        }
        return true
    }

    /// The cursor up to which a ledger and this device's own changes leave nothing out.
    private func reach(of ledger: Ledger, with forms: [SentForm]) -> Int64 {
        forms.reduce(ledger.cursor) { reached, form in
            (form.follows ?? .max) <= reached ? max(reached, form.cursor ?? 0) : reached
        }
    }

    /// The projects that can be named after `#`.
    package var destinations: [Ledger] { order.compactMap { ledgers[$0] }.filter { $0.isActive && $0.isEditable } }

    /// Of all projects, each name once.
    package var tagNames: [String] {
        var seen: Set<String> = []
        return order.flatMap { ledgers[$0]?.tags ?? [] }.filter { seen.insert($0.lowercased()).inserted }
    }

    /// What a line is read against when it is typed for that project or checklist, and the projects that it can name.
    package func quickLine(_ form: SentForm) -> (line: QuickLine, projectID: String) {
        let home = ledger(of: form.filled("projectID") ?? form.filled("checklistID") ?? settings.inboxID)
        let destinations = destinations
        var setting = QuickLine.Setting(
            today: form.day, firstWeekday: settings.firstWeekday, decimalMark: form.decimalMark,
            home: ("", home?.rates.home ?? settings.currency, home?.keepsOtherTime ?? true),
            projects: destinations.map { ($0.name, $0.rates.home, $0.keepsOtherTime) })
        setting.tags = tagNames
        setting.isMonthFirst = settings.isMonthFirst
        setting.now = form.minute.map { $0 < settings.dayEndHour * 60 ? $0 + 1_440 : $0 }
        let line = QuickLine(form.title, in: setting, ignoring: form.ignoredParts)
        return (line, line.project.map { destinations[$0].id } ?? home?.id ?? settings.inboxID)
    }

    /// Changes the ledger that has the record `id`, unless it shows the form already.
    /// `work` answers with the records that it has added or changed.
    mutating func edit(
        ledgerOf id: String?, by form: SentForm, _ work: (inout Ledger) throws(Unforeseeable) -> [String]
    ) throws(Unforeseeable) {
        var ledger = try ledger(of: id).known()
        if isNews { affected.insert(ledger.id) }
        guard isNewTo(ledger, form) else {
            if isNews { touched.formUnion(form.records + form.all("todoID")) }
            return
        }
        let ids = try work(&ledger)
        ledgers[ledger.id] = ledger
        for id in ids { homes[id] = ledger.id }
        if isNews { touched.formUnion(ids) }
    }

    private func isNewTo(_ ledger: Ledger, _ form: SentForm) -> Bool {
        !form.isSeen(at: ledger.isWhole ? ledger.cursor : page.cursor)
    }

    private mutating func route(_ form: SentForm) throws(Unforeseeable) {
        let kind = form.path.first ?? ""
        let id = form.path.dropFirst().first
        let verb = form.path.dropFirst(2).first
        switch (kind, id, verb) {
        case ("todos", "lines", _): try addTypedLines(form)
        case ("todos", "selection", nil): try updateSelection(form)
        case (_, "selection", "delete"): for id in form.all("ids") { try remove(id, form) }
        case ("todos", nil, _): try addTypedTodo(form)
        case ("todos", let id?, nil), ("today", _, let id?): try updateTodo(id, form)
        case ("todos", _, "day-notes"): break
        case ("todos", let id?, "days"), ("todos", let id?, "entries"), ("amounts", let id?, nil):
            try record(onDayOf: id, form)
        case ("subtasks", _, nil): try saveSteps(form)
        case ("checklists", let id?, "reset"): try resetList(id, form)
        case ("checklists", _, nil): try saveList(form)
        case ("expenses", _, nil), ("payments", _, nil): try saveExpense(form)
        case ("purchases", _, _): try addPurchase(form)
        case ("instalments", _, _): try addInstalments(form)
        case ("categories", _, nil): try saveCategory(form)
        case ("vendors", _, nil): try saveVendor(form)
        case ("guests", _, nil): try saveGuests(form)
        case ("guest-splits", let id?, nil): try splitGuest(id, form)
        case ("tables", _, nil): try saveTable(form)
        case ("payers", _, nil): try savePayers(form)
        case ("settlements", _, nil): try saveSettlement(form)
        case ("contributions", _, nil): try saveContribution(form)
        case ("quotes", _, nil): try saveQuote(form)
        case ("projects", nil, _): try addProject(form)
        case ("projects", let id?, nil): try updateProject(id, form)
        case ("projects", _, _), (_, _, "files"): break
        case ("submissions", _, nil) where form["fee"] != nil: throw Unforeseeable()
        case ("ideas", _, "todos"): throw Unforeseeable()
        case _ where Self.bystanders.contains(kind): break
        case ("imports", _, _), ("pushes", _, _): throw Unforeseeable()
        case (_, let id?, "delete"): try remove(id, form)
        default: throw Unforeseeable()
        }
    }

    private mutating func remove(_ id: String, _ form: SentForm) throws(Unforeseeable) {
        try edit(ledgerOf: id, by: form) { ledger in
            let covered = ledger.expenses.first { $0.id == id }?.todoID
            let holder = ledger.todos.firstIndex { $0.steps[id] != nil }
            if let holder { ledger.todos[holder].steps[id] = nil }
            let affected = [covered, holder.map { ledger.todos[$0].id }].compactMap { $0 }
            ledger.todos.removeAll { $0.id == id || $0.checklistID == id }
            ledger.lists.removeAll { $0.id == id }
            ledger.expenses.removeAll { $0.id == id }
            ledger.categories.removeAll { $0.id == id }
            ledger.vendors[id] = nil
            ledger.guestList.guests.removeAll { $0.id == id }
            ledger.guestList.tables.removeAll { $0.id == id }
            ledger.kitty.payers.removeAll { $0.id == id }
            ledger.kitty.settlements[id] = nil
            ledger.kitty.contributions[id] = nil
            return affected + ledger.followGuests()
        }
    }
}

extension SentForm {
    /// The record in its address, else the one that it makes.
    var subject: String { path.count > 1 && path[1] != "lines" ? path[1] : self["id"] ?? "" }
}
