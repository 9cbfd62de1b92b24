import HubCore
import HubFormats
import HubFront
import HubServices
import HubStore

private let record = Representation<Import>(describing: "Import")

private func importTable(_ call: Call, for account: Account) throws -> Transaction<JSON?> {
    let project = try call.editableProject(of: account)
    let upload = try call.upload.required("file")
    let file = try call.readForBudget(
        of: project, path: call.hub.folder.path(of: upload.hash), named: upload.name.text, for: account)
    return { workspace in
        let reading = try file.placed(in: workspace)
        if try call.fields.flag("dryRun") != true { try reading.apply(as: call.newID(), in: workspace) }
        return reading.json(added: reading.total)
    }
}

extension Endpoint {
    static let imports = [
        Endpoint(
            method: "POST", path: "/projects/:project/imports",
            summary: "Import a table or a bank's statement. A dry run lists what must be answered first",
            input: .file(.anything, [Parameter(name: "id", schema: .id)] + Parameter.importOptions),
            output: Schema.importReport(hasProject: true).named("ImportReport"), work: .prepared(importTable)),
        Endpoint(
            "GET", "/projects/:project/imports", "List its imports, newest first", output: .page(of: record.schema)
        ) { call, workspace in
            record.page(try workspace.imports.all(in: workspace.find(call.id("project") as Project.ID).id), next: nil)
        },
        Endpoint("DELETE", "/imports/:import", "Move all that it brought to the trash", output: nil) {
            call, workspace in
            try workspace.delete(call.id("import") as Import.ID)
            return nil
        },
    ]
}
