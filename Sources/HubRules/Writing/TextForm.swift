/// How a text is read and laid out.
package enum TextForm: String, CaseIterable, Sendable {
    /// Each line is a paragraph, and one that starts with a hyphen is speech.
    case prose
    /// Lines, indents and gaps stay as they are typed.
    case verse
    /// Fountain.
    case screenplay
    /// Plain Markdown, with its lists.
    case note
}

/// How long a text is, without its private parts.
package struct TextLength: Equatable, Sendable {
    package let words: Int
    /// Those that have a word in them.
    package let lines: Int

    package init(words: Int, lines: Int) {
        self.words = words
        self.lines = lines
    }

    package init(of text: String, as form: TextForm) { self = Words.length(of: form.publicPart(of: text)) }
}
