import Foundation
import HubCore

/// The rows of a CSV, a sheet or a bank's statement, parted into a header and a body, with what each column is like.
package struct Table {
    package enum Format: String {
        case csv, xlsx, ofx, camt
    }

    package let format: Format
    package let rows: [CSV.Row]
    package let header: CSV.Row?
    package let columns: [ColumnProfile]
    package internal(set) var encoding: DecodedText.Reading?
    /// The names of a workbook's sheets that hold something.
    package internal(set) var sheets: [String] = []
    /// The decimal mark that usually goes with its separator.
    let impliedMark: Character?
    /// The rows that the columns are judged by: those of the body that are no captions or totals.
    let entries: [CSV.Row]
    /// The rows whose own words call them a balance, or a total that has no date.
    let summaryLines: Set<Int>

    init(_ rows: [CSV.Row], format: Format, impliedMark: Character? = nil) {
        let header = Self.header(among: Array(rows.prefix(40)))
        let summaries = Set(rows.filter(\.isSummary).map(\.line))
        let body = rows.filter { $0.line > (header?.line ?? 0) && !summaries.contains($0.line) }
        summaryLines = summaries
        let full = body.filter { $0.filledCount > 1 }
        let entries = full.isEmpty ? body : full
        let width = max(header?.cells.count ?? 0, Self.commonest(entries.map(\.cells.count)) ?? 0)
        self.format = format
        self.rows = rows
        self.header = header
        self.impliedMark = impliedMark
        self.entries = entries
        columns = (0..<width).map { ColumnProfile($0, heading: header?[$0] ?? "", rows: entries) }
    }

    /// A text that is no table but a list has one cell for each line. Prose is refused.
    package init(_ text: DecodedText) throws {
        if let statement = try Self.statement(in: text) {
            self = statement
        } else {
            let csv = try CSV(utf8: text.utf8)
            let marks: [Unicode.Scalar: Character] = [",": ".", ";": ","]
            self.init(csv.rows.filter { !$0[0].hasPrefix("```") }, format: .csv, impliedMark: marks[csv.separator])
            if !isRegular { self.init(try Self.lines(of: text.text), format: .csv) }
        }
        encoding = text.reading
    }

    package var exampleRow: CSV.Row? { entries.first }
    var above: [CSV.Row] { rows.filter { $0.line < (header?.line ?? 0) } }
    var body: [CSV.Row] { rows.filter { $0.line > (header?.line ?? 0) } }

    /// The same for all files of one layout: its headings, or else the shape of its columns, if there are enough to tell.
    package var signature: String? {
        let parts = header.map { $0.cells.map { SearchWord.indexText(String($0.prefix(80))) } } ?? columns.map(\.shape)
        return parts.count > (header == nil ? 2 : 1) ? parts.joined(separator: "|") : nil
    }

    private var isRegular: Bool {
        if columns.contains(where: \.looksLikeMoney) || header.map(Self.score) ?? 0 > 1 { return true }
        if columns.contains(where: { $0.content == .figures && $0.isFilled.count { $0 } * 2 >= rows.count }) {
            return true
        }
        let wide = rows.count { $0.cells.count == columns.count && $0.filledCount > 1 }
        return columns.count > 1 && wide * 5 >= rows.count * 4 && !Self.isProse(rows.compactMap(\.cells.last))
    }

    private static func lines(of text: String) throws -> [CSV.Row] {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let rows = lines.enumerated().filter { !$1.allSatisfy(\.isWhitespace) && !$1.hasPrefix("```") }.map {
            index, line in
            CSV.Row(line: index + 1, cells: [line.trimmingCharacters(in: .whitespaces)])
        }
        guard rows.count <= Limit.importRows else { throw Refusal(.overLimit(.rows)) }
        guard rows.count > 1, !"{[<".contains(rows[0][0].prefix(1)), !isProse(rows.map { $0[0] }) else {
            throw Refusal(.noExpensesInFile)
        }
        return rows
    }

    private static func isProse(_ lines: [String]) -> Bool {
        lines.count { $0.count > 200 || $0.last.map(".,;{}>".contains) == true && $0.contains(" ") } * 2 >= lines.count
    }

    private static func header(among rows: [CSV.Row]) -> CSV.Row? {
        let isData = { (row: CSV.Row) in
            row.cells.contains { WrittenAmount($0).isFigure || WrittenDate($0) != nil || $0.contains("://") }
        }
        let best = rows.filter { !isData($0) }.max { score(of: $0) < score(of: $1) }
        if let best, score(of: best) > 1 { return best }
        let widest = rows.map(\.filledCount).max() ?? 0
        let leading = rows.prefix { !isData($0) || $0.filledCount * 2 <= widest }.filter { !isData($0) }
        guard widest > 1 else {
            return leading.count < rows.count ? leading.last : rows.first.flatMap { Headings.isKnown($0[0]) ? $0 : nil }
        }
        let fullest = leading.filter { $0.filledCount > 1 && $0.filledCount == leading.map(\.filledCount).max() }
        // A statement may have a preamble, where a list of words starts at once.
        return rows.contains { $0.cells.contains { WrittenAmount($0).looksLikeMoney } } ? fullest.last : fullest.first
    }

    /// How many different roles its cells name.
    private static func score(of row: CSV.Row) -> Int {
        TableKind.allCases.map { kind in
            Set(row.cells.compactMap { Headings.claims(of: $0, in: kind).first?.role }).count
        }.max() ?? 0
    }

    private static func commonest(_ numbers: [Int]) -> Int? {
        Dictionary(grouping: numbers) { $0 }.max { ($0.value.count, $0.key) < ($1.value.count, $1.key) }?.key
    }
}

extension CSV.Row {
    fileprivate var isSummary: Bool {
        let words = cells.filter { $0.utf8.count < 60 && $0.utf8.contains { $0 > 64 } }.map(SearchWord.indexText)
        let isCalledSo =
            words.contains(where: ExpenseWords.balances.contains)
            || (words.contains(where: ExpenseWords.isOnlyTotal) && !cells.contains { WrittenDate($0) != nil })
        return isCalledSo && (try? Expense.ID(cells.last ?? "")) == nil
    }

    /// For people to know it by.
    package var excerpt: String { String(cells.filter { !$0.isEmpty }.joined(separator: " · ").prefix(120)) }
}
