import HubBrowser
import HubCore
import HubHTML
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addDocuments() {
        page("/documents/:document") { call, workspace in
            let document: Document = try workspace.find(call.id("document"))
            let project = try workspace.find(document.projectID)
            let isReading = try call.fields.flag("read") == true
            if document.kind == .text || (document.kind == .folder && isReading) {
                return try .desk(document, in: project, isReading: isReading, workspace)
            }
            return try Screen(
                title: L(document.worded), tab: .projects, project: project,
                adds: document.kind == .folder ? .document : nil, hasAddButton: document.kind == .folder
            ) {
                if document.kind == .folder {
                    try DocumentsView(project, folder: document, showsAttached: false, workspace)
                } else {
                    let file = try workspace.documents.detail(of: document)
                    FilePage(file: file, pageCount: file.upload.map(call.hub.pdfPages.count) ?? 0, project: project)
                }
            }
        }
        direct("POST", "/documents/:document/imports") { call, visit in
            let account = try visit.signedIn()
            let file: Document = try visit.hub.store.read(as: account) { try $0.find(call.id("document"), for: .edit) }
            let staged = try visit.hub.folder.stage(copyOf: file.upload.orMissing(), for: account)
            return .preview(of: staged, under: Address.fileImports, named: file.name.text, into: file.projectID.text)
        }
        direct("GET", "/documents/:document/file") { call, visit in
            try visit.hub.response(withFileOf: call, as: visit.signedIn())
        }
        direct("GET", "/documents/:pdf/pages/:page") { call, visit in
            try visit.hub.response(withPageOf: call, as: visit.signedIn())
        }
        add(
            "GET", "/documents/:document/picture/:version",
            .picture { call, workspace in
                try workspace.documents.detail(of: workspace.find(call.id("document") as Document.ID)).picture
            })

        write("/documents") { call, workspace in
            if let upload = call.upload {
                let chosen: String? = try call.fields.optional("encoding")
                let added = try call.hub.addDocument(
                    call.newID(), call.edit(), from: upload, encoding: chosen == EncodingMenu.asShown ? nil : chosen,
                    in: workspace)
                if chosen == nil, let reading = added.reading {
                    let shown = reading.text(in: workspace.account.language)
                    throw Refusal(.unknownEncoding(readings: [shown]), field: "encoding")
                }
            } else {
                try workspace.documents.add(call.newID(), call.edit())
            }
        }
        edits { (workspace, id, edit: DocumentEdit, _) in try workspace.documents.update(id, edit) }
    }
}
