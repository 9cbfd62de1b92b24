import HubCore
import HubHTML
import HubStore

/// What one address shows inside the app's frame.
struct Screen {
    let title: Text
    let tab: Tab?
    /// The project that the screen is about. It gives the colour, and holds the screen's lists.
    var project: Project?
    /// What the add button makes, where that is not a todo for the Inbox. The screen then brings the sheet for it.
    var adds: RecordKind?
    /// The sheet that it opens and its name, where those are not its kind's own.
    var addSheet: (name: String, title: Text)?
    var hasAddButton = true
    var isKeptOffline = true
    /// A device shows its kept copy at once, and then asks for the fresh one. Only for a page that `KeepingList` has.
    var opensFromKeptCopy = false
    /// Values that the add button fills in, as a query.
    var presets: String?
    /// What adding this page to the home screen makes.
    var manifest = "app.webmanifest"
    let content: Markup

    init(
        title: Text, tab: Tab?, project: Project? = nil, adds: RecordKind? = nil, hasAddButton: Bool = true,
        isKeptOffline: Bool = true, presets: String? = nil, @MarkupBuilder content: () throws -> Markup
    ) rethrows {
        self.title = title
        self.tab = tab
        self.project = project
        self.adds = adds
        self.hasAddButton = hasAddButton
        self.isKeptOffline = isKeptOffline
        self.presets = presets
        self.content = try content()
    }

    func openingFromKeptCopy(when isWanted: Bool = true) -> Screen {
        var screen = self
        screen.opensFromKeptCopy = isWanted
        return screen
    }
}

enum Tab: String, CaseIterable {
    case today, upcoming, projects, search, more

    var link: (address: String, icon: Icon, title: Text) {
        switch self {
        case .today: (Address.today, .sun, L(.today))
        case .upcoming: (Address.upcoming, .calendar, L(.upcoming))
        case .projects: (Address.projects, .grid, L(.projects))
        case .search: (Address.search, .search, L(.search))
        case .more: (Address.more, .more, L(.more))
        }
    }
}
