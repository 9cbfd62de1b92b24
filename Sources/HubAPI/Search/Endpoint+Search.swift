import HubCore
import HubFront
import HubStore

private let hit = Representation<SearchHit>(
    "SearchHit",
    [
        Property("type") { $0.key.kind }, Property("id") { $0.key.id }, Property("projectID") { $0.project.id },
        Property("title") { $0.title.map(\.text).joined() }, Property("excerpt") { $0.excerpt.map(\.text).joined() },
    ])

extension Endpoint {
    static let search = [
        Endpoint(
            "GET", "/search", "Search everything, best matches first",
            input: .query([Field(name: "q", schema: .string), .project, .limit, .cursor]), output: .page(of: hit.schema)
        ) { call, workspace in
            let fields = call.fields
            let found = try workspace.search(
                SearchQuery(fields.optional("q") ?? ""), in: fields.value("project"), offset: fields.cursor ?? 0,
                limit: fields.limit)
            return hit.page(found.items, next: found.next)
        }
    ]
}
