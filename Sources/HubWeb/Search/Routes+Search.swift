import HubCore
import HubFormats
import HubStore
import HubWording

extension Routes {
    mutating func addSearch() {
        page(Address.search) { call, workspace in
            let typed = call.typed("q")
            let filter = try SearchFilter(call.fields)
            let query = SearchQuery(withWordForms: typed)
            let limit = try call.listLimit(first: SearchView.pageSize)
            let found = try workspace.search.results(query, filter: filter, limit: limit)
            let suggestions =
                try found.items.isEmpty
                ? workspace.search.nearestSpelling(of: query, filter: filter).map { [$0] } ?? []
                : query.completions(from: found.items.map { $0.title.map(\.text).joined() }, limit: 5)
            let view = SearchView(
                query: typed, filter: filter, project: try filter.project.map { try workspace.find($0) }, found: found,
                suggestions: suggestions)
            return Screen(title: L(.search), tab: .search, isKeptOffline: typed.isEmpty) { view }.openingFromKeptCopy()
        }
    }
}
