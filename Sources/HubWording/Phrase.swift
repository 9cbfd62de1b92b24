import HubCore

/// Something that can be put into a reader's language.
package protocol Worded: Sendable {
    func text(in language: Language) -> String
}

/// A text from the `Strings` folder, with its arguments. The build makes one static member for each key.
package struct Phrase: Worded {
    private let key: String
    private let arguments: KeyValuePairs<String, any Worded>
    private let count: Int?

    init(_ key: String, _ arguments: KeyValuePairs<String, any Worded> = [:], count: Int? = nil) {
        self.key = key
        self.arguments = arguments
        self.count = count
    }

    package func text(in language: Language) -> String {
        let pattern = pattern(in: language) ?? pattern(in: .english) ?? []
        // Cut at its braces, a pattern has the names of its arguments at the odd places.
        return pattern.enumerated().reduce(into: "") { text, part in
            text +=
                part.offset % 2 == 0
                ? part.element : arguments.first { $0.key == part.element }?.value.text(in: language) ?? ""
        }
    }

    private func pattern(in language: Language) -> [String]? {
        Self.patterns[language]?[count.map { "\(key).\(language.pluralForm(of: $0))" } ?? key]
    }

    static let patterns = Dictionary(uniqueKeysWithValues: Language.allCases.map { ($0, table(for: $0)) })

    private static func table(for language: Language) -> [String: [String]] {
        let lines = (embeddedStrings[language.rawValue]?.description ?? "").utf8.split(separator: 10)
        return lines.reduce(into: [:]) { table, line in
            let parts = line.split(omittingEmptySubsequences: false) { "\t{}".utf8.contains($0) }.map {
                String(Substring($0))
            }
            table[parts[0]] = Array(parts.dropFirst())
        }
    }
}

extension Language {
    /// The plural categories of Unicode's CLDR, for whole numbers.
    func pluralForm(of count: Int) -> String {
        guard self == .russian else { return count == 1 ? "one" : "other" }
        return switch (abs(count) % 10, abs(count) % 100) {
        case (_, 11...14): "many"
        case (1, _): "one"
        case (2...4, _): "few"
        default: "many"
        }
    }

    /// Its name in itself, so that a reader can find it whatever language is showing.
    package var ownName: String {
        switch self {
        case .english: "English"
        case .russian: "Русский"
        case .kazakh: "Қазақша"
        }
    }
}

extension String: Worded {
    package func text(in language: Language) -> String { self }
}

extension Int: Worded {
    package func text(in language: Language) -> String { String(self) }
}

extension Title: Worded {
    package func text(in language: Language) -> String { text }
}

/// Several things said in one line, with dots between them.
package struct Dotted: Worded {
    private let parts: [any Worded]

    package init(all parts: [any Worded]) { self.parts = parts }

    package init(_ parts: (any Worded)?...) { self.parts = parts.compactMap { $0 } }

    package func text(in language: Language) -> String { parts.map { $0.text(in: language) }.joined(separator: " · ") }
}
