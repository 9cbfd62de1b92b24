import HubCore
import HubFormats
import HubWording

/// A question in a person's terms, with its answers. The screen, the command and the API all ask it from here.
package struct AskedQuestion {
    package let question: ImportQuestion
    package let text: Phrase
    /// Each is a value of `field`. There are none for a rate.
    package let choices: [(value: String, title: any Worded)]

    package var field: String { question.field }

    init(_ question: ImportQuestion, in layout: TableLayout) {
        self.question = question
        let marks = { (subject: String, meanings: [Meaning]) in
            meanings.map { ("\(subject)=\($0.rawValue)", $0.phrase as any Worded) }
        }
        let columns = layout.table.columns
        switch question {
        case .sheet(let names):
            text = .askSheet
            choices = names.map { ($0, $0) }
        case .kind:
            text = .askKind(row: layout.table.exampleRow?.excerpt ?? "")
            choices = TableKind.allCases.map { ($0.rawValue, $0.phrase) }
        case .amountColumn(let rivals) where rivals.count > 1:
            text = .askAmountColumn(columns: rivals.map { String($0 + 1) }.joined(separator: ", "))
            choices = rivals.map { (layout.answer(giving: layout.roleOfSpending, to: $0), columns[$0].worded) }
        case .amountColumn(let rivals):
            text = .askPriceOrTotal(column: columns[rivals[0]].worded)
            choices = [ColumnRole.unitPrice, .amount].map {
                (layout.answer(giving: $0, to: rivals[0]), $0.worded(in: .expenses))
            }
        case .column(let index):
            let roles: [ColumnRole] = [
                .ignored, .fee, .balance, .amount, .moneyIn, .charged, .estimate, .paid, .quantity, .direction,
            ]
            text = .askColumn(column: columns[index].worded)
            choices = roles.map { (layout.answer(giving: $0, to: index), $0.worded(in: .expenses)) }
        case .mark(let column, let value, let example, let meanings):
            text = .askMark(
                value: value.isEmpty ? "—" : String(value.prefix(40)), column: columns[column].name,
                row: example.excerpt)
            choices = marks("\(column + 1):\(value)", meanings)
        case .row(let row, let doubt, let subject):
            text = doubt.phrase(about: row)
            choices = marks(subject, doubt.choices)
        case .dateOrder(let line, let value):
            text = .askDateOrder(value: value, line: line)
            choices = Self.dateOrders
        case .decimalMark(let line, let value):
            text = .askDecimalMark(value: value, line: line)
            choices = Self.decimalMarks
        case .spending:
            text = .askSpending
            choices = Self.signs
        case .rate(let currency, let home):
            text = .errorMissingRate(currency: currency.code, home: home.code)
            choices = []
        }
    }

    package static var dateOrders: [(value: String, title: any Worded)] {
        [("dmy", Phrase.dayFirst), ("mdy", Phrase.monthFirst)]
    }

    package static var decimalMarks: [(value: String, title: any Worded)] {
        [("point", Phrase.decimalPoint), ("comma", Phrase.decimalComma)]
    }

    package static var signs: [(value: String, title: any Worded)] {
        [("negative", Phrase.spendingNegative), ("positive", Phrase.spendingPositive)]
    }

    /// For the API.
    package var refusal: Refusal {
        let answers = choices.map { "“\($0.value)” (\($0.title.text(in: .english)))" }.joined(separator: " or ")
        let hint = " Answer with `\(field)`" + (answers.isEmpty ? "." : ": \(answers).")
        return Refusal(.unanswered(question: text.text(in: .english) + hint), field: field)
    }
}

extension ImportQuestion.Doubt {
    fileprivate func phrase(about row: CSV.Row) -> Phrase {
        switch self {
        case .sum: .askSumRow(line: row.line, row: row.excerpt)
        case .balanceUnmoved: .askUnmovedRow(line: row.line, row: row.excerpt)
        case .direction: .askRowDirection(line: row.line, row: row.excerpt)
        case .match(let title): .askMatch(line: row.line, row: row.excerpt, title: title.text)
        }
    }
}
