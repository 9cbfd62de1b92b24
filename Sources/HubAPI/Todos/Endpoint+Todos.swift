import HubCore
import HubFront
import HubStore

extension Priority: JSONValue {}

private let checklist = Representation<Checklist>(
    "Checklist",
    [
        Property("id", .readOnly) { $0.id }, Property("projectID", .required) { $0.projectID },
        Property("title", .required) { $0.title }.noting("Null for the list that a project starts with.").accepting(
            .title),
        Property("position", .readOnly) { $0.position }, .placement,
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

private struct Price: JSONValue {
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

private let todo = Representation<TodoDetail>(
    "Todo",
    [
        Property("id", .readOnly) { $0.todo.id }, Property("title", .required) { $0.todo.title },
        Property("projectID") { $0.todo.projectID }.noting("The Inbox, if neither this nor a checklist is given."),
        Property("checklistID") { $0.todo.checklistID }, Property("notes") { $0.todo.notes },
        Property("dueDay") { $0.todo.dueDay }, Property("dueTime") { $0.todo.dueTime },
        Property("priority") { $0.todo.priority }, Property("color") { $0.todo.color },
        Property("estimate") { $0.todo.estimate.map(Price.init) }, Property("done") { $0.todo.isDone },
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
            at: "/todos", detail: { try $0.detail(of: $1) }, add: { try $0.addTodo($1, $2) },
            update: { try $0.updateTodo($1, $2) }),
        subtask.endpoints(
            at: "/subtasks", detail: { $1 }, add: { try $0.addSubtask($1, $2) },
            update: { try $0.updateSubtask($1, $2) }),
        completions,
    ].flatMap { $0 }

    private static let completions = [
        Endpoint(
            "PUT", "/todos/:todo/completions/:day", "Say that it was done on a day", input: .body([]),
            output: todo.schema
        ) {
            todo.json(try $1.detail(of: $1.complete($0.id("todo"), on: $0.parameter("day"))))
        },
        Endpoint("DELETE", "/todos/:todo/completions/:day", "Say that it was not done on a day", output: todo.schema) {
            todo.json(try $1.detail(of: $1.removeCompletion(of: $0.id("todo"), on: $0.parameter("day"))))
        },
    ]
}
