import Foundation
import HubCore
import HubPhrases

/// In English a zone goes by its own name, and in the other languages by its city, as Unicode's CLDR spells it.
extension ZoneName: Worded {
    private static let cities = [LanguageCode.ru: formatter(in: "ru"), .kk: formatter(in: "kk")].mapValues {
        formatter in
        TimeZone.knownTimeZoneIdentifiers.reduce(into: [String: String]()) { cities, name in
            formatter.timeZone = TimeZone(identifier: name)
            if name.contains("/") { cities[name] = formatter.string(from: .now) }
        }
    }

    package func text(in language: LanguageCode) -> String {
        (language == .en ? nil : Self.cities[language]?[text]) ?? text.replacing("_", with: " ")
    }

    private static func formatter(in language: String) -> DateFormatter {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: language)
        formatter.dateFormat = "VVV"
        return formatter
    }
}
