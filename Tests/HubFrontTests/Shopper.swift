import HubCore
import HubRules
import TestSupport

/// Makes the forms of somebody who plans, buys and changes her mind in two projects.
struct Shopper {
    struct Form {
        let key = newID()
        var undoes: String?
        let address: String
        var record = ""
        var fields: [(name: String, value: String)] = []
    }

    let projects = [newID(), newID()]
    /// By kind, each with its project.
    private(set) var records: [String: [(id: String, project: String)]] = [:]
    private var random: Seeded
    private let today: Day

    init(seed: Int, today: Day) {
        random = Seeded(seed)
        self.today = today
    }

    mutating func opening() -> [Form] {
        projects.enumerated().flatMap { index, id in
            let list = Self.newID()
            records["checklists", default: []].append((list, id))
            let fields = [
                ("id", id), ("checklistID", list), ("name", "Room\(index)"), ("currency", index == 0 ? "EUR" : "JPY"),
                ("budget", "3000"), ("targetDay", day()), ("hoursPerWeek", "0.5"),
            ]
            let habit = [("habit", "true"), ("dailyTarget", String(index + 1)), ("dueDay", (today + -9).text)]
            return [
                Form(address: "/projects", record: id, fields: fields), create("todos", in: id, habit, as: "habits"),
            ]
        }
    }

    mutating func next() -> Form {
        let project = random.pick(projects)
        let (todo, expense) = (pick("todos", in: project), pick("expenses", in: project))
        let category = ("categoryID", pick("categories", in: project) ?? "")
        let status = ("status", random.pick(["paid", "pending", "planned"]))
        let currency = ("currency", random.pick(["EUR", "EUR", "JPY", "USD"]))
        switch (random.number(0...40), todo, expense) {
        case (0, _, _): return create("categories", in: project, [("limit", amount()), ("color", "teal")])
        case (1, _, _): return create("checklists", in: project, [])
        case (2...3, _, _):
            let vendor = ("vendor", random.pick(["", "Smith", "smith", "Jones"]))
            return create(
                "expenses", in: project, [("amount", amount()), status, currency, category, ("day", day()), vendor])
        case (4, _, _):
            return create(
                "expenses", in: project,
                [("unitPrice", amount()), ("quantity", quantity()), ("todoID", todo ?? ""), ("refund", flag())])
        case (5, let todo?, _): return update("todos", todo, [("done", flag())])
        case (6, let todo?, _):
            return update("todos", todo, [("estimate", amount()), ("quantity", quantity()), category])
        case (7...8, let todo?, _):
            return create(
                "purchases", in: project, [("todoID", todo), ("quantity", quantity()), ("unitPrice", amount())],
                as: "expenses")
        case (9, let todo?, _):
            let list = random.pick(records["checklists", default: []])
            records["todos"] = records["todos"]?.map { $0.id == todo ? (todo, list.project) : $0 }
            return update("todos", todo, [("checklistID", list.id)])
        case (10, _, let expense?): return update("expenses", expense, [("amount", amount()), status])
        case (11, _, let expense?): return update("payments", expense, [("paidOn", day())])
        case (12, _, _):
            let kind = random.pick(["todos", "expenses", "categories"])
            guard let id = pick(kind, in: project) else { return next() }
            records[kind]?.removeAll { $0.id == id }
            return Form(address: "/\(kind)/\(id)/delete", record: id)
        case (13, _, _):
            return update(
                "projects", project, [random.pick([("budget", amount()), ("targetDay", day()), ("rates.USD", "0.91")])])
        case (14, _, _):
            return update("checklists", pick("checklists", in: project) ?? "", [("countsInProgress", flag())])
        case (15, _, _):
            let state = random.pick(["done", "skipped", "open"])
            let change = random.pick([("days", "state", state), ("entries", "count", random.pick(["1", "1", "-1"]))])
            let habit = pick("habits", in: project) ?? ""
            let fields = [("occurrence", (today + -random.number(0...4)).text), (change.1, change.2)]
            return Form(address: "/todos/\(habit)/\(change.0)", record: habit, fields: fields)
        case (16, let todo?, _): return create("subtasks", in: project, [("todoID", todo)])
        case (17, _, _):
            let days = [("count", "2"), ("day1", day()), ("daysBeforeTarget2", "10")]
            return create("instalments", in: project, [("amount", amount()), category] + days, as: "expenses")
        case (18, _, _):
            let line =
                "Seal \(random.pick(["saturday", "tomorrow 5pm", "!high", "tonight 2h", "@errands", "someday", ""])) ~\(amount()) #Room\(projects.firstIndex(of: project) ?? 0)"
            var form = create("todos", in: project, [("quickAdd", "true")])
            form.fields = form.fields.filter { !["title", "projectID"].contains($0.name) } + [("title", line)]
            return form
        case (19, let todo?, _):
            return update(
                "todos", todo,
                [
                    random.pick([
                        ("dueDay", day()), ("daysBeforeTarget", "3"), ("dueDay", ""), ("someday", flag()),
                        ("evening", flag()), ("minutes", "45"),
                    ])
                ])
        case (20...21, let todo?, _):
            let when = ("when", random.pick(When.Name.allCases.map(\.rawValue) + [day()]))
            let tags = (random.pick(["tags", "addTags"]), random.pick(["errands", "Errands, calls", "calls"]))
            return Form(
                address: "/todos/selection", record: todo, fields: [("ids", todo), random.pick([when, when, tags])])
        case (22, _, _):
            let habit = pick("habits", in: project) ?? ""
            let fields = [("amount", random.pick(["0.5", "2.5"]))]
            return Form(address: "/amounts/\(habit)", record: habit, fields: fields)
        case (23, _, _):
            return update(
                "todos", pick("habits", in: project) ?? "", [random.pick([("pauseDays", "7"), ("pausedUntil", "")])])
        case (24...25, let todo?, _):
            let plans = [
                ("dropped", flag()), ("leadDays", "9"), ("minutes", "600"), ("focusMinutes", "25"), ("priority", "low"),
            ]
            return update("todos", todo, [random.pick(plans)])
        case (26, let todo?, _):
            // A new one closes no circle.
            return create("todos", in: project, [("waitsFor", todo), ("dueDay", day()), ("minutes", "240")])
        case (27, let todo?, _):
            return update("todos", todo, [("dueDay", day()), ("moveDependents", "true")])
        case (28, let todo?, _):
            return create(
                "expenses", in: project, [("amount", amount()), status, ("todoID", todo), ("partPayment", "true")])
        case (31...40, _, _): return peopleForm(in: project)
        default:
            return create(
                "todos", in: project, [("estimate", amount()), ("quantity", quantity()), ("dueDay", day()), category])
        }
    }

    private mutating func peopleForm(in project: String) -> Form {
        let (guest, payer, other) = (
            pick("guests", in: project), pick("payers", in: project), pick("payers", in: project)
        )
        let reply = ("rsvp", random.pick(GuestList.Reply.allCases).rawValue)
        let group = (random.pick(["household", "meal", "table"]), random.pick(["One", "one ", "Two"]))
        switch (random.number(0...11), guest, payer) {
        case (0...1, _, _): return create("payers", in: project, [])
        case (2, let guest?, _):
            return Form(address: "/guests/selection", record: guest, fields: [("ids", guest), reply, group])
        case (3, let guest?, _):
            return update(
                "guest-splits", guest,
                [
                    ("no", "1"), ("noID", Self.newID()), ("yesID", Self.newID()), ("maybeID", Self.newID()),
                    ("waitingID", Self.newID()),
                ])
        case (4, _, _):
            return create(
                "expenses", in: project, [("unitPrice", amount()), ("perGuest", "true"), ("status", "planned")])
        case (5, _, _): return create("todos", in: project, [("estimate", amount()), ("perGuest", "true")])
        case (6...7, _, let payer?):
            let shares = ("shares", random.pick(["", "\(payer)=2", "\(payer)=1;\(other ?? payer)=0.5"]))
            return create("expenses", in: project, [("amount", amount()), ("payerID", payer), shares])
        case (8, _, let payer?) where payer != other:
            return create("settlements", in: project, [("fromID", payer), ("toID", other ?? ""), ("amount", amount())])
        case (9, _, _):
            return create(
                "contributions", in: project,
                [("amount", amount()), ("status", random.pick(["promised", "received"]))])
        default: return create("guests", in: project, [("count", String(random.number(1...6))), reply, group])
        }
    }

    private mutating func create(
        _ path: String, in project: String, _ fields: [(String, String)], as kind: String? = nil
    ) -> Form {
        let id = Self.newID()
        records[kind ?? path, default: []].append((id, project))
        let name = (
            ["categories", "guests", "payers"].contains(path) ? "name" : "title", "Thing \(random.number(0...999_999))"
        )
        let place = path == "subtasks" ? [] : [("projectID", project)]
        return Form(
            address: "/\(path)", record: id, fields: [("id", id), name] + place + fields.filter { !$0.1.isEmpty })
    }

    private func update(_ path: String, _ id: String, _ fields: [(String, String)]) -> Form {
        Form(address: "/\(path)/\(id)", record: id, fields: fields)
    }

    private mutating func pick(_ kind: String, in project: String) -> String? {
        let own = records[kind, default: []].filter { $0.project == project }
        return own.isEmpty ? nil : random.pick(own).id
    }

    private mutating func amount() -> String {
        random.pick(["\(random.number(1...900))", "\(random.number(1...40))+7", "1,200"])
    }
    private mutating func quantity() -> String { random.pick(["1", "2", "3.5", "14"]) }
    private mutating func flag() -> String { random.pick(["true", "false"]) }
    private mutating func day() -> String { (today + random.number(-40...70)).text }

    private static func newID() -> String { Todo.ID().text }
}
