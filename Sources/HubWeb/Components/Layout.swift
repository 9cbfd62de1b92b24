import HubBrowser
import HubCore
import HubHTML
import HubWording

/// The large title at the top of a screen, with room for buttons beside it.
struct PageHeader: Component {
    let title: Text
    var eyebrow: Text?
    var back: (address: String, title: Text)?
    @MarkupBuilder var buttons: () -> Markup

    var body: Markup {
        header(.class("page-header")) {
            if let back { BackLink(address: back.address, title: back.title) }
            if let eyebrow { p(.class("eyebrow")) { eyebrow } }
            h1 { title }
            div(.class("buttons"), content: buttons)
        }
    }
}

extension PageHeader {
    init(_ title: Text, eyebrow: Text? = nil, back: (address: String, title: Text)? = nil) {
        self.init(title: title, eyebrow: eyebrow, back: back) {}
    }
}

struct BackLink: Component {
    let address: String
    let title: Text

    var body: Markup {
        a(.class("back-link"), .href(address)) {
            Icon.back
            span { title }
        }
    }
}

/// The heading over a card, with something small at its far end.
struct SectionHeader: Component {
    let title: Text
    let aside: Markup

    init(_ title: Text, @MarkupBuilder aside: () -> Markup = { .empty }) {
        self.title = title
        self.aside = aside()
    }

    var body: Markup {
        div(.class("section-header")) {
            h2 { title }
            aside
        }
    }
}

/// What an empty screen shows: what it is for, and what to do next.
struct EmptyState: Component {
    let icon: Icon
    let title: Text
    let hint: Text
    /// Whether it is all that the page has, and so carries its main heading.
    let isPage: Bool
    let action: Markup

    init(
        _ icon: Icon, _ title: Text, _ hint: Text, isPage: Bool = false,
        @MarkupBuilder action: () -> Markup = { .empty }
    ) {
        self.icon = icon
        self.title = title
        self.hint = hint
        self.isPage = isPage
        self.action = action()
    }

    var body: Markup {
        div(.class("empty")) {
            span(.class("empty-icon")) { icon }
            (isPage ? h1 : h2) { title }
            p { hint }
            action
        }
    }
}

struct LinkButton: Component {
    let title: Text
    let address: String
    var style: StaticString = "button"

    init(_ title: Text, to address: String, style: StaticString = "button") {
        self.title = title
        self.address = address
        self.style = style
    }

    var body: Markup { a(.class(style), .href(address), .leadsToTyping(address.hasSuffix("#new"))) { title } }
}

/// A button that a script acts on, such as one that opens a sheet.
struct ActionButton: Component {
    let title: Text
    let icon: Icon?
    let style: StaticString
    let action: Attribute

    init(_ title: Text, icon: Icon? = nil, style: StaticString = "button", _ action: Attribute) {
        self.title = title
        self.icon = icon
        self.style = style
        self.action = action
    }

    var body: Markup {
        button(.type("button"), .class(style), action) {
            if let icon { icon }
            span { title }
        }
    }
}

struct IconButton: Component {
    let icon: Icon
    let name: Text
    let action: Attribute

    var body: Markup { button(.type("button"), .class("icon-button"), .ariaLabel(name), action) { icon } }
}

/// A row that leads to another screen.
struct LinkRow: Component {
    let icon: Icon
    let title: Text
    let address: String
    var reloads = false

    var body: Markup {
        li {
            a(.class("row menu-row"), .href(address), Attribute("target", reloads ? "_self" : nil)) {
                icon
                span { title }
                Icon.forward
            }
        }
    }
}

/// A few rows that drop down from a button.
struct DropMenu: Component {
    let title: Text
    var icon = Icon.more
    @MarkupBuilder let rows: () -> Markup

    var body: Markup {
        details(.class("drop-menu")) {
            summary(.class("icon-button"), .ariaLabel(title)) { icon }
            div(.class("card rows"), content: rows)
        }
    }
}

/// A row of a menu that leads somewhere.
struct MenuLink: Component {
    let icon: Icon
    let title: Text
    let address: String

    var body: Markup {
        a(.class("row menu-row"), .href(address)) {
            icon
            span { title }
        }
    }
}

/// A sentence that must be noticed. Its icon and its words carry the meaning, not only its colour.
struct Callout: Component {
    let text: Text
    var isWarning = true

    var body: Markup {
        p(.class(isWarning ? "callout warning" : "callout")) {
            isWarning ? Icon.warning : Icon.check
            span { text }
        }
    }
}

/// Switches Edit mode, in which rows get the tools of `EditTools`.
struct EditToggle: Component {
    var title = L(.edit)

    var body: Markup {
        button(.type("button"), .class("text-button"), .part("toggle-editing")) {
            span(.class("unless-editing")) { title }
            span(.class("if-editing")) { L(.done) }
        }
    }
}

/// What each row of a kind gets in Edit mode: a handle to drag it by, and buttons that do the same.
struct EditTools: Component {
    let kind: String
    var isSelectable = false

    var body: Markup {
        template(Attribute(Mark.row, "tools-\(kind)" as String)) {
            if isSelectable {
                input(.type("checkbox"), .class("tick select-box"))
            }
            span(.class("tools")) {
                IconButton(icon: .up, name: L(.moveUp), action: .part("move", key: "up"))
                IconButton(icon: .down, name: L(.moveDown), action: .part("move", key: "down"))
                span(.class("icon-button handle")) { Icon.grip }
            }
        }
    }
}

/// One of those in the bar of Edit mode.
func selectionButton(_ title: Phrase, _ icon: Icon, _ attributes: Attribute...) -> Markup {
    button(attributes: [.class("selection-button")] + attributes) {
        icon
        span { L(title) }
    }
}
