import HubCore

/// What stands in a column, whatever its heading says.
package struct ColumnProfile {
    enum Content: String {
        case nothing, dates, figures, currencies, links, emails, words
    }

    /// A column with more different values than this holds no marks.
    static let mostMarks = 24

    package let index: Int
    package let heading: String
    /// The different values in order, cut off after one more than `mostMarks`.
    let values: [String]
    let content: Content
    /// Some figure has cents, a currency or a minus.
    let looksLikeMoney: Bool
    /// For each of the table's entries: whether it has a cell here.
    let isFilled: [Bool]
    /// For each of the table's entries, in thousandths. Empty unless it holds figures.
    let numbers: [Int?]
    private let sample: [String]

    init(_ index: Int, heading: String, rows: [CSV.Row]) {
        let cells = rows.map { $0[index] }
        let sample = Array(cells.lazy.filter { !$0.isEmpty && $0 != "-" }.prefix(200))
        var values: [String] = []
        for cell in cells where !cell.isEmpty && values.count <= Self.mostMarks && !values.contains(cell) {
            values.append(cell)
        }
        self.index = index
        self.heading = heading
        self.sample = sample
        self.values = values
        content = Self.content(of: sample)
        isFilled = cells.map { !$0.isEmpty && $0 != "-" }
        let amounts = content == .figures ? cells.map(WrittenAmount.init) : []
        let mark = amounts.lazy.compactMap { $0.mark?.provenDecimalMark }.first
        numbers = amounts.map { $0.thousandths(decimalMark: mark) }
        looksLikeMoney = amounts.contains(where: \.looksLikeMoney)
    }

    package var example: String { sample.first ?? "" }
    /// The values that can each be given a meaning.
    package var marks: [String] { values.count > Self.mostMarks || looksLikeMoney || content == .dates ? [] : values }

    var isFull: Bool { !isFilled.contains(false) }
    var isZero: Bool { content == .nothing || (content == .figures && sizes.allSatisfy { $0 == 0 }) }
    var isWhole: Bool { !looksLikeMoney && sizes.allSatisfy { $0 % 1_000 == 0 } }
    var hasMinus: Bool { numbers.contains { $0 ?? 0 < 0 } }
    var namesCurrency: Bool {
        content == .currencies || (looksLikeMoney && example.contains { $0.isCurrencySymbol || $0.isLetter })
    }
    /// Its numbers without their signs, and 0 for none.
    var sizes: [Int] { numbers.map { abs($0 ?? 0) } }
    var variety: Int { Set(sample).count }
    var isSingleWords: Bool { sample.allSatisfy { !$0.contains(" ") } }
    var shortest: Int { sample.map(\.count).min() ?? 0 }
    var longest: Int { sample.map(\.count).max() ?? 0 }

    /// Row numbers, and card, account or cheque numbers.
    var isSerial: Bool {
        guard content == .figures, sample.allSatisfy({ $0.allSatisfy(\.isNumber) }) else { return false }
        let counts = sizes.count > 2 && zip(sizes, sizes.dropFirst()).allSatisfy { abs($1 - $0) == 1_000 }
        return counts || longest > 8 || sample.contains { $0.count > 1 && $0.hasPrefix("0") }
    }

    /// A date's digits are hidden, so that only its form is left.
    var shape: String { content == .dates ? example.filter { !$0.isLetter && !$0.isNumber } : content.rawValue }

    /// As in "Betrag (€)" or "Amount in GBP".
    func headedCurrency(usually usual: Currency) -> Currency? {
        heading.split { " ()[],".contains($0) }.dropFirst().filter { $0 == $0.uppercased() }
            .compactMap { Currency.marked(by: String($0), usually: usual) }.last
    }

    func isMostly(_ fits: (String) -> Bool) -> Bool { Self.isMostly(sample, fits) }

    private static func isMostly(_ cells: [String], _ fits: (String) -> Bool) -> Bool {
        !cells.isEmpty && cells.count(where: fits) * 2 >= cells.count
    }

    private static func content(of cells: [String]) -> Content {
        if cells.isEmpty { return .nothing }
        if isMostly(cells, { $0.hasPrefix("http") && !$0.contains(" ") }) { return .links }
        if isMostly(cells, { WrittenDate($0) != nil && !$0.contains("E+") && !$0.contains("E-") }) { return .dates }
        if isMostly(cells, { WrittenAmount($0).isFigure }) { return .figures }
        if isMostly(cells, { $0.contains("@") && (try? EmailAddress($0)) != nil }) { return .emails }
        let isCurrency = { (cell: String) in
            cell == cell.uppercased() && (cell.count == 3 || !cell.contains(where: \.isLetter))
                && Currency.marked(by: cell, usually: .usDollar) != nil
        }
        return cells.count(where: isCurrency) * 10 >= cells.count * 9 ? .currencies : .words
    }
}
