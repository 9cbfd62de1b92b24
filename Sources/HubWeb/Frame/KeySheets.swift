import HubBrowser
import HubHTML
import HubWording

/// The list that `?` shows, and the palette.
struct KeySheets: FixedComponent {
    private static let keys: [(String, Phrase)] = [
        ("n", .add), ("/", .search), ("⌘K, Ctrl+K", .goTo), ("↑ ↓", .keyRows), ("Enter", .keyOpen),
        ("Space", .complete),
        ("w", .when), ("m", .moveTo), ("t", .tag), ("s", .select), ("Alt+↑ ↓", .keyReorder), ("Delete", .delete),
        ("?", .keys), ("Esc", .cancel),
    ]

    var content: Markup {
        MenuSheet(name: "keys", title: L(.keys)) {
            dl(.class("card rows facts")) {
                for (key, phrase) in Self.keys { Fact(name: L(phrase)) { code { key } } }
            }
        }
        MenuSheet(name: "palette", title: L(.goTo)) {
            div(.class("stack palette"), .behaviour("palette"), Attribute(Mark.address, Address.places)) {
                label(.class("box")) {
                    Icon.search
                    input(.ariaLabel(L(.goTo)), .placeholder(L(.goToHint)), Attribute("autocomplete", "off"))
                }
                nav(.class("card"), .ariaLabel(L(.goTo))) {
                    a(.href(Address.search), .part("search")) {
                        Icon.search
                        span { L(.search) }
                    }
                }
            }
        }
    }
}
