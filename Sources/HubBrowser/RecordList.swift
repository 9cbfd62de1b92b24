import HubHTML
import HubStore

/// A list of records. A waiting record joins it if its field `scope` names the record that the list is inside.
package struct RecordList: Component {
    package enum Sorting: String {
        /// By dragging at any time, and by buttons in Edit mode.
        case always
        case editing
        /// By dragging to another list, which says in its presets what that means.
        case across
    }

    let kind: RecordKind
    let scope: String?
    let group: String?
    let style: StaticString
    let sorting: Sorting?
    let addsFirst: Bool
    let address: String
    let attributes: [Attribute]
    let rows: () -> Markup

    package init(
        kind: RecordKind, scope: String? = nil, group: String? = nil, style: StaticString = "card rows",
        sorting: Sorting? = nil,
        addsFirst: Bool = false, address: String? = nil, attributes: [Attribute] = [],
        @MarkupBuilder rows: @escaping () -> Markup
    ) {
        self.kind = kind
        self.scope = scope
        self.group = group
        self.style = style
        self.sorting = sorting
        self.addsFirst = addsFirst
        self.address = address ?? kind.address
        self.attributes = attributes
        self.rows = rows
    }

    package var body: Markup {
        ul(
            .class(style), Attribute(Mark.list, kind.rawValue), Attribute(Mark.scope, scope),
            Attribute(Mark.group, group), Attribute(Mark.address, address), .group(attributes),
            Attribute(Mark.sorting, sorting?.rawValue), .flag(.addsFirst, when: addsFirst),
            .flag(.swipes, when: [.todo, .expense].contains(kind)), content: rows)
    }
}

/// An empty row, which the outbox fills for a record that the server has not seen yet.
package struct RowTemplate: Component {
    package let body: Markup

    /// With `completesRows`, real rows leave out empty parts, which are taken from here when a change needs them.
    package init(kind: RecordKind, completesRows: Bool = false, @MarkupBuilder row: () -> Markup) {
        body = template(Attribute(Mark.row, kind.rawValue), .flag(.completes, when: completesRows), content: row)
    }
}
