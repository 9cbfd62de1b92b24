import HubCore
import HubFront
import HubServices
import HubStore

extension ProjectKind: JSONValue {}
extension ProjectStatus: JSONValue {}
extension Role: JSONValue {}

private let project = Representation<ProjectSummary>(
    "Project",
    [
        Property("id", .readOnly) { $0.project.id }, Property("name", .required) { $0.project.name },
        Property("kind") { $0.project.kind }, Property("description") { $0.project.description },
        Property("color") { $0.project.color }, Property("emoji") { $0.project.emoji },
        Property("hasCover") { $0.project.cover != nil }.noting("Send false to remove the cover."),
        Property("startDay") { $0.project.startDay }, Property("targetDay") { $0.project.targetDay },
        Property("status") { $0.project.status }, Property("currency") { $0.project.currency },
        Property("budget") { $0.project.budget }, Property("pinned") { $0.isPinned },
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
                "PUT", "/projects/:project/cover", "Upload a cover picture", input: .picture, output: project.schema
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
