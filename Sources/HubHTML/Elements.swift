/// An element's name, called like a function: `div(.class("card")) { … }`.
package struct Element: Sendable {
    fileprivate let name: StaticString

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

package let a = Element(name: "a")
package let aside = Element(name: "aside")
package let button = Element(name: "button")
package let circle = Element(name: "circle")
package let code = Element(name: "code")
package let datalist = Element(name: "datalist")
package let dd = Element(name: "dd")
package let details = Element(name: "details")
package let dialog = Element(name: "dialog")
package let div = Element(name: "div")
package let dl = Element(name: "dl")
package let dt = Element(name: "dt")
package let fieldset = Element(name: "fieldset")
package let form = Element(name: "form")
package let h1 = Element(name: "h1")
package let h2 = Element(name: "h2")
package let h3 = Element(name: "h3")
package let head = Element(name: "head")
package let header = Element(name: "header")
package let html = Element(name: "html")
package let label = Element(name: "label")
package let legend = Element(name: "legend")
package let li = Element(name: "li")
package let mark = Element(name: "mark")
package let nav = Element(name: "nav")
package let noscript = Element(name: "noscript")
package let ol = Element(name: "ol")
package let option = Element(name: "option")
package let p = Element(name: "p")
package let progress = Element(name: "progress")
package let rect = Element(name: "rect")
package let script = Element(name: "script")
package let section = Element(name: "section")
package let select = Element(name: "select")
package let small = Element(name: "small")
package let span = Element(name: "span")
package let strong = Element(name: "strong")
package let summary = Element(name: "summary")
package let svg = Element(name: "svg")
package let template = Element(name: "template")
package let textarea = Element(name: "textarea")
package let ul = Element(name: "ul")
package let use = Element(name: "use")

// Named so that they do not hide a component's `body`, or the many things called `title`.
package let bodyElement = Element(name: "body")
package let mainElement = Element(name: "main")
package let titleElement = Element(name: "title")

package let img = VoidElement(name: "img")
package let input = VoidElement(name: "input")
package let linkElement = VoidElement(name: "link")
package let meta = VoidElement(name: "meta")
