import HubRules

/// The words of a text that is written in Markdown.
public enum Prose {
    /// Without its marks, for previews and search. Line breaks stay.
    public static func plain(_ markdown: String) -> String { Words.plain(markdown) }

    /// Comments and front matter do not count.
    public static func wordCount(_ markdown: String) -> Int { TextLength(of: markdown, as: .prose).words }
}

extension TextForm: Choice, FieldType {}
