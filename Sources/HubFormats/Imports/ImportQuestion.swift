import HubCore

/// Something that a file leaves open. Nothing is imported until it is answered. Columns are counted from 0.
package enum ImportQuestion: Equatable, Sendable {
    package enum Doubt: Equatable, Sendable {
        case sum, balanceUnmoved, direction
        /// It may be the payment for this, which the project has.
        case match(Title)

        package var choices: [Meaning] {
            switch self {
            case .sum: [.leaveOut, .counts]
            case .balanceUnmoved: [.leaveOut, .pending, .counts]
            case .direction: [.moneyOut, .moneyIn, .leaveOut]
            case .match: [.settles, .separate]
            }
        }
    }

    case sheet([String])
    case kind
    case amountColumn([Int])
    case column(Int)
    case mark(column: Int, value: String, example: CSV.Row, choices: [Meaning])
    /// `mark` is what its answer is said of: its line, or its title, which next month's file will have too.
    case row(CSV.Row, doubt: Doubt, mark: String)
    case dateOrder(line: Int, value: String)
    case decimalMark(line: Int, value: String)
    case spending
    case rate(Currency, home: Currency)

    /// The field of `ImportOptions` that answers it.
    package var field: String {
        switch self {
        case .sheet: "sheet"
        case .kind: "kind"
        case .amountColumn, .column: "columns"
        case .mark, .row: "marks"
        case .dateOrder: "dateOrder"
        case .decimalMark: "decimalMark"
        case .spending: "spending"
        case .rate(let currency, _): "rates.\(currency.code)"
        }
    }
}

/// A row that is not imported.
package struct SkippedRow: Error, Equatable, Sendable {
    package enum Reason: Equatable, Sendable {
        case aboveHeader, total, noAmount, tooManyCells, cancelled, transfer, noLink, noName
        /// By the person: with its own box, by a value's meaning, by the filter, or by picking others.
        case leftOut, marked, filtered, notPicked
        case badDate(String)
        case badAmount(String, Refusal)
    }

    package let row: CSV.Row
    package let reason: Reason
}
