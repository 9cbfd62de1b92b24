import HubCore
import HubFormats
import HubStore
import TestSupport
import Testing

@Test(arguments: [
    ("плитку", ["Плитка в ванную"]), ("зелёными плитками", []), ("ванной", ["Плитка в ванную"]),
    ("свадьба", ["Фотограф на свадьбу"]), ("фотографа", ["Фотограф на свадьбу"]), ("\"плитку\"", []),
])
func `search finds a Russian word's other forms, unless it is quoted`(query: String, titles: [String]) throws {
    let world = try World()
    for title in ["Плитка в ванную", "Фотограф на свадьбу"] { try world.addTodo(title) }
    let found = try world.read { try $0.search.results(SearchQuery(withWordForms: query), limit: 9) }
    #expect(found.items.map { $0.title.map(\.text).joined() } == titles)
}
