import HubRules

extension Phrase {
    package static func words(_ count: Int) -> Phrase { .wordCount(count: count, figure: Figure(count)) }

    /// A poem is measured in lines too, and a script in pages.
    package static func length(_ length: TextLength, of text: String, as form: TextForm) -> Phrase {
        let own: Phrase? =
            switch form {
            case .verse: .lineCount(count: length.lines)
            case .screenplay: .pageCount(count: ScreenplayPages(form.publicPart(of: text)).pages.count)
            case .prose, .note: nil
            }
        return Phrase(joining: [own, .words(length.words)])
    }

    package static func wordsToday(_ written: Int, target: Int?) -> Phrase {
        let figure = target.map { Phrase.countOf(done: Figure(written), total: Figure($0)) } ?? Phrase(Figure(written))
        return .namedAmount(name: Phrase.today, amount: figure)
    }
}
