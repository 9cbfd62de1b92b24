import HubBrowser
import HubCore
import HubFront
import HubHTML

/// A long list starts with its first rows. A device keeps it under `whole(_:)` too, which then stands in for longer parts.
enum LongList {
    static let firstPart = 60
    static let mostRows = 100_000
    /// The whole of a list that draws on all projects. Beyond it, each project's own list has the rest.
    static let mostKeptAcrossProjects = 600

    static func whole(_ address: String) -> String { "\(address)?limit=all" }
}

extension Call {
    /// How many rows a list is to show.
    func listLimit(first: Int = LongList.firstPart, whole: Int = LongList.mostRows) throws -> Int {
        try typed("limit") == "all" ? whole : fields.integer("limit", in: 1...1_000_000) ?? first
    }
}

/// Loads a longer version of the page in its place. A script does so as the link comes near.
struct ShowMore: Component {
    let address: String

    var body: Markup {
        a(.class("button quiet show-more"), .href(address), .flag(.inPlace)) { L(.showMore) }
    }
}

extension ShowMore {
    /// The part grows by a factor, so that all the parts of a list together cost little more than the last.
    init(_ address: String, after limit: Int) {
        self.init(address: "\(address)\(address.contains("?") ? "&" : "?")limit=\(min(limit * 3, 1_000_000))")
    }
}
