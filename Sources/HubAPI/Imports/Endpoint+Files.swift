import HubCore
import HubFormats
import HubFront
import HubServices
import HubStore

private let report = Schema.object([
    Parameter(name: "format", schema: .string, isRequired: true),
    Parameter(name: "encoding", schema: Schema.encodingReading.orNull),
    Parameter(name: "imported", schema: .integer, isRequired: true),
    Parameter(
        name: "projects",
        schema: .array(
            of: .object(
                [Parameter(name: "name", schema: .string)]
                    + ["todos", "ideas", "texts", "alreadyImported"].map { Parameter(name: $0, schema: .integer) })),
        isRequired: true),
    Parameter(
        name: "remarks",
        schema: .array(of: .object(["subject", "reason"].map { Parameter(name: $0, schema: .string) })),
        isRequired: true),
])

private func importFile(_ call: Call, for account: Account) throws -> Transaction<JSON?> {
    let upload = try call.upload.required("file")
    let isDryRun = try call.fields.flag("dryRun") == true
    let found = try FileImport(
        path: call.hub.folder.path(of: upload.hash), named: upload.name.text, options: ImportOptions(call.fields),
        for: account, in: call.hub)
    guard var file = found else { throw Refusal(.unknownFormat, field: "file") }
    if !isDryRun { try file.unpackFiles(into: call.hub) }
    return { [file] workspace in
        let reading = try file.placed(into: call.fields.optional("project"), in: workspace)
        return reading.json(added: isDryRun ? reading.total : try reading.apply(in: workspace))
    }
}

extension Endpoint {
    static let importsAndExports = [
        Endpoint(
            method: "POST", path: "/imports", summary: "Import tasks, links, habits, a manuscript or an export of ours",
            input: .file(
                .anything,
                [
                    Parameter(name: "project", schema: Schema.string.noting("A name or an id.")),
                    Parameter(name: "dryRun", schema: .boolean),
                ] + ["dateOrder", "encoding"].map { Parameter(name: $0, schema: .string) }),
            output: report, work: .prepared(importFile)),
        Endpoint(
            method: "GET", path: "/export.zip", summary: "Export all that I own, or one project",
            input: .query([.project]), mediaType: "application/zip",
            work: .response { call, account in
                try call.hub.response(exporting: call.fields.optional("project"), as: account)
            }),
    ]
}

extension Schema {
    static let encodingReading = Schema.object(
        ["name", "line", "message"].map { Parameter(name: $0, schema: .string, isRequired: true) }
    ).noting("How a file that is not Unicode was read. If the line is wrong, send the file again with `encoding`.")
}
