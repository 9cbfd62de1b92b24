import HubCore
import HubRules
import HubSQL

extension Guest: DescribedRecord {
    public static let recordKind = RecordKind.guest
}

extension GuestTable: DescribedRecord, UniquelyNamed {
    public static let recordKind = RecordKind.guestTable

    var siblings: SQL { "project_id = \(projectID)" }
}

extension GuestOperations {
    @discardableResult
    public func add(_ id: Guest.ID = .init(), _ changes: FieldChanges<Guest>) throws -> Guest {
        var guest = Guest(id: id, projectID: try workspace.project(toHold: changes).id)
        changes.apply(to: &guest)
        return try repricing(after: workspace.insert(guest))
    }

    /// Each line is a name, which may end in a head count. They take `ids` in turn, as far as those go.
    package func add(lines: [String], ids: [Guest.ID], to projectID: Project.ID) throws {
        let project = try workspace.container(projectID, field: "projectID")
        for (index, line) in lines.filter({ !$0.isBlank }).map(GuestLine.init).enumerated() {
            let name = try Refusal.naming("name") { try Title.lines(in: line.name).first.required("name") }
            var guest = Guest(id: index < ids.count ? ids[index] : .init(), projectID: project.id, name: name)
            guest.count = line.count
            try workspace.insert(guest)
        }
        try reprice(in: project.id)
    }

    @discardableResult
    public func update(_ id: Guest.ID, _ changes: FieldChanges<Guest>) throws -> Guest {
        var guest = try workspace.editable(id)
        try workspace.requireSameProject(changes[\.projectID], as: guest.projectID)
        changes.apply(to: &guest)
        return try repricing(after: workspace.save(guest))
    }

    /// Gives each reply a row of its own. The first keeps the id.
    @discardableResult
    public func split(_ id: Guest.ID, _ split: GuestSplit) throws -> [Guest] {
        let whole = try workspace.editable(id)
        guard let parts = GuestList.Guest(whole).parts(answering: split.answers) else {
            throw Refusal(
                .moreThanInvited(whole.count),
                field: GuestList.Reply.allCases.first { split.answers[$0] != nil }?.rawValue)
        }
        let rows = try parts.enumerated().map { index, part in
            var guest = whole
            guest.id = index == 0 ? id : split.ids[part.reply] ?? .init()
            guest.reply = try Guest.Reply(part.reply.rawValue)
            guest.count = part.count
            return try index == 0 ? workspace.save(guest) : workspace.insert(guest)
        }
        try reprice(in: whole.projectID)
        return rows
    }

    @discardableResult
    public func addTable(_ id: GuestTable.ID = .init(), _ changes: FieldChanges<GuestTable>) throws -> GuestTable {
        var table = GuestTable(id: id, projectID: try workspace.project(toHold: changes).id)
        changes.apply(to: &table)
        return try workspace.insert(workspace.uniquelyNamed(table))
    }

    @discardableResult
    public func updateTable(_ id: GuestTable.ID, _ changes: FieldChanges<GuestTable>) throws -> GuestTable {
        let stored = try workspace.editable(id)
        try workspace.requireSameProject(changes[\.projectID], as: stored.projectID)
        var table = stored
        changes.apply(to: &table)
        guard table.name != stored.name else { return try workspace.save(table) }
        table = try workspace.save(workspace.uniquelyNamed(table))
        for guest: Guest in try workspace.records(in: table.projectID) where guest.table?.key == stored.name.key {
            try workspace.update(RecordKey(guest.id), ["table_name": table.name])
        }
        return table
    }

    package func list(in project: Project.ID) throws -> GuestList {
        try workspace.require(.view, in: project)
        var list = GuestList()
        list.guests = try workspace.records(in: project).map(GuestList.Guest.init)
        list.tables = try workspace.records(in: project).map { (table: GuestTable) in
            GuestList.Table(id: table.id.text, name: table.name.text, seats: table.seats)
        }
        return list
    }

    /// As much of a ledger as the guests' page needs.
    package func ledger(of project: Project) throws -> Ledger {
        var ledger = Ledger(project)
        ledger.guestList = try list(in: project.id)
        guard workspace.seesMoney(in: project.id) else { return ledger }
        ledger.expenses = try costsPerGuest(in: project.id).map(Ledger.Expense.init)
        ledger.todos = try costsPerGuest(in: project.id).map(Ledger.Todo.init)
        return ledger
    }

    func expected(in project: Project.ID) throws -> Quantity {
        let count: Int? = try sql.value(
            "SELECT sum(count) FROM guests WHERE project_id = \(project) AND deleted_at IS NULL AND rsvp != 'no'")
        return Quantity(exact: FixedPoint(guests: count ?? 0))
    }

    /// Gives each cost per guest that is not paid its quantity.
    func reprice(in project: Project.ID) throws {
        try workspace.seeingAllMoney {
            for var expense: Expense in try costsPerGuest(in: project) where expense.spending.followsGuests {
                try expense.follow(guests: expected(in: project))
                try workspace.save(expense)
            }
            for var todo: Todo in try costsPerGuest(in: project) where !todo.isDone || todo.isCostOpen {
                todo.quantity = try expected(in: project)
                try workspace.save(todo)
            }
        }
    }

    private func repricing(after guest: Guest) throws -> Guest {
        try reprice(in: guest.projectID)
        return guest
    }

    private func costsPerGuest<Kind: Record>(in project: Project.ID) throws -> [Kind] {
        try sql.all(
            "SELECT * FROM \(Kind.recordKind.table) WHERE project_id = \(project) AND is_per_guest AND +deleted_at IS NULL"
        )
    }
}
