import HubCore
import HubHTML
import HubWording

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A phrase, put into the reader's language when the page is rendered.
func L(_ phrase: Phrase) -> Text { L(phrase as any Worded) }

// swift-format-ignore: AlwaysUseLowerCamelCase
@_disfavoredOverload func L(_ worded: any Worded) -> Text {
    .localized { worded.text(in: Language(rawValue: $0) ?? .english) }
}

/// A choice that has a name for people.
protocol Named: Choice {
    var title: Text { get }
}

extension Tint: Named {
    var title: Text {
        switch self {
        case .berry: L(.colorBerry)
        case .coral: L(.colorCoral)
        case .amber: L(.colorAmber)
        case .olive: L(.colorOlive)
        case .green: L(.colorGreen)
        case .teal: L(.colorTeal)
        case .blue: L(.colorBlue)
        case .violet: L(.colorViolet)
        case .pink: L(.colorPink)
        case .slate: L(.colorSlate)
        }
    }
}
