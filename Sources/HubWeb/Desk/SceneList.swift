import Foundation
import HubCore
import HubHTML
import HubWording

/// The scenes of one text of a script, each with its page. A tap opens the text there.
struct SceneList: Component {
    private let rows: [(heading: String, page: Int, address: String)]

    /// `text` has its body.
    init(scenes: some Sequence<(heading: String, page: Int)>, of text: Document) {
        var searched = text.body.startIndex
        rows = scenes.map { heading, page in
            // Two scenes may have one heading, so each is looked for after the one before.
            let found = text.body.range(of: heading, options: .caseInsensitive, range: searched..<text.body.endIndex)
            let offset = (found?.lowerBound ?? searched).utf16Offset(in: text.body)
            searched = found?.upperBound ?? searched
            return (heading, page, Address.document(text.id.text) + Address.match(heading, from: offset))
        }
    }

    var body: Markup {
        for row in rows {
            a(.class("binder-row scene"), .href(row.address)) {
                span(.class("row-title")) { row.heading }
                span(.class("aside")) { L(.onPage(page: row.page)) }
            }
        }
    }
}
