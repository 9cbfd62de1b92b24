import HubBrowser
import HubFormats
import HubHTML
import HubRules

/// A note or a text, to be read. It is built from nodes, so nothing in it can become markup of its own.
struct MarkdownView: Component {
    let text: String
    var form = TextForm.note

    var body: Markup {
        if form == .screenplay {
            for line in Screenplay.lines(of: text) {
                p(.look("script", line.kind.rawValue)) {
                    Self.markup(of: Markdown(ScreenplayRow.letters(of: line.text)))
                }
            }
        } else {
            Self.markup(of: Markdown(text, as: form))
        }
    }

    private static func markup(of node: Markdown) -> Markup {
        let inner = { Markup(list: node.children.map(markup)) }
        switch node.kind {
        case .document: return inner()
        case .text(let text): return Markup(.plain(text))
        case .lineBreak: return .trusted("<br>")
        case .rule: return .trusted("<hr>")
        case .paragraph: return p(content: inner)
        case .bold: return strong(content: inner)
        case .italic: return Element("em")(content: inner)
        case .underline: return Element("u")(content: inner)
        case .struck: return Element("s")(content: inner)
        case .noteMark(let number): return Element("sup")() { String(number) }
        case .note(let number):
            return div(.class("footnote")) {
                Element("sup")() { String(number) }
                div(content: inner)
            }
        case .quote: return Element("blockquote")(content: inner)
        case .table:
            // A keyboard must be able to scroll it too.
            return div(.class("table-frame"), Attribute("tabindex", "0")) { Element("table")(content: inner) }
        case .row: return Element("tr")(content: inner)
        case .cell: return Element("td")(content: inner)
        // The page has a first-level heading of its own.
        case .heading(let level): return (level == 1 ? h2 : level == 2 ? h3 : Element("h4"))(content: inner)
        case .list(let start):
            return (start == nil ? ul : ol)(Attribute("start", start.map(String.init)), content: inner)
        case .code(let text, let isBlock): return (isBlock ? Element("pre") : code) { text }
        case .link(let address):
            return a(
                .href(address), Attribute("target", address.hasPrefix("/") ? nil : "_blank"),
                Attribute("rel", "noopener noreferrer"), content: inner)
        case .item(nil, _): return li(content: inner)
        case .item(let isTicked?, let line):
            return li(.class("task")) {
                label {
                    input(.type("checkbox"), .part("source-line", key: String(line)), .checked(isTicked))
                    span {
                        Markup(
                            list: node.children.prefix(1).flatMap { $0.kind == .paragraph ? $0.children : [$0] }.map(
                                markup))
                    }
                }
                Markup(list: node.children.dropFirst().map(markup))
            }
        }
    }
}
