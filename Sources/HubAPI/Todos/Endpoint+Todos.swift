import HubCore
import HubFront
import HubRules
import HubStore

private let checklist = Representation<Checklist>(describing: "Checklist", with: [.placement])

private let subtask = Representation<Subtask>(describing: "Subtask", with: [.placement])

extension Subtask: JSONValue {
    package static var schema: Schema { subtask.schema }
    package var json: JSON { subtask.json(self) }
}

struct Price: JSONValue {
    let money: Money

    static let schema = Schema.object([
        Parameter(name: "amount", schema: .amount, isRequired: true), Parameter(name: "currency", schema: .currency),
    ])

    var json: JSON { ["amount": money.json, "currency": money.currency.json] }
}

private let subtaskInput = Schema.either(
    .title,
    .object([
        Parameter(name: "id", schema: .id), Parameter(name: "title", schema: .title),
        Parameter(name: "done", schema: .boolean),
    ]))

/// A todo with the zone in which its time is meant.
@dynamicMemberLookup
private struct ZonedTodo {
    let detail: TodoDetail
    let zone: ZoneName
    let pushes: [ContentPush]

    init(_ workspace: Workspace, _ todo: Todo) throws {
        detail = try workspace.todos.detail(of: todo)
        zone = try workspace.projects.timeZone(of: todo)
        pushes = try todo.format == nil ? [] : workspace.content.pushes(of: todo.id)
    }

    subscript<Value>(dynamicMember path: KeyPath<TodoDetail, Value>) -> Value { detail[keyPath: path] }
}

private let todo = Representation<ZonedTodo>(
    "Todo", describing: \.detail.todo,
    with: [
        Property("dueAt", .readOnly) { zoned in
            zoned.todo.dueTime.flatMap { zoned.detail.dueDay?.instant(at: $0, in: zoned.zone.zone) }
        }
        .noting("The day and time, in the project's zone."),
        Property("estimate") { $0.todo.estimate.map(Price.init) }.noting("The price of one.").accepting(Price?.schema),
        Property("quantity") { $0.todo.quantity },
        Property("noteIDs", .readOnly) { $0.linkedNotes.map(\.key.id) },
        Property("quantityLeft", .readOnly) { $0.cost.map(\.left) ?? $0.todo.quantity }
            .noting("What no expense covers. Null if none is left."),
        Property("actual", .readOnly) { $0.cost?.actual }.noting("The sum of its expenses, in the project's currency."),
        Property("done") { $0.isDone }.noting("For a repeat, it is about `occurrenceDay`."),
        Property("repeatUnderstood", .readOnly) { $0.todo.rule.map { $0.recurrence != nil } }
            .noting("False for a rule that is kept but not expanded."),
        Property("occurrenceDay", .readOnly) { $0.occurrence?.day }.noting(
            "The day of a repeat that is due, or was ticked today."),
        Property("ended", .readOnly) { $0.hasEnded },
        Property("habit") { $0.todo.habit != nil },
        Property("remindMinutesBefore") { $0.reminder?.minutesBefore },
        Property("silent") { $0.isSilent },
        Property("tags") { $0.tags }.noting("Their names. One that the project lacks is made."),
        .input(
            "when",
            Schema.string.noting(
                "`today`, `evening`, `tomorrow`, `weekend`, `nextWeek`, `someday`, `none` or a day. Of a repeat it moves one day alone."
            )),
        .input(
            "occurrence",
            Schema.day.noting("The day of a repeat that `when` or `done` is about, if not the one that is due.")),
        Property("waitsFor") { $0.waitsFor }.noting("Todos of its project. A circle is refused."),
        Property("latestDay", .readOnly) { $0.latestDay }.noting(
            "The last day on which it holds up nothing that follows."),
        .input("moveDependents", Schema.boolean.noting("With a new day, the open todos that wait for it move as far.")),
        .input(
            "focusMinutes",
            Schema.integer(in: QuickLine.lengths).noting("Adds to `minutesSpent`, and to today's focus.")),
        Property("costOpen") { $0.todo.isCostOpen && $0.cost?.uncovered != nil }
            .noting("Its estimate counts although it is done, until an expense covers it."),
        Property("nextDay", .readOnly) { $0.nextDay }.noting("The next day of a repeat after done."),
        Property("hiddenFromCalendar") { $0.isHiddenFromCalendar },
        Property("platforms") { $0.pushes.map(\.platform) }.noting("A piece has one push for each."),
        pushRepresentation.list(named: "pushes") { $0.pushes },
        .placement,
        Property("subtasks") { $0.subtasks }
            .accepting(
                Schema.array(of: subtaskInput).noting("The whole list. Those that it leaves out go to the trash.")),
    ])

extension Endpoint {
    static let todos: [Endpoint] = [
        checklist.endpoints(
            at: "/checklists", detail: { _, record in record },
            add: { workspace, id, edit in try workspace.todos.addChecklist(id, edit) },
            update: { workspace, id, edit in try workspace.todos.updateChecklist(id, edit) }),
        todo.endpoints(
            at: "/todos", detail: ZonedTodo.init, add: { workspace, id, edit in try workspace.todos.add(id, edit) },
            update: { workspace, id, edit in try workspace.todos.update(id, edit) }),
        subtask.endpoints(
            at: "/subtasks", detail: { _, record in record },
            add: { workspace, id, edit in try workspace.todos.addSubtask(id, edit) },
            update: { workspace, id, edit in try workspace.todos.updateSubtask(id, edit) }),
        completions, today, [reset, quickAdd, fromIdea, picture],
    ].flatMap { $0 }

    private static let today = [
        Endpoint(
            "GET", "/today", "List today's open todos in my order, and those that are overdue",
            output: .object(
                ["overdue", "first", "then", "evening"].map {
                    Parameter(name: $0, schema: .array(of: todo.schema), isRequired: true)
                })
        ) { _, workspace in
            let day = try workspace.days.whole(limit: Limit.itemCount)
            let lists =
                DayPlan.Section.allCases.map { ($0.rawValue, day.sections[$0] ?? []) } + [("overdue", day.overdue)]
            return .object(
                try Dictionary(uniqueKeysWithValues: lists).mapValues { placed in
                    .array(try placed.map { todo.json(try ZonedTodo(workspace, $0.detail.todo)) })
                })
        },
        Endpoint(
            "PUT", "/today/:todo", "Give one of today's todos its place in my order",
            input: .body([
                Parameter(name: "first", schema: .boolean), Parameter(name: "before", schema: .placement),
            ]), output: nil
        ) { call, workspace in
            let found: Todo = try workspace.find(call.id("todo"))
            let isFirst = try call.fields.flag("first") == true
            let section: DayPlan.Section = found.isEvening(on: workspace.today) ? .evening : isFirst ? .first : .then
            try workspace.days.put(found.id, in: section, call.fields.value("before"))
            return nil
        },
    ]

    private static let fromIdea = Endpoint(
        "POST", "/ideas/:idea/todos", "Make a todo that keeps its link and picture",
        input: .body(todo.fields(isNew: true).map { Parameter(name: $0.name, schema: $0.schema) }), output: todo.schema,
        status: 201
    ) { call, workspace in
        todo.json(try ZonedTodo(workspace, workspace.ideas.addTodo(call.newID(), from: call.id("idea"), call.edit())))
    }

    private static let picture = Endpoint(
        method: "GET", path: "/todos/:todo/picture", summary: "Read its thumbnail",
        work: .picture { call, workspace in
            try workspace.todos.detail(of: workspace.find(call.id("todo") as Todo.ID)).picture
        })

    private static let reset = Endpoint("POST", "/checklists/:checklist/reset", "Untick its one-off todos", output: nil)
    { call, workspace in
        try workspace.todos.resetChecklist(call.id("checklist"))
        return nil
    }

    private static let quickAdd = Endpoint(
        "POST", "/quick-add", "Add a todo from a typed line. A link makes an idea, unless `asTodo` is set",
        input: .body([
            Parameter(name: "text", schema: .title, isRequired: true), Parameter(name: "today", schema: .day),
            Parameter(name: "dryRun", schema: .boolean),
            Parameter(name: "asTodo", schema: .boolean), Parameter(name: "projectID", schema: .id),
            Parameter(name: "id", schema: .id),
        ]), output: .either(todo.schema, ideaRepresentation.schema), status: 201
    ) { call, workspace in
        let fields = call.fields
        let edit = try call.edit() as TodoEdit
        let line = try workspace.todos.readQuickAdd(
            fields.required("text"), for: edit, today: fields.value("today"),
            ignoring: fields.flag("asTodo") == true ? [.link] : [])
        let save = {
            switch try workspace.todos.add(line, id: call.newID(), edit) {
            case .todo(let added): todo.json(try ZonedTodo(workspace, added))
            case .idea(let added): ideaRepresentation.json(try workspace.ideas.detail(of: added))
            }
        }
        return try fields.flag("dryRun") == true ? workspace.rehearse(save) : save()
    }

    private static let completions = [
        Endpoint(
            "PUT", "/todos/:todo/completions/:day", "Say that it was done on a day",
            input: .body([Parameter(name: "skipped", schema: .boolean)]), output: todo.schema
        ) { call, workspace in
            todo.json(
                try ZonedTodo(
                    workspace,
                    workspace.repeats.complete(
                        call.id("todo"), on: call.parameter("day"), skipped: call.fields.flag("skipped") ?? false)
                ))
        },
        Endpoint("DELETE", "/todos/:todo/completions/:day", "Say that it was not done on a day", output: todo.schema) {
            call, workspace in
            todo.json(
                try ZonedTodo(
                    workspace, workspace.repeats.removeCompletion(of: call.id("todo"), on: call.parameter("day"))))
        },
    ]
}
