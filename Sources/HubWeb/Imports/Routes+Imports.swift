import HubCore
import HubFormats
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addImports() {
        let staged = "/projects/:project/imports/:staged"
        page("/projects/:project/imports") { call, workspace in try start(call, workspace, refusal: nil) }
        direct("POST", "/projects/:project/imports") { call, visit in
            let account = try visit.signedIn()
            let project: Project = try visit.hub.store.read(as: account) { try $0.find(call.id("project"), for: .edit) }
            guard let file = call.request.file else {
                return try visit.page(status: 422) { try start(call, $0, refusal: Refusal(.noExpensesInFile)) }
            }
            return try visit.stage(file, under: Address.project(project, page: .imports))
        }
        page(staged) { call, workspace in
            switch try attempt({ try read(call, for: workspace.account)(workspace) }) {
            case .failure(let refusal): return try start(call, workspace, refusal: refusal)
            case .success(let reading):
                let view = try ImportPreview(
                    reading: reading, call: call,
                    limit: call.fields.integer("limit", in: 1...Limit.importRows) ?? ImportPreview.pageSize)
                return Screen(
                    title: L(.importExpenses), tab: .projects, project: reading.project, hasAddButton: false,
                    isKeptOffline: false
                ) { view }
            }
        }
        stagedImport(at: staged) { call, account, report in
            let place = try read(call, for: account)
            return { workspace in
                let reading = try place(workspace)
                let name = Title(shortening: call.typed("name")) ?? reading.project.name
                try reading.apply(as: .init(), named: name, in: workspace) { done in
                    report(Tally(done: done, total: reading.fresh.count))
                }
            }
        }
        write("/imports/:import/delete") { call, workspace in try workspace.delete(call.id("import") as Import.ID) }
    }
}

private func start(_ call: Call, _ workspace: Workspace, refusal: Refusal?) throws -> Screen {
    let project: Project = try workspace.find(call.id("project"))
    try workspace.requireMoney(in: project.id)
    return try Screen(
        title: L(.importExpenses), tab: .projects, project: project, hasAddButton: false, isKeptOffline: false
    ) {
        ImportStart(
            project: project, earlier: try workspace.imports.all(in: project.id), refusal: refusal,
            account: workspace.account, today: workspace.today)
        if refusal?.field == "encoding" {
            QueryForm(address: call.request.rawPath, style: "narrow stack", sendsOnChange: true) {
                HiddenField(name: "name", value: call.typed("name"))
                EncodingMenu(chosen: call.typed("encoding"))
            }
        }
    }
}

/// Reads the file. What it answers with compares that with the project.
private func read(_ call: Call, for account: Account) throws -> Transaction<ExpenseImport> {
    let project: Project = try call.hub.store.read(as: account) { try $0.find(call.id("project"), for: .edit) }
    // A rate that is mistyped is asked for again, so that the other answers are not lost with it.
    let fields = call.fields.values.filter {
        !$0.key.hasPrefix("rates.") || (try? call.fields.value($0.key) as Rate?) != nil
    }
    let options = try ImportOptions(call.fields.replacingValues(with: fields))
    let file = try ExpenseFile(
        call.hub.folder.staged(call.id("staged"), for: account), options: options, usual: project.currency)
    return { workspace in
        try ExpenseImport(file, options: options, for: workspace.find(project.id, for: .edit), in: workspace)
    }
}
