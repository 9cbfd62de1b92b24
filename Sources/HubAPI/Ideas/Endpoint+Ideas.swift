import HubCore
import HubFront
import HubStore

let ideaRepresentation = Representation<IdeaDetail>(
    "Idea", describing: \.idea,
    with: [
        Property("tags") { $0.tags.map(\.name) }.noting("By name. A name that the project lacks makes a new tag."),
        Property("source", .readOnly) { $0.idea.link?.source },
        Property("domain", .readOnly) { $0.idea.link?.domain },
        Property("duplicateOf", .readOnly) { $0.duplicateOf }.noting(
            "An earlier idea of the project with the same link."),
        Property("todoID", .readOnly) { $0.todo?.todo.id },
        Property("heartedBy", .readOnly) { $0.hearts },
        Property("noteIDs", .readOnly) { $0.notes.map(\.key.id) },
    ])

private let tag = Representation<IdeaTag>(
    describing: "Tag",
    with: [.input("mergeInto", Schema.id.noting("The tag that takes this one's ideas and its place."))])

extension Endpoint {
    static let ideas =
        ideaRepresentation.endpoints(
            at: "/ideas", detail: { workspace, record in try workspace.ideas.detail(of: record) },
            add: { workspace, id, edit in try workspace.ideas.add(id, edit) },
            update: { workspace, id, edit in try workspace.ideas.update(id, edit) })
        + tag.endpoints(
            at: "/tags", detail: { _, record in record },
            add: { workspace, id, edit in try workspace.ideas.addTag(id, edit) },
            update: { workspace, id, edit in try workspace.ideas.updateTag(id, edit) })
        + previews + hearts

    private static let hearts = [("PUT", true), ("DELETE", false)].map { method, isOn in
        Endpoint(method, "/ideas/:idea/heart", isOn ? "Give it a heart" : "Take a heart back", output: nil) {
            call, workspace in
            try workspace.ideas.setHeart(isOn, for: call.id("idea"))
            return nil
        }
    }

    private static let previews = [
        Endpoint(
            "PUT", "/ideas/:idea/picture", "Upload its picture", input: .file(.picture),
            output: ideaRepresentation.schema
        ) { call, workspace in
            let id = try workspace.find(call.id("idea") as Idea.ID, for: .edit).id
            var edit = IdeaEdit()
            edit.picture = try call.picture(in: workspace).required("file")
            return ideaRepresentation.json(try workspace.ideas.detail(of: workspace.ideas.update(id, edit)))
        },
        Endpoint(
            "POST", "/ideas/:idea/preview", "Read the link's page again", output: ideaRepresentation.schema, status: 202
        ) { call, workspace in
            ideaRepresentation.json(try workspace.ideas.detail(of: workspace.ideas.retryPreview(of: call.id("idea"))))
        },
        Endpoint(
            method: "GET", path: "/ideas/:idea/picture", summary: "Read the idea's thumbnail",
            work: .picture { call, workspace in
                try workspace.ideas.detail(of: workspace.find(call.id("idea") as Idea.ID)).picture
            }),
    ]
}
