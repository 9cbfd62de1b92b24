import HubCore
import HubFront
import HubServices
import HubStore

private let document = Representation<DocumentDetail>(
    "Document",
    [
        Property("id", .readOnly) { $0.document.id }, Property("projectID", .required) { $0.document.projectID },
        Property("name", .required) { $0.document.name }, Property("mediaType", .readOnly) { $0.upload?.mediaType },
        Property("size", .readOnly) { $0.upload?.size },
    ], Property.stamps { $0.document.stamps })

extension Endpoint {
    static let documents = [
        Endpoint(
            method: "GET", path: "/documents/:document/file", summary: "Read an uploaded file", mediaType: "*/*",
            work: .response { try $0.hub.response(withFileOf: $0, as: $1) })
    ]

    /// The endpoints by which records of one kind get files.
    static func attachments<Model: Record & SendableMetatype>(of _: Model.Type, at path: String, intake: Intake)
        -> [Endpoint]
    {
        let key = Model.recordKind.rawValue
        let files = "\(path)/:\(key)/files"
        let holder: @Sendable (Call, Workspace) throws -> RecordKey = {
            RecordKey(try $1.find($0.id(key) as Identifier<Model>).id)
        }
        return [
            Endpoint(
                "POST", files, "Upload a file for it", input: .file(intake, [Field(name: "id", schema: .id)]),
                output: document.schema, status: 201
            ) {
                let holder = try holder($0, $1)
                return document.json(
                    try $1.detail(of: $1.addFile($0.newID(), $0.upload.required("file"), attachedTo: [holder])))
            },
            Endpoint("PUT", "\(files)/:document", "Attach a file that the project has", output: nil) {
                try $1.attach($0.id("document"), to: holder($0, $1))
                return nil
            },
            Endpoint("DELETE", "\(files)/:document", "Take a file off it", output: nil) {
                try $1.detach($0.id("document"), from: holder($0, $1))
                return nil
            },
        ]
    }
}
