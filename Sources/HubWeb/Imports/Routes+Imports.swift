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
            let project = try call.editableProject(of: account)
            guard let file = call.request.file else {
                return try visit.page(status: 422) { try start(call, $0, refusal: Refusal(.noExpensesInFile)) }
            }
            return try visit.stage(file, under: Address.project(project, page: .imports))
        }
        page(staged) { call, workspace in
            switch try attempt({ try read(call, for: workspace.account).placed(in: workspace) }) {
            case .failure(let refusal): return try start(call, workspace, refusal: refusal)
            case .success(let reading):
                let project: Project = try workspace.find(call.id("project"))
                let view = try ImportPreview(reading, call: call, projects: nil)
                return Screen(
                    title: L(.importExpenses), tab: .projects, project: project, hasAddButton: false,
                    isKeptOffline: false
                ) {
                    PageHeader(L(.importExpenses), back: (Address.project(project, page: .imports), L(.cancel)))
                    div(.class("narrow")) { view }
                }
            }
        }
        stagedImport(at: staged) { call, account, report in
            let file = try read(call, for: account)
            return { workspace in try file.placed(in: workspace).apply(in: workspace, progress: report) }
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

private func read(_ call: Call, for account: Account) throws -> FileImport {
    try call.readForBudget(
        of: call.editableProject(of: account), path: call.hub.folder.pathOfStaged(call.id("staged"), for: account),
        named: call.typed("name"),
        answers: call.importAnswers, for: account)
}
