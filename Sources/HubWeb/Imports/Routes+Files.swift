import HubBrowser
import HubCore
import HubFormats
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

/// Importing any file, and exporting.
extension Routes {
    mutating func addFileImports() {
        let staged = "\(Address.fileImports)/:staged"
        page(Address.imports) { _, workspace in
            .importing(
                refusal: nil,
                earlier: EarlierImports(
                    imports: try workspace.imports.latest(limit: 20), account: workspace.account, today: workspace.today
                ))
        }
        direct("POST", Address.imports) { call, visit in
            guard let file = call.request.file else {
                return try visit.page(status: 422) { _ in .importing(refusal: Refusal(.unknownFormat)) }
            }
            return try visit.stage(file, under: Address.fileImports, into: call.typed("project"))
        }
        page(staged) { call, workspace in
            let back = (Address.imports, L(.importAndExport))
            switch try attempt({ try read(call, for: workspace.account).placed(in: workspace) }) {
            case .failure(let refusal) where refusal.field != "encoding": return .importing(refusal: refusal)
            case .failure(let refusal):
                return .accountPage(L(.importFile), back: back) {
                    Callout(text: L(refusal))
                    QueryForm(address: call.request.rawPath, sendsOnChange: true) {
                        for name: StaticString in ["name", "project"] {
                            HiddenField(name: name, value: call.typed(name.description))
                        }
                        EncodingMenu(chosen: call.typed("encoding"))
                    }
                }
            case .success(let reading):
                let view = try ImportPreview(reading, call: call, projects: workspace.projects.destinations())
                return .accountPage(L(.importFile), back: back) { view }
            }
        }
        stagedImport(at: staged) { call, account, report in
            var file = try read(call, for: account)
            try file.unpackFiles(into: call.hub)
            return { [file] workspace in
                try file.placed(in: workspace).apply(
                    in: workspace, projectID: call.id("staged") as Project.ID, progress: report)
            }
        }
        direct("GET", Address.export) { _, visit in try visit.hub.response(exporting: nil, as: visit.signedIn()) }
        direct("GET", "/projects/:project/export.zip") { call, visit in
            try visit.hub.response(exporting: call.id("project") as Project.ID, as: visit.signedIn())
        }
    }
}

private func read(_ call: Call, for account: Account) throws -> FileImport {
    try FileImport(
        path: call.hub.folder.pathOfStaged(call.id("staged"), for: account), named: call.typed("name"),
        into: call.fields.optional("project"), options: ImportOptions(call.importAnswers), for: account, in: call.hub)
}

extension Screen {
    fileprivate static func importing(refusal: Refusal?, earlier: EarlierImports? = nil) -> Screen {
        accountPage(L(.importAndExport)) {
            if let refusal { Callout(text: L(refusal)) } else { p(.class("hint")) { L(.readableFormats) } }
            FileChooser(address: Address.imports)
            SectionHeader(L(.exportTitle))
            p(.class("hint")) { L(.exportHint) }
            div(.class("card rows")) { DownloadRow(title: L(.exportAll), address: Address.export) }
            if let earlier { earlier }
        }
    }
}
