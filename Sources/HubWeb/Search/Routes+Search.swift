import HubCore
import HubFront
import HubHTML
import HubStore

extension Routes {
    mutating func addSearch() {
        page(Address.search) { call, workspace in
            let query = call.typed("q")
            let limit = try call.fields.integer("limit", in: 1...100_000) ?? SearchView.pageSize
            let found = try workspace.search(SearchQuery(query), limit: limit)
            return Screen(title: L(.search), tab: .search, isKeptOffline: query.isEmpty) {
                SearchView(query: query, found: found)
            }
        }
    }
}
