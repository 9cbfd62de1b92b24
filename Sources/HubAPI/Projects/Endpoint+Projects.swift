import HubCore
import HubFront
import HubServices
import HubStore

extension ProjectKind: JSONValue {}
extension ProjectStatus: JSONValue {}
extension Role: JSONValue {}

extension Rates: JSONValue {
    static var schema: Schema {
        Schema(keywords: ["type": "object", "additionalProperties": Rate?.schema.json])
            .noting("Planning rates, by currency. Those that are not sent stay, and null removes one.")
    }

    var json: JSON { .object(Dictionary(uniqueKeysWithValues: byCurrency.map { ($0.code, $1.json) })) }
}

private let movingItem = Representation<TargetMove.Item>(
    "MovingItem",
    [
        Property("type") { $0.identity.key.kind }, Property("id") { $0.identity.key.id },
        Property("title") { $0.identity.title },
        Property("from") { $0.from }, Property("to") { $0.to },
    ])

private let move = Representation<TargetMove>(
    "TargetMove",
    [
        movingItem.list(named: "moving") { $0.moving }, movingItem.list(named: "staying") { $0.staying },
        Property("vendorIDs") { $0.vendors.map(\.id) },
    ])

extension TargetMove.Item {
    fileprivate var identity: (key: RecordKey, title: Title) {
        switch subject {
        case .todo(let todo): (RecordKey(todo.id), todo.title)
        case .payment(let expense): (RecordKey(expense.id), expense.title)
        }
    }
}

private let project = Representation<ProjectSummary>(
    "Project",
    [
        Property("id", .readOnly) { $0.project.id }, Property("name", .required) { $0.project.name },
        Property("kind") { $0.project.kind }, Property("description") { $0.project.description },
        Property("color") { $0.project.color }, Property("emoji") { $0.project.emoji },
        Property("hasCover") { $0.project.cover != nil }.noting("Send false to remove the cover."),
        Property("startDay") { $0.project.startDay }, Property("targetDay") { $0.project.targetDay },
        Property("status") { $0.project.status }, Property("currency") { $0.project.currency },
        Property(
            name: "conversionRate", use: .writable,
            schema: Schema.figure.noting("With a new `currency`: one unit of the old in it."), read: nil),
        Property("rates") { $0.project.rates },
        Property("timeZone") { $0.project.timeZone }.noting("Null for its owner's."),
        Property("budget") { $0.project.budget }, Property("wordGoal") { $0.project.writingGoal.words },
        Property("goalDay") { $0.project.writingGoal.deadline },
        Property("goalWeekdaysOnly") { $0.project.writingGoal.isWeekdaysOnly },
        Property("pinned") { $0.isPinned },
        Property("progress", .readOnly) { $0.tally.percent }.noting("From 0 to 100; null when there are no todos."),
        Property("hiddenFromCalendar") { $0.isHiddenFromCalendar }, Property("role", .readOnly) { $0.role },
        Property("isInbox", .readOnly) { $0.project.isInbox }, .placement,
    ], Property.stamps { $0.project.stamps })

private let startFields = [Field(name: "id", schema: .id), Field(name: "targetDay", schema: .day)]

extension Endpoint {
    private static let copies = [
        Endpoint(
            "POST", "/templates/:template/projects", "Make a project from a template", input: .body(startFields),
            output: project.schema, status: 201
        ) { call, workspace in
            let template = try ProjectTemplate.named(call.parameter("template"), in: workspace.account.language)
            return project.json(
                try workspace.summary(
                    of: template.create(call.newID(), target: call.fields.optional("targetDay"), in: workspace)))
        },
        Endpoint(
            "POST", "/projects/:project/copies",
            "Make a project with this one's structure, but not its ticks or payments",
            input: .body(startFields + [Field(name: "name", schema: .title)]), output: project.schema, status: 201
        ) {
            project.json(try $1.summary(of: $1.copyProject($0.id("project"), as: $0.newID(), $0.edit())))
        },
    ]
    static let projects =
        project.endpoints(
            at: "/projects", detail: { try $0.summary(of: $1) }, add: { try $0.addProject($1, $2) },
            update: { try $0.updateProject($1, $2) })
        + copies + [
            Endpoint(
                "GET", "/projects/:project/move", "See what a new target would move",
                input: .query([Field(name: "targetDay", schema: .day, isRequired: true)]), output: move.schema
            ) {
                move.json(
                    try $1.move(of: $1.find($0.id("project") as Project.ID).id, to: $0.fields.required("targetDay")))
            },
            Endpoint(
                "PUT", "/projects/:project/cover", "Upload a cover picture", input: .file(.picture),
                output: project.schema
            ) { call, workspace in
                let id = try workspace.find(call.id("project") as Project.ID, for: .edit).id
                var edit = ProjectEdit()
                edit.cover = try call.picture(in: workspace).required("file")
                return project.json(try workspace.summary(of: workspace.updateProject(id, edit)))
            },
            Endpoint(
                method: "GET", path: "/projects/:project/cover", summary: "Read the cover's thumbnail",
                work: .picture { try $1.summary(of: $1.find($0.id("project"))).cover }),
        ]
}
