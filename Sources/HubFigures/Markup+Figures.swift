import HubHTML
import HubPhrases

/// The figures that a browser can draw again from a ledger. `Engine` says how each is drawn.
package enum FigureName: String, Sendable {
    case forecast, warnings, categoryChart, unallocated, monthChart, categoryTotal, categoryParts, vendor, forecastTotal
    case projectHeading, projectBrief, projectOutlook, projectRing, projectProgress, listCount, listMeter, listDone
    case counter, week, streak, streakCard, heatMap, dayCount, habitsDone, pause
    case overview, verdict, costsToEnter, timeline, listDropped
    case headcount, guestGroups, balance, transfers, ownPart
    case overdueCount, doneCount, timeNeeded
}

extension Attribute {
    /// The element is about the record that it lies in.
    package static func figure(_ name: FigureName, value: Text? = nil) -> Self {
        .group([Self(Mark.figure, name.rawValue), Self(Mark.value, value)])
    }

    /// Only the server can work it out, so it is marked as old while changes wait.
    package static var serversFigure: Self { Self(Mark.figure) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A phrase, put into the reader's language when the page is rendered.
package func L(_ phrase: Phrase) -> Text { .localized { phrase.text(in: LanguageCode(rawValue: $0) ?? .en) } }

// swift-format-ignore: AlwaysUseLowerCamelCase
@_disfavoredOverload func L(_ worded: some Worded) -> Text { L(Phrase(worded)) }

/// One of the symbols in the sprite of icons.
package struct Symbol: Component {
    private let address: String

    package init(address: String) { self.address = address }

    package var body: Markup { svg(.class("icon"), .ariaHidden) { use(.href(address)) } }
}

/// The sprite of icons, by their names.
package struct Icons: Sendable {
    private let sprite: String

    package init(sprite: String) { self.sprite = sprite }

    subscript(name: String) -> Symbol { Symbol(address: sprite + "#" + name) }
}
