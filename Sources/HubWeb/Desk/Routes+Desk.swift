import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubStore
import HubWording

extension Routes {
    mutating func addDesk() {
        page("/projects/:project/outline") { call, workspace in
            let facts = try DeskFacts(workspace.find(call.id("project")), workspace)
            let outline = try OutlinePage(facts, workspace)
            return Screen(title: L(.outline), tab: .projects, project: facts.project, hasAddButton: false) {
                Desk(facts: facts, view: .outline) { outline }
            }
        }
        direct("GET", "/projects/:project/matches") { call, visit in
            let found = try visit.hub.store.read(as: visit.signedIn()) { workspace in
                let project: Project = try workspace.find(call.id("project"))
                return try call.typed("find").isEmpty ? [] : workspace.documents.find(call.edit(), in: project.id)
            }
            return visit.html(Matches(found: found))
        }
        add(
            "POST", "\(DeskSheets.replacements)/:project",
            .telling { call, workspace in
                let project: Project = try workspace.find(call.id("project"), for: .edit)
                return .replacedCount(count: try workspace.documents.replace(call.edit(), in: project.id).places)
            })
        write("/documents/:document/split") { call, workspace in
            let text: Document = try workspace.find(call.id("document"), for: .edit)
            try workspace.documents.split(text.id, TextSplit(form: call.fields), as: call.newID())
        }
        write("/documents/:document/merge") { call, workspace in
            let text: Document = try workspace.find(call.id("document"), for: .edit)
            try workspace.documents.merge(text.id, into: call.fields.required("intoID"))
        }
    }
}

extension Screen {
    /// A text is either written or read, so that a long one is never in the page twice.
    static func desk(_ document: Document, in project: Project, isReading: Bool, _ workspace: Workspace) throws
        -> Screen
    {
        let facts = try DeskFacts(project, workspace)
        return try Screen(title: L(document.worded), tab: .projects, project: project, hasAddButton: false) {
            if isReading {
                let bodies = try workspace.documents.bodies(
                    of: [document] + facts.tree.descendants(of: document.id).map(\.document))
                Desk(facts: facts, view: .reading(document)) {
                    ReadingPage(document: document, facts: facts, bodies: bodies)
                }
            } else {
                let inspector = Inspector(
                    text: document, facts: facts, versions: try workspace.versions.all(of: RecordKey(document.id)))
                Desk(facts: facts, view: .writing(document, inspector)) { WritingPage(text: document, facts: facts) }
            }
        }
    }
}

extension TextSplit {
    /// The form is about two records, so it has each value twice: the new text's, then the old one's.
    fileprivate init(form: Fields) throws {
        let bodies = try form.list("body", String.init(json:)) ?? []
        guard bodies.count == 2 else { throw Refusal(.blank, field: "body") }
        self.init(head: try TextEdit(bodies[1], base: form.optional("body.base")), tail: bodies[0])
        name = try Refusal.naming("name") { try form.list("name", String.init(json:))?.first.map { try Title($0) } }
        folderName = try form.optional("folderName")
    }
}
