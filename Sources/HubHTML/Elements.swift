/// An element's name, called like a function: `div(.class("card")) { … }`.
package struct Element: Sendable {
    private let name: StaticString

    package init(_ name: StaticString) { self.name = name }

    package func callAsFunction(_ attributes: Attribute..., @MarkupBuilder content: () -> Markup = { .empty }) -> Markup
    {
        Markup(node: .element(name, attributes, content: content()))
    }

    package func callAsFunction(attributes: [Attribute], @MarkupBuilder content: () -> Markup = { .empty }) -> Markup {
        Markup(node: .element(name, attributes, content: content()))
    }
}

/// An element that has no content and no end tag.
package struct VoidElement: Sendable {
    fileprivate let name: StaticString

    package func callAsFunction(_ attributes: Attribute...) -> Markup {
        Markup(node: .element(name, attributes, content: nil))
    }
    package func callAsFunction(attributes: [Attribute]) -> Markup {
        Markup(node: .element(name, attributes, content: nil))
    }
}

package let a = Element("a")
package let aside = Element("aside")
package let button = Element("button")
package let circle = Element("circle")
package let code = Element("code")
package let datalist = Element("datalist")
package let dd = Element("dd")
package let details = Element("details")
package let dialog = Element("dialog")
package let div = Element("div")
package let dl = Element("dl")
package let dt = Element("dt")
package let fieldset = Element("fieldset")
package let form = Element("form")
package let h1 = Element("h1")
package let h2 = Element("h2")
package let h3 = Element("h3")
package let head = Element("head")
package let header = Element("header")
package let html = Element("html")
package let label = Element("label")
package let legend = Element("legend")
package let li = Element("li")
package let mark = Element("mark")
package let nav = Element("nav")
package let noscript = Element("noscript")
package let ol = Element("ol")
package let option = Element("option")
package let p = Element("p")
package let progress = Element("progress")
package let rect = Element("rect")
package let script = Element("script")
package let section = Element("section")
package let select = Element("select")
package let small = Element("small")
package let span = Element("span")
package let strong = Element("strong")
package let summary = Element("summary")
package let svg = Element("svg")
package let template = Element("template")
package let textarea = Element("textarea")
package let ul = Element("ul")
package let use = Element("use")

// Named so that they do not hide a component's `body`, or the many things called `title`.
package let bodyElement = Element("body")
package let mainElement = Element("main")
package let titleElement = Element("title")

package let img = VoidElement(name: "img")
package let input = VoidElement(name: "input")
package let linkElement = VoidElement(name: "link")
package let meta = VoidElement(name: "meta")
