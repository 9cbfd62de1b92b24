import HubCore
import HubFront
import HubRules
import HubServices
import HubStore

extension ProjectTemplate.Group: JSONValue {}

private let entry = Representation<HabitEntry>(
    describing: "Entry", with: [Property("amount") { $0.amount ?? HabitAmount(Portion(count: $0.count)) }])

private let dayNote = Representation<DayNote>(describing: "DayNote")

private let completion = Representation<Completion>(describing: "Completion")

private let streak = Representation<Streak>(
    "Streak",
    [
        Property("current") { $0.current }, Property("best") { $0.best },
        Property("unit") { $0.isInWeeks ? "week" : "day" },
        Property("done") { $0.done }, Property("skipped") { $0.skipped }, Property("missed") { $0.missed },
        Property("kept") { $0.kept.percent }.noting("From 0 to 100, leaving skips out."),
    ])

private struct AgendaItem {
    let day: Day
    let isClosed: Bool
    let project: Project
    var type = "target"
    var id: String
    var title: Title
    var time: TimeOfDay?

    init(_ entry: AgendaEntry, on day: Day, isClosed: Bool) {
        self.day = day
        self.isClosed = isClosed
        project = entry.project
        id = entry.project.id.text
        title = entry.project.name
        switch entry.subject {
        case .todo(let todo):
            type = "todo"
            id = todo.id.text
            title = todo.title
            time = todo.dueTime
        case .payment(let expense):
            type = "expense"
            id = expense.id.text
            title = expense.title
        case .push(let push, let piece):
            type = "push"
            id = push.id.text
            title = piece
            time = push.time
        case .target: break
        }
    }
}

private let agendaItem = Representation<AgendaItem>(
    "AgendaItem",
    [
        Property("day") { $0.day }, Property("title") { $0.title },
        Property("type") { $0.type }.noting("`todo`, `expense`, `push` or `target`."),
        Property("id") { $0.id }, Property("projectID") { $0.project.id }, Property("time") { $0.time },
        Property("done") { $0.isClosed }.noting("Done or skipped on that day."),
    ])

private let journalEntry = Representation<JournalEntry>(describing: "JournalEntry")

private let template = Representation<ProjectTemplate>(
    "Template",
    [
        Property("key") { $0.key }, Property("group") { $0.group }, Property("name") { $0.details.name },
        Property("description") { $0.details.description?.text }, Property("daysToTarget") { $0.daysToTarget },
    ])

extension Parameter {
    fileprivate static let range = ["from", "to"].map { Parameter(name: $0, schema: .day, isRequired: true) }
}

extension Fields {
    fileprivate var range: ClosedRange<Day> { get throws { try Day.range(from: required("from"), to: required("to")) } }
}

extension Endpoint {
    static let days = habits + journal + [agenda, templates]

    private static let habits = [
        Endpoint(
            "PUT", "/todos/:todo/entries/:entry", "Log a count or an amount on a habit",
            input: entry.input(isNew: true),
            output: entry.schema
        ) {
            call, workspace in
            let todo = try workspace.find(call.id("todo") as Todo.ID).id
            return entry.json(
                try workspace.habits.setEntry(
                    call.id("entry"), of: todo, day: call.fields.required("day"),
                    amount: HabitAmount(ofEntry: call.fields)))
        },
        Endpoint("DELETE", "/todos/:todo/entries/:entry", "Remove an entry", output: nil) { call, workspace in
            try workspace.habits.removeEntry(call.id("entry"), of: call.id("todo"))
            return nil
        },
        Endpoint(
            "GET", "/todos/:todo/day-notes", "List the notes on a repeat's days", output: .page(of: dayNote.schema)
        ) {
            call, workspace in
            dayNote.page(try workspace.habits.notes(of: call.id("todo")), next: nil)
        },
        Endpoint(
            "PUT", "/todos/:todo/day-notes/:day", "Write a note on one of its days", input: dayNote.input(isNew: false),
            output: dayNote.schema
        ) { call, workspace in
            let todo = try workspace.find(call.id("todo") as Todo.ID).id
            return dayNote.json(
                try workspace.habits.setNote(
                    call.fields.text("text").required("text"), of: todo, on: call.parameter("day")))
        },
        Endpoint(
            "GET", "/todos/:todo/completions", "List the days done or skipped", input: .query(Parameter.range),
            output: .page(of: completion.schema)
        ) { call, workspace in
            completion.page(
                try workspace.repeats.completions(
                    of: workspace.find(call.id("todo") as Todo.ID).id, in: call.fields.range), next: nil)
        },
        Endpoint(
            "GET", "/todos/:todo/streak", "Read a repeat's streak",
            input: .query([Parameter(name: "on", schema: .day)]),
            output: streak.schema
        ) { call, workspace in
            streak.json(
                try workspace.habits.streak(
                    of: workspace.find(call.id("todo")), on: call.fields.value("on") ?? workspace.today))
        },
    ]

    private static let agenda = Endpoint(
        "GET", "/agenda", "List what falls on each day", input: .query(Parameter.range + [.project, .limit, .cursor]),
        output: .page(of: agendaItem.schema)
    ) { call, workspace in
        let project = try call.fields.value("project").map { try workspace.find($0 as Project.ID).id }
        let entries = try workspace.calendar.agenda(in: call.fields.range).filter {
            project == nil || $0.project.id == project
        }
        // A month of daily repeats is many items, so this list comes whole unless a limit is asked for.
        let start = try call.fields.cursor ?? 0
        let limit = try call.fields.values["limit"] == nil ? 10_000 : call.fields.limit
        let items = entries.flatMap { entry in entry.days.map { AgendaItem(entry, on: $0.day, isClosed: $0.isClosed) } }
            .sorted { ($0.day, $0.time?.text ?? "24") < ($1.day, $1.time?.text ?? "24") }.dropFirst(start)
        return agendaItem.page(Array(items.prefix(limit)), next: items.count > limit ? start + limit : nil)
    }

    private static let journal = [
        Endpoint(
            "GET", "/journal", "List my entries, newest first", input: .query(Parameter.range),
            output: .page(of: journalEntry.schema)
        ) { call, workspace in
            let range = try call.fields.range
            return journalEntry.page(
                try workspace.journal.entries(through: range.upperBound, limit: range.count).filter {
                    range.contains($0.day)
                },
                next: nil)
        },
        Endpoint("GET", "/journal/:day", "Read a day's entry", output: journalEntry.schema) { call, workspace in
            journalEntry.json(try workspace.journal.entry(on: call.parameter("day")).orMissing())
        },
        Endpoint(
            "PATCH", "/journal/:day", "Write or change a day's entry", input: journalEntry.input(isNew: false),
            output: journalEntry.schema
        ) { call, workspace in
            journalEntry.json(try workspace.journal.write(on: call.parameter("day"), call.edit()))
        },
        Endpoint("DELETE", "/journal/:day", "Move it to the trash", output: nil) { call, workspace in
            try workspace.delete(workspace.journal.entry(on: call.parameter("day")).orMissing().id)
            return nil
        },
    ]

    private static let templates = Endpoint(
        "GET", "/templates", "List the templates, in the account's language", output: .page(of: template.schema)
    ) { _, workspace in
        template.page(try ProjectTemplate.all(in: workspace.account.language), next: nil)
    }
}
