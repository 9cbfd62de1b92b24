import HubRules

/// What is to be found in a whole manuscript, and what is to take its place.
public struct Replacement: Edit, Sendable {
    public let find: String
    public let replaceWith: String
    public let matchesCase: Bool
    public let needsWholeWords: Bool

    /// Spaces count, so that two of them can be replaced by one.
    public init(_ fields: Fields) throws {
        let text = { (name: String) -> String in
            let typed = try fields.text(name)?.text ?? ""
            guard typed.utf16.count <= Limit.titleCharacters else { throw Refusal(.overLimit(.title), field: name) }
            return typed
        }
        find = try text("find")
        guard !find.isEmpty else { throw Refusal(.blank, field: "find") }
        replaceWith = try text("replaceWith")
        matchesCase = try fields.flag("matchCase") ?? false
        needsWholeWords = try fields.flag("wholeWords") ?? false
    }

    package var finder: Finder {
        Finder(find, replacement: replaceWith, matchesCase: matchesCase, wholeWords: needsWholeWords)
    }
}
