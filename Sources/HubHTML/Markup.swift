/// A piece of HTML. Text is escaped when it is rendered, so nothing that a person typed can become markup.
package struct Markup {
    fileprivate indirect enum Node {
        case text(Text)
        case trusted(StaticString)
        case element(StaticString, [Attribute], content: [Markup]?)
        case list([Markup])
    }

    fileprivate let node: Node?

    package static var empty: Markup { Markup(node: nil) }

    /// HTML that is written out in the source.
    package static func trusted(_ html: StaticString) -> Markup { Markup(node: .trusted(html)) }

    /// With nil for `content`, an element that has no end tag.
    package static func element(_ name: StaticString, _ attributes: [Attribute], content: [Markup]?) -> Markup {
        Markup(node: .element(name, attributes, content: content))
    }

    package func render(language: String) -> [UInt8] {
        var renderer = Renderer(language: language)
        renderer.write(self)
        return renderer.bytes
    }
}

extension Markup {
    package init(_ text: Text) { node = .text(text) }
    package init(list: [Markup]) { node = list.count == 1 ? list[0].node : .list(list) }
}

/// Words, which may wait for the reader's language until they are rendered.
package enum Text: ExpressibleByStringInterpolation {
    case plain(String)
    case localized((_ language: String) -> String)

    package init(stringLiteral text: String) { self = .plain(text) }
}

/// A named piece of a page.
package protocol Component {
    @MarkupBuilder var body: Markup { get }
}

@resultBuilder
package enum MarkupBuilder {
    package static func buildExpression(_ markup: Markup) -> Markup { markup }
    package static func buildExpression(_ component: some Component) -> Markup { component.body }
    package static func buildExpression(_ text: String) -> Markup { Markup(.plain(text)) }
    @_disfavoredOverload package static func buildExpression(_ text: Text) -> Markup { Markup(text) }
    package static func buildBlock(_ parts: Markup...) -> Markup { Markup(list: parts) }
    package static func buildArray(_ parts: [Markup]) -> Markup { Markup(list: parts) }
    package static func buildOptional(_ part: Markup?) -> Markup { part ?? .empty }
    package static func buildEither(first part: Markup) -> Markup { part }
    package static func buildEither(second part: Markup) -> Markup { part }
}

private struct Renderer {
    let language: String
    var bytes: [UInt8] = []

    init(language: String) {
        self.language = language
        bytes.reserveCapacity(32_000)
    }

    mutating func write(_ markup: Markup) {
        switch markup.node {
        case nil: break
        case .text(let text): write(escaping: text)
        case .trusted(let html): write(html)
        case .list(let parts): for part in parts { write(part) }
        case .element(let name, let attributes, let content):
            bytes.append(UInt8(ascii: "<"))
            write(name)
            for attribute in attributes { write(attribute) }
            bytes.append(UInt8(ascii: ">"))
            guard let content else { return }
            for part in content { write(part) }
            write("</")
            write(name)
            bytes.append(UInt8(ascii: ">"))
        }
    }

    private mutating func write(_ attribute: Attribute) {
        guard let value = attribute.value else { return }
        bytes.append(UInt8(ascii: " "))
        write(attribute.name)
        if case .plain(let text) = value, text.isEmpty { return }
        write("=\"")
        write(escaping: value)
        bytes.append(UInt8(ascii: "\""))
    }

    private mutating func write(_ html: StaticString) { html.withUTF8Buffer { bytes.append(contentsOf: $0) } }

    /// By bytes, not by characters: a quote with a combining mark after it is a different character, and still a quote.
    private mutating func write(escaping text: Text) {
        var string =
            switch text {
            case .plain(let string): string
            case .localized(let translate): translate(language)
            }
        string.withUTF8 { source in
            var start = 0
            for index in source.indices {
                let entity: StaticString
                switch source[index] {
                case UInt8(ascii: "&"): entity = "&amp;"
                case UInt8(ascii: "<"): entity = "&lt;"
                case UInt8(ascii: ">"): entity = "&gt;"
                case UInt8(ascii: "\""): entity = "&quot;"
                default: continue
                }
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: source[start..<index]))
                write(entity)
                start = index + 1
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: source[start...]))
        }
    }
}
