import HubBrowser
import HubHTML

/// A button that opens the panel of the same name, and says what its fields hold.
struct PanelChip: Component {
    let name: String
    let icon: Icon
    let title: Text
    /// The names of the fields that it shows, with spaces between.
    var fields: String?

    var body: Markup {
        button(
            .type("button"), .class("panel-chip"), .part("chip", key: name), Attribute("aria-expanded", "false"),
            Attribute(Mark.value, fields), .personal
        ) {
            icon
            span(.class("chip-name")) { title }
            span(.part("held"))
        }
    }
}

struct Panel: Component {
    let name: String
    @MarkupBuilder let fields: () -> Markup

    var body: Markup { div(.class("fields panel"), .part("panel", key: name), .hidden(), content: fields) }
}
