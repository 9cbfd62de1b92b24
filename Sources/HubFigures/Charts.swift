import HubHTML
import HubRules

/// A bar that fills as things get done. Its figure must stand in words beside it.
package struct Meter: Component {
    private let value: Int64
    private let total: Int64
    private let attributes: [Attribute]

    package init<Count: BinaryInteger>(value: Count, total: Count, _ attributes: Attribute...) {
        self.value = Int64(value)
        self.total = Int64(total)
        self.attributes = attributes
    }

    package var body: Markup {
        let filled: [Attribute] = [.value(String(max(0, min(value, total)))), Attribute("max", String(max(total, 1)))]
        progress(attributes: filled + attributes + [.ariaHidden])
    }
}

/// A percentage, or a count of a target, inside a ring.
struct Ring: Component {
    private let percent: Int?
    private let text: String
    private let figure: Attribute

    /// With nothing to count it is empty.
    init(percentOf count: DoneCount, _ figure: Attribute = .group([])) {
        percent = count.percent
        text = "\(count.percent ?? 0)%"
        self.figure = figure
    }

    init(count: DoneCount, _ figure: Attribute = .group([])) {
        percent = min(100, count.percent ?? 0)
        text = count.total < 100 ? "\(count.done)/\(count.total)" : String(count.done)
        self.figure = figure
    }

    init(percent: Int, text: String) {
        self.percent = percent
        self.text = text
        figure = .group([])
    }

    var body: Markup {
        span(.class("ring"), figure) {
            if let percent {
                svg(Attribute("viewBox", "0 0 40 40"), .ariaHidden) {
                    Arc(start: 0, length: 1_000, style: "track")
                    if percent > 0 { Arc(start: 0, length: percent * 10) }
                }
                span(.class("ring-text")) { text }
            }
        }
    }
}

/// Shares of a whole around a ring. A legend must give the figures.
struct Donut: Component {
    let slices: [(value: Int64, tint: String)]

    var body: Markup {
        let spans = Span.all(of: slices.map { $0.value }, within: 0)
        svg(.class("donut"), Attribute("viewBox", "0 0 40 40"), .ariaHidden) {
            for (span, slice) in zip(spans, slices) where span.length > 0 {
                Arc(
                    start: span.start, length: slices.count > 1 ? max(1, span.length - 5) : span.length,
                    tint: slice.tint, radius: 15)
            }
        }
    }
}

/// Parts laid end to end against a limit. A legend must give the figures.
struct StackedBar: Component {
    let parts: [(value: Int64, style: StaticString)]
    let limit: Int64

    var body: Markup {
        let spans = Span.all(of: parts.map { $0.value }, within: limit)
        svg(.class("stacked-bar"), .ariaHidden) {
            Markup.trusted(
                #"<pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)"><rect width="2" height="5"/></pattern>"#
            )
            for (span, part) in zip(spans, parts) where span.length > 0 {
                rect(
                    .class(part.style), Attribute("x", percentage(span.start)),
                    Attribute("width", percentage(span.length)),
                    Attribute("y", "-25%"), Attribute("height", "150%"))
            }
        }
    }

    private func percentage(_ thousandths: Int) -> String { "\(thousandths / 10).\(thousandths % 10)%" }
}

/// A stretch of a chart, in thousandths of it.
private struct Span {
    let start: Int
    let length: Int

    /// The whole is the sum of `values`, or `limit` if that is more. What is negative takes no room.
    static func all(of values: [Int64], within limit: Int64) -> [Span] {
        let values = values.map { Double(max(0, $0)) }
        let whole = max(values.reduce(0, +), Double(limit), 1)
        var sum = 0.0
        return values.map { value in
            let start = Int((sum / whole * 1_000).rounded())
            sum += value
            return Span(start: start, length: Int((sum / whole * 1_000).rounded()) - start)
        }
    }
}

private struct Arc: Component {
    let start: Int
    let length: Int
    var style: StaticString?
    var tint: String?
    var radius = 17

    var body: Markup {
        circle(
            .class(style), Attribute(Mark.tint, tint), Attribute("cx", "20"), Attribute("cy", "20"),
            Attribute("r", String(radius)),
            Attribute("pathLength", "1000"), Attribute("stroke-dasharray", "\(length) 1000" as String),
            Attribute("stroke-dashoffset", String(-start)))
    }
}
