import HubCore
import HubFront
import HubStore

extension Priority: JSONValue {}
extension RepeatRule: JSONText { static var schema: Schema { .string } }

private let checklist = Representation<Checklist>(
    "Checklist",
    [
        Property("id", .readOnly) { $0.id }, Property("projectID", .required) { $0.projectID },
        Property("title", .required) { $0.title }.noting("Null for the list that a project starts with.").accepting(
            .title),
        Property("countsInProgress") { $0.countsInProgress }, Property("position", .readOnly) { $0.position },
        .placement,
    ], Property.stamps { $0.stamps })

private let subtask = Representation<Subtask>(
    "Subtask",
    [
        Property("id", .readOnly) { $0.id }, Property("todoID", .required) { $0.todoID },
        Property("title", .required) { $0.title },
        Property("done") { $0.isDone }, .placement,
    ], Property.stamps { $0.stamps })

extension Subtask: JSONValue {
    static var schema: Schema { subtask.schema }
    var json: JSON { subtask.json(self) }
}

struct Price: JSONValue {
    let money: Money

    static let schema = Schema.object([
        Field(name: "amount", schema: .amount, isRequired: true), Field(name: "currency", schema: .currency),
    ])

    var json: JSON { ["amount": money.json, "currency": money.currency.json] }
}

private let subtaskInput = Schema.either(
    .title,
    .object([
        Field(name: "id", schema: .id), Field(name: "title", schema: .title), Field(name: "done", schema: .boolean),
    ]))

/// A todo with the zone in which its time is meant.
@dynamicMemberLookup
private struct ZonedTodo {
    let detail: TodoDetail
    let zone: ZoneName
    let pushes: [ContentPush]

    init(_ workspace: Workspace, _ todo: Todo) throws {
        detail = try workspace.detail(of: todo)
        zone = try workspace.timeZone(of: todo)
        pushes = try todo.format == nil ? [] : workspace.pushes(of: todo.id)
    }

    subscript<Value>(dynamicMember path: KeyPath<TodoDetail, Value>) -> Value { detail[keyPath: path] }
}

private let todo = Representation<ZonedTodo>(
    "Todo",
    [
        Property("id", .readOnly) { $0.todo.id }, Property("title", .required) { $0.todo.title },
        Property("projectID") { $0.todo.projectID }.noting("The Inbox, if neither this nor a checklist is given."),
        Property("checklistID") { $0.todo.checklistID }, Property("notes") { $0.todo.notes },
        Property("dueDay") { $0.todo.dueDay }, Property("dueTime") { $0.todo.dueTime },
        Property("dueAt", .readOnly) { zoned in
            zoned.todo.dueTime.flatMap { zoned.detail.dueDay?.instant(at: $0, in: zoned.zone.zone) }
        }
        .noting("The day and time, in the project's zone."),
        Property("priority") { $0.todo.priority }, Property("color") { $0.todo.color },
        Property("estimate") { $0.todo.estimate.map(Price.init) }.noting("The price of one."),
        Property("quantity") { $0.todo.quantity },
        Property("categoryID") { $0.todo.categoryID },
        Property("ideaID", .readOnly) { $0.todo.ideaID }, Property("url", .readOnly) { $0.todo.link },
        Property("noteIDs", .readOnly) { $0.linkedNotes.map(\.key.id) },
        Property("quantityLeft", .readOnly) { $0.cost.map(\.left) ?? $0.todo.quantity }.noting(
            "What no expense covers. Null if none is left."),
        Property("actual", .readOnly) { $0.cost?.actual }.noting("The sum of its expenses, in the project's currency."),
        Property("done") { $0.isDone }.noting("For a repeat, it is about `occurrenceDay`."),
        Property("daysBeforeTarget") { $0.todo.daysBeforeTarget }.noting(
            "Makes `dueDay` follow the project's target. Negative is after."),
        Property("repeat") { $0.todo.rule }.noting("An RRULE, which starts on `dueDay`."),
        Property("repeatUnderstood", .readOnly) { $0.todo.rule.map { $0.recurrence != nil } }.noting(
            "False for a rule that is kept but not expanded."),
        Property("occurrenceDay", .readOnly) { $0.occurrence?.day }.noting(
            "The day of a repeat that is due, or was ticked today."),
        Property("ended", .readOnly) { $0.hasEnded }, Property("habit") { $0.todo.habit != nil },
        Property("dailyTarget") { $0.todo.habit?.dailyTarget }, Property("weeklyQuota") { $0.todo.habit?.weeklyQuota },
        Property("assigneeID") { $0.todo.assigneeID }.noting("A member of its project."),
        Property("remindMinutesBefore") { $0.reminder?.minutesBefore }.noting(
            "This account's own reminder. Null for none."),
        Property("format") { $0.todo.format }.noting("It makes the todo a piece of content."),
        Property("platforms") { $0.pushes.map(\.platform) }.noting("A piece has one push for each."),
        pushRepresentation.list(named: "pushes") { $0.pushes },
        Property("milestone") { $0.todo.isMilestone }, Property("hiddenFromCalendar") { $0.isHiddenFromCalendar },
        Property("doneOn", .readOnly) { $0.todo.doneOn }, Property("position", .readOnly) { $0.todo.position },
        .placement,
        Property("subtasks") { $0.subtasks }
            .accepting(
                Schema.array(of: subtaskInput).noting("The whole list. Those that it leaves out go to the trash.")),
    ], Property.stamps { $0.todo.stamps })

extension Endpoint {
    static let todos = [
        checklist.endpoints(
            at: "/checklists", detail: { $1 }, add: { try $0.addChecklist($1, $2) },
            update: { try $0.updateChecklist($1, $2) }),
        todo.endpoints(
            at: "/todos", detail: ZonedTodo.init, add: { try $0.addTodo($1, $2) },
            update: { try $0.updateTodo($1, $2) }),
        subtask.endpoints(
            at: "/subtasks", detail: { $1 }, add: { try $0.addSubtask($1, $2) },
            update: { try $0.updateSubtask($1, $2) }),
        completions, [reset, quickAdd, fromIdea, picture],
    ].flatMap { $0 }

    private static let fromIdea = Endpoint(
        "POST", "/ideas/:idea/todos", "Make a todo that keeps its link and picture",
        input: .body(todo.fields(isNew: true).map { Field(name: $0.name, schema: $0.schema) }), output: todo.schema,
        status: 201
    ) { todo.json(try ZonedTodo($1, $1.addTodo($0.newID(), from: $0.id("idea"), $0.edit()))) }

    private static let picture = Endpoint(
        method: "GET", path: "/todos/:todo/picture", summary: "Read its thumbnail",
        work: .picture { try $1.detail(of: $1.find($0.id("todo") as Todo.ID)).picture })

    private static let reset = Endpoint("POST", "/checklists/:checklist/reset", "Untick its one-off todos", output: nil)
    {
        try $1.resetChecklist($0.id("checklist"))
        return nil
    }

    private static let quickAdd = Endpoint(
        "POST", "/quick-add", "Add a todo from a typed line. A link makes an idea, unless `asTodo` is set",
        input: .body([
            Field(name: "text", schema: .title, isRequired: true), Field(name: "today", schema: .day),
            Field(name: "dryRun", schema: .boolean),
            Field(name: "asTodo", schema: .boolean), Field(name: "projectID", schema: .id),
            Field(name: "id", schema: .id),
        ]), output: .either(todo.schema, ideaRepresentation.schema), status: 201
    ) { call, workspace in
        let (fields, edit) = (call.fields, try call.edit() as TodoEdit)
        let line = try workspace.readQuickAdd(
            fields.required("text"), for: edit, today: fields.value("today"),
            ignoring: fields.flag("asTodo") == true ? [.link] : [])
        let save = {
            switch try workspace.add(line, id: call.newID(), edit) {
            case .todo(let added): todo.json(try ZonedTodo(workspace, added))
            case .idea(let added): ideaRepresentation.json(try workspace.detail(of: added))
            }
        }
        return try fields.flag("dryRun") == true ? workspace.rehearse(save) : save()
    }

    private static let completions = [
        Endpoint(
            "PUT", "/todos/:todo/completions/:day", "Say that it was done on a day",
            input: .body([Field(name: "skipped", schema: .boolean)]), output: todo.schema
        ) {
            todo.json(
                try ZonedTodo(
                    $1, $1.complete($0.id("todo"), on: $0.parameter("day"), skipped: $0.fields.flag("skipped") ?? false)
                ))
        },
        Endpoint("DELETE", "/todos/:todo/completions/:day", "Say that it was not done on a day", output: todo.schema) {
            todo.json(try ZonedTodo($1, $1.removeCompletion(of: $0.id("todo"), on: $0.parameter("day"))))
        },
    ]
}
