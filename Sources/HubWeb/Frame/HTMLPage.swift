import HubBrowser
import HubCore
import HubHTML

/// A whole HTML page.
struct HTMLPage: Component {
    let title: Text
    let language: Language
    var account: Account?
    var manifest = "app.webmanifest"
    var isFirstScreen = false
    @MarkupBuilder let content: () -> Markup

    var body: Markup {
        Markup.trusted("<!doctype html>")
        html(
            Attribute("lang", language.rawValue), .look("appearance", account?.appearance.rawValue),
            .look("palette", account?.palette.rawValue), .tint(account?.accent ?? .coral),
            Attribute(Mark.version, Assets.version)
        ) {
            head {
                Markup.trusted(
                    """
                    <meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">\
                    <meta name="theme-color" content="#f8f5f0" media="(prefers-color-scheme: light)">\
                    <meta name="theme-color" content="#171513" media="(prefers-color-scheme: dark)">
                    """)
                titleElement {
                    title
                    " · CreativityHub"
                }
                AssetLinks()
                if !isFirstScreen { linkElement(Attribute("rel", "stylesheet"), .href(Assets.address("later.css"))) }
                linkElement(Attribute("rel", "manifest"), .href(Assets.address(manifest)))
            }
            bodyElement {
                p(.class("too-old"), .role("alert")) { L(.browserTooOld) }
                content()
            }
        }
    }
}

private struct AssetLinks: FixedComponent {
    var content: Markup {
        link("stylesheet", to: Assets.address("app.css"))
        link("icon", to: Assets.address("logo.svg"))
        link("apple-touch-icon", to: Assets.address("logo.png"))

        for address in Assets.scripts { link("modulepreload", to: address) }
        script(.type("module"), .src(Assets.address("scripts/main.js")))
    }

    private func link(_ relation: String, to address: String) -> Markup {
        linkElement(Attribute("rel", relation), .href(address))
    }
}

/// A page outside the app: one card, no tabs.
struct PlainFrame: Component {
    let title: Text
    let language: Language
    @MarkupBuilder let content: () -> Markup

    var body: Markup {
        HTMLPage(title: title, language: language) { mainElement(.class("plain"), content: content) }
    }
}

struct Problem: Component {
    let refusal: Refusal

    var body: Markup {
        EmptyState(.warning, refusal.cause == .missing ? L(.notFoundTitle) : L(.problemTitle), L(refusal), isPage: true)
        {
            LinkButton(L(.today), to: Address.today)
        }
    }
}
