import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addCompiling() {
        page("/projects/:project/compile") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            return try Screen(title: L(.compile), tab: .projects, project: project, hasAddButton: false) {
                try CompileView(project, workspace)
            }
        }
        write("/projects/:project/compilation") { call, workspace in
            try workspace.documents.setUpCompilation(of: call.id("project"), call.edit())
        }
        direct("GET", "/projects/:project/pages/:page/preview/:version") { call, visit in
            let page = try Int(call.parameter("page") as String).orMissing()
            return Response(
                type: "image/jpeg", try visit.hub.preview(page: page, of: call.id("project"), as: visit.signedIn())
            )
            .with("Cache-Control", "private, max-age=3600")
        }
        for manuscript in Manuscript.allCases {
            direct("GET", "/projects/:project/\(manuscript.rawValue)") { call, visit in
                Response(try visit.hub.compile(call.id("project"), to: manuscript, as: visit.signedIn()))
            }
        }
    }
}
