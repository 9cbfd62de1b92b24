/// A script as it falls on its pages. The count that a writer sees and the PDF both come from here.
package struct ScreenplayPages: Sendable {
    package static let rowsOnAPage = 54

    package private(set) var pages: [[ScreenplayRow]] = []
    /// `page` counts from 1.
    package private(set) var scenes: [(heading: String, page: Int)] = []
    private var rows: [ScreenplayRow] = []
    private let more: String
    private let continued: String

    /// `text` is without its private parts. `more` and `continued` mark a speech that goes on overleaf.
    package init(_ text: String, more: String = "", continued: String = "") {
        self.more = more
        self.continued = continued
        let paragraphs = Screenplay.lines(of: text).split { $0.kind == .blank }
        for paragraph in paragraphs {
            for (index, part) in paragraph.split(
                omittingEmptySubsequences: false, whereSeparator: { $0.kind == .pageBreak }
            ).enumerated() {
                if index > 0 { turnPage() }
                add(part)
            }
        }
        turnPage()
    }

    /// After the empty row that parts a paragraph from the one above.
    private var room: Int { Self.rowsOnAPage - rows.count - (rows.isEmpty ? 0 : 1) }

    private mutating func add(_ lines: ArraySlice<Screenplay.Line>) {
        guard let first = lines.first else { return }
        var waiting = lines.flatMap { ScreenplayRow.rows(of: $0) }[...]
        if first.kind == .heading {
            // It stays with the start of its scene.
            if room < 6 { turnPage() }
            scenes.append((first.text, pages.count + 1))
        }
        let isSpeech = first.kind == .character
        var cue: [ScreenplayRow] = []
        while cue.count + waiting.count > room {
            // At least two rows stay on each page, beside the speaker's name.
            let fitting = min(room - cue.count - (isSpeech ? 1 : 0), waiting.count - 2)
            if fitting >= (isSpeech ? 3 : 2) {
                place(cue + waiting.prefix(fitting) + (isSpeech ? [cueRow(more)] : []))
                waiting = waiting.dropFirst(fitting)
                cue = isSpeech ? [cueRow(first.text + " " + continued)] : []
            }
            turnPage()
        }
        place(cue + waiting)
    }

    private func cueRow(_ text: String) -> ScreenplayRow {
        ScreenplayRow(kind: .character, letters: Array(ScreenplayRow.letters(of: text).prefix(ScreenplayRow.width)))
    }

    private mutating func place(_ paragraph: [ScreenplayRow]) {
        if !rows.isEmpty { rows.append(ScreenplayRow(kind: .blank, letters: [])) }
        rows += paragraph
    }

    private mutating func turnPage() {
        if !rows.isEmpty { pages.append(rows) }
        rows = []
    }
}
