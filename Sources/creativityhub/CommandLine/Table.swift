import Foundation

struct Table {
    private let rows: [[String]]
    /// The columns that are set to the right.
    private let figures: Set<Int>

    /// Control characters are left out, so that nobody's text can steer the terminal.
    init(_ header: [String], _ rows: [[String]], figures: Set<Int> = []) {
        self.rows = ([header] + rows).map {
            $0.map {
                String(String.UnicodeScalarView($0.unicodeScalars.filter { $0.properties.generalCategory != .control }))
            }
        }
        self.figures = figures
    }

    func text(orElse empty: String) -> String {
        guard rows.count > 1 else { return empty }
        let widths = rows[0].indices.map { column in rows.map { Self.width(of: $0[column]) }.max() ?? 0 }
        let lines = rows.map { row in
            let cells = row.enumerated().map { column, cell in
                let gap = String(repeating: " ", count: widths[column] - Self.width(of: cell))
                return figures.contains(column) ? gap + cell : cell + gap
            }
            return cells.joined(separator: "  ").replacing(/\s+$/, with: "")
        }
        let hasColour =
            isatty(STDOUT_FILENO) == 1 && ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty
        guard hasColour else { return lines.joined(separator: "\n") }
        return
            (["\u{1B}[1m\(lines[0])\u{1B}[0m"]
            + lines.dropFirst().map { $0.replacing("  overdue ", with: "  \u{1B}[31moverdue\u{1B}[0m ") }).joined(
                separator: "\n")
    }

    /// Emoji and East Asian letters take two places.
    private static func width(of text: String) -> Int {
        text.reduce(0) {
            $0
                + ($1.unicodeScalars.contains {
                    $0.properties.isEmojiPresentation || $0.properties.isIdeographic
                        || (0x3040...0xD7AF).contains($0.value)
                } ? 2 : 1)
        }
    }
}
