import HubCore

/// A table of text, with its separator found from its content.
package struct CSV {
    package struct Row: Equatable, Sendable {
        /// Where it starts in the file, from 1.
        package let line: Int
        /// Trimmed.
        package let cells: [String]

        package subscript(column: Int?) -> String { column.flatMap { $0 < cells.count ? cells[$0] : nil } ?? "" }
        package var filledCount: Int { cells.count { !$0.isEmpty } }
    }

    package let separator: Unicode.Scalar
    /// Without the blank ones.
    package let rows: [Row]

    package init(utf8 bytes: [UInt8]) throws {
        // Excel reads and writes a first line such as "sep=;".
        let hint = bytes.starts(with: "sep=".utf8) && bytes.count > 5 && bytes[5] < 32 ? bytes[4] : nil
        let scores = "\t;,|".utf8.map { (separator: $0, score: Self.regularity(of: bytes.prefix(1 << 16), by: $0)) }
        // Quoted names in the first line say it, whatever the texts below hold.
        let header = bytes.prefix(2_000).prefix { $0 != 10 }
        let between = header.first == 34 ? "\t;,|".utf8.first { header.contains([34, $0, 34]) } : nil
        let best = hint ?? between ?? scores.max { $0.score < $1.score }?.separator ?? 44
        separator = Unicode.Scalar(best)
        let (rows, unclosedLine) = Self.read(bytes[...], by: best)
        if let unclosedLine { throw Refusal(.unclosedQuote(line: unclosedLine)) }
        guard rows.count <= Limit.importRows else { throw Refusal(.overLimit(.rows)) }
        self.rows = Array(rows.dropFirst(hint == nil ? 0 : 1))
    }

    /// How many rows have the commonest number of cells.
    private static func regularity(of bytes: ArraySlice<UInt8>, by separator: UInt8) -> Int {
        let rows = read(bytes, by: separator).rows.filter { $0.cells.count > 1 }
        // Semicolons and tabs are rare in text, so they count even where rows are ragged.
        if separator != 44 && separator != 124 { return rows.count }
        return Dictionary(grouping: rows, by: \.cells.count).values.map(\.count).max() ?? 0
    }

    private static func read(_ bytes: ArraySlice<UInt8>, by separator: UInt8) -> (rows: [Row], unclosedLine: Int?) {
        var rows: [Row] = []
        var cells: [String] = []
        var cell: [UInt8] = []
        var line = 1
        var startLine = 1
        var isQuoted = false
        var index = bytes.startIndex
        while index <= bytes.endIndex && rows.count <= Limit.importRows {
            let byte = index < bytes.endIndex ? bytes[index] : 10
            let next = index + 1 < bytes.endIndex ? bytes[index + 1] : 10
            index += byte == 13 && next == 10 && index + 1 < bytes.endIndex ? 2 : 1
            let isLineEnd = byte == 10 || byte == 13
            if isLineEnd { line += 1 }
            if isQuoted {
                if byte == 34 && next == 34 { index += 1 }
                // A quote closes the cell only where the cell can end.
                isQuoted = byte != 34 || next == 34 || !endsCell(bytes[index...], separator: separator)
                if isQuoted { cell.append(isLineEnd ? 10 : byte) }
            } else if byte == 34 && (cell.allSatisfy { $0 == 32 } || cell == [61]) {
                isQuoted = true
                cell = []
            } else if byte == separator || isLineEnd {
                if cells.count < 500 { cells.append(text(of: cell)) }
                cell.removeAll(keepingCapacity: true)
                guard isLineEnd else { continue }
                if cells.contains(where: { !$0.isEmpty }) { rows.append(Row(line: startLine, cells: cells)) }
                cells = []
                startLine = line
            } else {
                cell.append(byte)
            }
        }
        return (rows, isQuoted ? startLine : nil)
    }

    private static func endsCell(_ rest: ArraySlice<UInt8>, separator: UInt8) -> Bool {
        rest.first { $0 != 32 }.map { $0 == separator || $0 == 10 || $0 == 13 } ?? true
    }

    private static func text(of cell: [UInt8]) -> String {
        var rest = cell[...]
        while let first = rest.first, first <= 32 || rest.starts(with: [0xC2, 0xA0]) {
            rest = rest.dropFirst(first <= 32 ? 1 : 2)
        }
        while let last = rest.last, last <= 32 || rest.suffix(2) == [0xC2, 0xA0] {
            rest = rest.dropLast(last <= 32 ? 1 : 2)
        }
        if rest.first == 39 && looksLikeFormula(rest.dropFirst()) { rest = rest.dropFirst() }
        return String(decoding: rest, as: UTF8.self)
    }

    /// Apostrophes before the sign count too, so that guarding a text can be told from the text itself.
    fileprivate static func looksLikeFormula(_ text: some Collection<UInt8>) -> Bool {
        text.first { $0 != 39 && $0 > 32 }.map { "=+-@".utf8.contains($0) } ?? false
    }
}

/// Writes CSV as Excel opens it: UTF-8 with a byte-order mark, and the separator that goes with the decimal mark.
package struct CSVWriter {
    package enum Cell {
        /// It is never run as a formula.
        case text(String?)
        /// In the exact notation.
        case number(String?)
        case day(Day?)
        /// Letters of ours, such as a currency's, which need no quotes.
        case code(String?)
    }

    package private(set) var bytes: [UInt8] = [0xEF, 0xBB, 0xBF]
    private let decimalMark: Character

    package init(decimalMark: Character) { self.decimalMark = decimalMark }

    package mutating func add(_ cells: [Cell]) {
        for (index, cell) in cells.enumerated() {
            if index > 0 { bytes.append(decimalMark == "," ? 59 : 44) }
            switch cell {
            case .number(let text): bytes += (text ?? "").replacing(".", with: String(decimalMark)).utf8
            case .day(let day): bytes += (day?.text ?? "").utf8
            case .code(let text): bytes += (text ?? "").utf8
            case .text(let text?) where !text.isEmpty:
                bytes += CSV.looksLikeFormula(text.utf8) ? [34, 39] : [34]
                bytes += text.utf8.flatMap { $0 == 34 ? [34, 34] : [$0] } + [34]
            case .text: break
            }
        }
        bytes += [13, 10]
    }
}
