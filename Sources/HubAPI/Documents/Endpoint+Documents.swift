import HubCore
import HubFormats
import HubFront
import HubServices
import HubStore

private let version = Representation<TextVersion>(
    "Version",
    [Property("number") { $0.id }, Property("replacedAt") { $0.replacedAt }, Property("wordCount") { $0.wordCount }])

private let writing = Representation<WritingProgress>(
    "Writing",
    [
        Property("words") { $0.total }, Property("writtenToday") { $0.writtenToday },
        Property("percent") { $0.percent },
        Property("daysLeft") { $0.goal.days(from: $0.today) }, Property("todaysTarget") { $0.todaysTarget },
        Property("tomorrowsTarget") { $0.tomorrowsTarget },
    ])

let document = Representation<DocumentDetail>(
    "Document", describing: \.document,
    with: [
        .input("imported", Schema.boolean.noting("The text is not among today's words.")),
        .placement,
        Property("mediaType", .readOnly) { $0.upload?.mediaType },
        Property("size", .readOnly) { $0.upload?.size },
    ])

extension Endpoint {
    static let documents =
        document.endpoints(
            at: "/documents", detail: { workspace, record in try workspace.documents.detail(of: record) },
            add: { workspace, id, edit in try workspace.documents.add(id, edit) },
            update: { workspace, id, edit in try workspace.documents.update(id, edit) })
        + versions(of: Document.self, at: "/documents") + files + scenes + manuscripts

    /// The endpoints for the earlier versions of a note or a text.
    static func versions<Model: Record & SendableMetatype>(of _: Model.Type, at path: String) -> [Endpoint] {
        let name = Model.recordKind.rawValue
        let key: @Sendable (Call, Workspace) throws -> RecordKey = { call, workspace in
            RecordKey(try workspace.find(call.id(name) as Identifier<Model>).id)
        }
        let number = Parameter(name: "number", schema: .integer, isRequired: true)
        let chosen: @Sendable (Call) throws -> Int = {
            try $0.fields.integer("number", in: 1...Int.max).required("number")
        }
        return [
            Endpoint(
                "GET", "\(path)/:\(name)/versions", "List its earlier versions, newest first",
                output: .page(of: version.schema)
            ) { call, workspace in
                version.page(try workspace.versions.all(of: key(call, workspace)), next: nil)
            },
            Endpoint(
                "GET", "\(path)/:\(name)/version", "Read an earlier version", input: .query([number]),
                output: .object([Parameter(name: "body", schema: .string)])
            ) { call, workspace in
                ["body": try workspace.versions.text(of: key(call, workspace), in: chosen(call)).json]
            },
            Endpoint(
                "POST", "\(path)/:\(name)/restore", "Restore an earlier version", input: .body([number]), output: nil
            ) { call, workspace in
                let key = try key(call, workspace)
                try workspace.versions.restore(chosen(call), of: key)
                return nil
            },
        ]
    }

    private static let files = [
        Endpoint(
            "POST", "/projects/:project/documents", "Upload a file. A .md, .txt or .fountain file becomes a text",
            input: .file(
                .anything,
                [
                    Parameter(name: "id", schema: .id), Parameter(name: "folderID", schema: .id),
                    Parameter(name: "encoding", schema: .string),
                ]),
            output: .either(document.schema, .object([Parameter(name: "encoding", schema: .encodingReading)])),
            status: 201
        ) { call, workspace in
            var edit: DocumentEdit = try call.edit()
            edit.projectID = try workspace.find(call.id("project") as Project.ID).id
            let added = try call.hub.addDocument(
                call.newID(), edit, from: call.upload.required("file"), encoding: call.fields.optional("encoding"),
                in: workspace)
            var answer = document.members(of: try workspace.documents.detail(of: added.document))
            answer["encoding"] = added.reading?.json
            return .object(answer)
        },
        Endpoint("GET", "/projects/:project/writing", "Read where its manuscript stands", output: writing.schema) {
            call, workspace in
            writing.json(try workspace.documents.writingProgress(of: workspace.find(call.id("project"))))
        },
        Endpoint(
            method: "GET", path: "/documents/:document/file", summary: "Read an uploaded file", mediaType: "*/*",
            work: .response { call, account in try call.hub.response(withFileOf: call, as: account) }),
    ]

    /// The endpoints by which records of one kind get files.
    static func attachments<Model: Record & SendableMetatype>(of _: Model.Type, at path: String, intake: Intake)
        -> [Endpoint]
    {
        let key = Model.recordKind.rawValue
        let files = "\(path)/:\(key)/files"
        let holder: @Sendable (Call, Workspace) throws -> RecordKey = { call, workspace in
            RecordKey(try workspace.find(call.id(key) as Identifier<Model>).id)
        }
        return [
            Endpoint(
                "POST", files, "Upload a file for it", input: .file(intake, [Parameter(name: "id", schema: .id)]),
                output: document.schema, status: 201
            ) { call, workspace in
                let holder = try holder(call, workspace)
                return document.json(
                    try workspace.documents.detail(
                        of: workspace.documents.addFile(
                            call.newID(), call.upload.required("file"), attachedTo: [holder])))
            },
            Endpoint("PUT", "\(files)/:document", "Attach a file that the project has", output: nil) {
                call, workspace in
                try workspace.documents.attach(call.id("document"), to: holder(call, workspace))
                return nil
            },
            Endpoint("DELETE", "\(files)/:document", "Take a file off it", output: nil) { call, workspace in
                try workspace.documents.detach(call.id("document"), from: holder(call, workspace))
                return nil
            },
        ]
    }
}
