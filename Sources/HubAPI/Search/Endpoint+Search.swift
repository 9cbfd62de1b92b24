import HubCore
import HubFormats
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
            input: .query([
                Parameter(name: "q", schema: .string), Parameter(name: "type", schema: RecordKind.schema),
                Parameter(name: "from", schema: .day), Parameter(name: "to", schema: .day), .project, .limit, .cursor,
            ]),
            output: .page(
                of: hit.schema,
                with: [
                    Parameter(
                        name: "suggestion",
                        schema: Schema.string.orNull.noting("With no matches, the nearest spelling."))
                ])
        ) { call, workspace in
            let fields = call.fields
            let query = try SearchQuery(withWordForms: fields.optional("q") ?? "")
            let filter = try SearchFilter(fields)
            let found = try workspace.search.results(
                query, filter: filter, offset: fields.cursor ?? 0, limit: fields.limit)
            let suggestion = try found.items.isEmpty ? workspace.search.nearestSpelling(of: query, filter: filter) : nil
            return [
                "items": .array(found.items.map(hit.json)), "next": found.next.map(String.init).json,
                "suggestion": suggestion.json,
            ]
        }
    ]
}
