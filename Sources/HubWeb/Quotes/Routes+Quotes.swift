import HubCore
import HubFront
import HubStore
import HubWording

extension Routes {
    /// A quote is accepted by the form of a new expense, which names it.
    mutating func addQuotes() {
        page("/projects/:project/quotes") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            return try Screen(title: L(.quotes), tab: .projects, project: project, adds: .quote) {
                try QuotesView(project, workspace)
            }
        }
        write("/quotes") { call, workspace in
            try call.attachUpload(to: workspace.quotes.add(call.newID(), call.edit()), in: workspace)
        }
        edits { (workspace, id, edit: QuoteEdit, call) in
            try call.attachUpload(to: workspace.quotes.update(id, edit), in: workspace)
        }
        write("/quotes/:quote/files/:document/delete") { call, workspace in
            try workspace.documents.detach(call.id("document"), from: RecordKey(call.id("quote") as Quote.ID))
        }
    }
}
