import HubCore
import HubFront
import HubServices
import HubStore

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
    "Project", describing: \.project,
    with: [
        Property("rates") { $0.project.rates }.noting(
            "Planning rates, by currency. Those that are not sent stay, and null removes one."),
        .input("conversionRate", Schema.figure.noting("With a new `currency`: one unit of the old in it.")),
        Property("pinned") { $0.isPinned },
        Property("hiddenFromCalendar") { $0.isHiddenFromCalendar },
        Property("progress", .readOnly) { $0.tally.percent }.noting("From 0 to 100; null when there are no todos."),
        Property("role", .readOnly) { $0.role },
        .placement,
    ])

private let startFields = [
    Parameter(name: "id", schema: .id), Parameter(name: "targetDay", schema: .day),
    Parameter(
        name: "fit", schema: Schema.boolean.noting("Squeezes the days into the time that is left, in their order.")),
]

private let copyFields = [
    Parameter(name: "name", schema: .title),
    Parameter(name: "useActuals", schema: Schema.boolean.noting("The real prices and minutes become the estimates.")),
]

extension Endpoint {
    private static let copies = [
        Endpoint(
            "POST", "/templates/:template/projects", "Make a project from a template", input: .body(startFields),
            output: project.schema, status: 201
        ) { call, workspace in
            let template = try ProjectTemplate.named(call.parameter("template"), in: workspace.account.language)
            return project.json(
                try workspace.projects.summary(
                    of: template.create(
                        call.newID(), target: call.fields.optional("targetDay"),
                        fitting: call.fields.flag("fit") == true, in: workspace)))
        },
        Endpoint(
            "POST", "/projects/:project/copies",
            "Make a project with this one's structure, but not its ticks or payments",
            input: .body(startFields + copyFields), output: project.schema, status: 201
        ) { call, workspace in
            project.json(
                try workspace.projects.summary(
                    of: workspace.projects.copy(
                        call.id("project"), as: call.newID(), call.edit(), fitting: call.fields.flag("fit") == true,
                        learning: call.fields.flag("useActuals") == true)))
        },
    ]
    static let projects =
        project.endpoints(
            at: "/projects", detail: { workspace, record in try workspace.projects.summary(of: record) },
            add: { workspace, id, edit in try workspace.projects.add(id, edit) },
            update: { workspace, id, edit in try workspace.projects.update(id, edit) })
        + copies + [
            Endpoint(
                "GET", "/projects/:project/move", "See what a new target would move",
                input: .query([Parameter(name: "targetDay", schema: .day, isRequired: true)]), output: move.schema
            ) { call, workspace in
                move.json(
                    try workspace.projects.move(
                        of: workspace.find(call.id("project") as Project.ID).id, to: call.fields.required("targetDay")))
            },
            Endpoint(
                "PUT", "/projects/:project/cover", "Upload a cover picture", input: .file(.picture),
                output: project.schema
            ) { call, workspace in
                let id = try workspace.find(call.id("project") as Project.ID, for: .edit).id
                var edit = ProjectEdit()
                edit.cover = try call.picture(in: workspace).required("file")
                return project.json(try workspace.projects.summary(of: workspace.projects.update(id, edit)))
            },
            Endpoint(
                method: "GET", path: "/projects/:project/cover", summary: "Read the cover's thumbnail",
                work: .picture { call, workspace in
                    try workspace.projects.summary(of: workspace.find(call.id("project"))).cover
                }),
        ]
}
