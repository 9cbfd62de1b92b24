import HubHTML
import HubPhrases
import HubRules

/// What the rows of a section come to. A browser draws these again from the rows that are there.
package struct RowSums {
    /// How long each row takes, where that is known.
    private let minutes: [Int?]
    /// How many more there are than the page shows.
    private let unlisted: Int

    package init(minutes: [Int?], unlisted: Int = 0) {
        self.minutes = minutes
        self.unlisted = unlisted
    }

    /// The figure's own value, and then a word for each row.
    init(_ value: String) {
        let words = value.split(separator: " ").map { Int(String($0)) }
        self.init(minutes: Array(words.dropFirst()), unlisted: (words.first ?? nil) ?? 0)
    }

    package var overdue: Markup { span(figure(.overdueCount)) { L(.overdueCount(number: minutes.count + unlisted)) } }

    package var done: Markup { summary(figure(.doneCount)) { L(.completedCount(count: minutes.count + unlisted)) } }

    /// Rows with no duration are not taken as none.
    package var time: Markup {
        let known = minutes.compactMap { $0 }
        let total = known.reduce(0, +)
        let length = Phrase.length(minutes: total)
        let isWhole = known.count == minutes.count + unlisted
        return span(figure(.timeNeeded)) {
            if total > 0 { L(isWhole ? .aboutAmount(amount: length) : .atLeastTime(time: length)) }
        }
    }

    private func figure(_ name: FigureName) -> Attribute {
        .group([.figure(name, value: .plain(String(unlisted))), .word(Flag.sumsRows.rawValue, in: Mark.is)])
    }
}
