/// One printed line of a script, in letters of one width.
package struct ScreenplayRow: Sendable {
    package struct Letter: Sendable {
        package let character: Character
        package var isBold = false
        package var isItalic = false
        package var isUnderlined = false
    }

    /// In letters, ten to the inch.
    package static let width = 60

    package let kind: Screenplay.Kind
    package let letters: [Letter]

    package var indent: Int {
        switch kind {
        case .centered: (Self.width - letters.count) / 2
        case .transition: Self.width - letters.count
        default: Self.column(of: kind).indent
        }
    }

    package static func column(of kind: Screenplay.Kind) -> (indent: Int, width: Int) {
        switch kind {
        case .character: (22, 38)
        case .parenthetical: (16, 25)
        case .dialogue: (10, 35)
        default: (0, width)
        }
    }

    /// A line of the script, broken at spaces to fit its column.
    static func rows(of line: Screenplay.Line) -> [ScreenplayRow] {
        let width = column(of: line.kind).width
        var rest = letters(of: line.text)[...]
        var rows: [ScreenplayRow] = []
        while rest.count > width {
            let space = rest.prefix(width + 1).dropFirst().lastIndex { $0.character == " " }
            let end = space ?? rest.startIndex + width
            rows.append(ScreenplayRow(kind: line.kind, letters: Array(rest[..<end])))
            rest = rest[end...].drop { $0.character == " " }
        }
        return rest.isEmpty && !rows.isEmpty ? rows : rows + [ScreenplayRow(kind: line.kind, letters: Array(rest))]
    }

    /// `**bold**`, `*italic*` and `_underlined_`. A mark that is not closed on its line is a letter.
    package static func letters(of text: String) -> [Letter] {
        let typed = Array(text)
        let lastStar = typed.lastIndex(of: "*") ?? 0
        let lastLine = typed.lastIndex(of: "_") ?? 0
        var letters: [Letter] = []
        var style = Letter(character: " ")
        var index = 0
        while index < typed.count {
            var character = typed[index]
            let following = index + 1 < typed.count ? typed[index + 1] : " "
            index += 1
            if character == "*" && following == "*" && (style.isBold || index + 1 < lastStar) {
                style.isBold.toggle()
                index += 1
            } else if character == "*" && (style.isItalic || (index < lastStar && following != " ")) {
                style.isItalic.toggle()
            } else if character == "_" && (style.isUnderlined || (index < lastLine && following != "_")) {
                style.isUnderlined.toggle()
            } else {
                if character == "\\" && following.isPunctuation {
                    character = following
                    index += 1
                }
                let letter = Letter(
                    character: character == "\t" ? " " : character, isBold: style.isBold, isItalic: style.isItalic,
                    isUnderlined: style.isUnderlined)
                letters += Array(repeating: letter, count: character == "\t" ? 4 : 1)
            }
        }
        return letters
    }
}
