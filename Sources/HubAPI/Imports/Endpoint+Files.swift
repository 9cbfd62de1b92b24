import HubCore
import HubFormats
import HubFront
import HubServices
import HubStore

private func importFile(_ call: Call, for account: Account) throws -> Transaction<JSON?> {
    let upload = try call.upload.required("file")
    let isDryRun = try call.fields.flag("dryRun") == true
    var file: FileImport
    do {
        file = try FileImport(
            path: call.hub.folder.path(of: upload.hash), named: upload.name.text, into: call.fields.optional("project"),
            options: ImportOptions(call.fields), for: account, in: call.hub)
    } catch let refusal as Refusal where refusal.cause == .unknownFormat {
        throw Refusal(.unknownFormat, field: "file")
    }
    if let refusal = file.doubtfulDate { throw refusal }
    if !isDryRun { try file.unpackFiles(into: call.hub) }
    return { [file] workspace in
        let reading = try file.placed(in: workspace)
        if !isDryRun, let open = reading.questions.first { throw open.refusal }
        return reading.json(added: isDryRun ? reading.total : try reading.apply(in: workspace))
    }
}

extension Endpoint {
    static let importsAndExports = [
        Endpoint(
            method: "POST", path: "/imports",
            summary: "Import any file that we read. A dry run lists what must be answered first",
            input: .file(
                .anything,
                [
                    Parameter(name: "project", schema: Schema.string.noting("A name or an id.")),
                    Parameter(
                        name: "events", schema: Schema.boolean.noting("Take a calendar's events as dated tasks.")),
                ] + Parameter.importOptions),
            output: .importReport(hasProject: false), work: .prepared(importFile)),
        Endpoint(
            method: "GET", path: "/export.zip", summary: "Export all that I own, or one project",
            input: .query([.project]), mediaType: "application/zip",
            work: .response { call, account in
                try call.hub.response(exporting: call.fields.optional("project"), as: account)
            }),
    ]
}
