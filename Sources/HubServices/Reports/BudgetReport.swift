import HubCore
import HubFormats
import HubRules
import HubWording

struct BudgetReport {
    let budget: Budget
    let vendors: [Vendor]
    let language: Language

    private var rates: Rates { budget.project.rates }

    /// The earliest first, and those without a day last.
    private var lines: [(expense: Expense, category: Title?, vendor: Title?)] {
        let names = Dictionary(uniqueKeysWithValues: vendors.map { ($0.id as Vendor.ID?, $0.name) })
        return budget.expenses.reversed().sorted { ($0.day?.number ?? .max) < ($1.day?.number ?? .max) }
            .map { ($0, budget.category($0.categoryID)?.name, names[$0.vendorID]) }
    }

    /// One row for each expense and none for totals, so that a column can be summed, and the file imported again.
    var rows: [[CSVWriter.Cell]] {
        let headings: [any Worded] = [
            Phrase.date, Phrase.noteTitle, Phrase.amount, Phrase.currency, Phrase.rate,
            "\(Phrase.amount.text(in: language)) (\(rates.home.code))", Phrase.status, Phrase.category, Phrase.vendor,
            Phrase.quantity, Phrase.unitPrice, Phrase.notes, "ID",
        ]
        return [headings.map { .text($0.text(in: language)) }]
            + lines.map { expense, category, vendor in
                [
                    .day(expense.day), .text(expense.title.text), .number(expense.amount.text),
                    .code(expense.amount.currency.code), .number(rate(of: expense)?.text),
                    .number(expense.inHome(rates)?.text),
                    .text(expense.status.phrase.text(in: language)), .text(category?.text), .text(vendor?.text),
                    .number(expense.quantity?.text), .number(expense.unitPrice?.text), .text(expense.notes),
                    .text(expense.id.text),
                ]
            }
    }

    func write(to document: PDFDocument) {
        let forecast = budget.forecast
        let figures: [(Phrase, Money?)] = [
            (.budget, forecast.budget), (.forecast, forecast.total), (.free, forecast.free),
            (.remaining, forecast.remaining),
        ]
        document.figures(figures.compactMap { name, amount in amount.map { (say(name), say($0.inFull)) } })
        document.stackedBar(slices(of: forecast), limit: forecast.budget?.minorUnits ?? 0)
        for warning in budget.reckoning.warnings { document.paragraph(language.cell(warning), color: 0xB3261E) }
        writeCategories(to: document)
        if budget.months.count > 1 {
            document.heading(language.cell(Phrase.paymentsByMonth))
            document.bars(
                budget.months.map {
                    ("\(say($0.month)) \($0.month.year)", say($0.forecast.total.inFull), slices(of: $0.forecast))
                })
        }
        writeExpenses(to: document)
        writeEstimates(to: document)
    }

    private func writeCategories(to document: PDFDocument) {
        guard !budget.categories.isEmpty else { return }
        document.heading(language.cell(Phrase.categories))
        let largest = budget.reckoning.slices.sorted { $0.totals.total.units > $1.totals.total.units }
        let rest = largest.dropFirst(12).reduce(rates.table.zero) { $0 + $1.totals.total }
        let slices =
            largest.prefix(12).map { ($0.name, $0.totals.total, (Tint(rawValue: $0.tint) ?? .slate).rgb) }
            + [(Phrase.otherCategories, rest, 0xABA196)]
        document.donut(
            slices.filter { $0.1.units > 0 }.map { .init(say($0), say($1.inFull), value: Int($1.units), color: $2) })
        let cells = { (name: any Worded, forecast: Forecast) in
            [language.cell(name)]
                + [forecast.budget, forecast.paid, forecast.total, forecast.free].map { language.cell($0?.inFull) }
        }
        document.table(
            [language.column(.category, 3)]
                + [Phrase.limit, .expensePaid, .forecast, .free].map { language.column($0, 2, isFigure: true) },
            rows: budget.reckoning.slices.map { cells($0.name, Forecast($0.totals)) } + unallocatedRows,
            total: cells(Phrase.total, budget.forecast))
    }

    /// None or one. With it the limits and what is free add up: it bears the costs that have no limit of their own.
    private var unallocatedRows: [[StyledText]] {
        guard let rest = budget.reckoning.unallocated else { return [] }
        let free = budget.reckoning.slices.filter { $0.totals.budget == nil }.reduce(rest) { $0 - $1.totals.total }
        guard rest.units != 0 || free.units != 0 else { return [] }
        let figures: [Amount?] = [rest, nil, nil, free]
        return [[language.cell(Phrase.unallocatedPart)] + figures.map { language.cell($0?.inFull) }]
    }

    private func writeExpenses(to document: PDFDocument) {
        guard !budget.expenses.isEmpty else { return }
        document.heading(language.cell(Phrase.expenses))
        let rows = lines.lazy.map { expense, category, vendor in
            [
                language.cell(expense.day.map { WrittenDay($0, withYear: .shortDate) }),
                language.cell(expense.title, below: Dotted(category, vendor, expense.spending.line)),
                language.cell(expense.status.phrase),
                amount(expense.amount, at: expense.frozen?.rate),
            ]
        }
        document.table(
            [
                language.column(.date, 2.3), language.column(.expense, 4.6), language.column(.status, 2.2),
                language.column(.amount, 3, isFigure: true),
            ],
            rows: rows,
            total: [
                "", language.cell(Phrase.total), "",
                language.cell((budget.forecast.paid + budget.forecast.unpaid).inFull),
            ])
    }

    private func writeEstimates(to document: PDFDocument) {
        guard !budget.estimates.isEmpty else { return }
        document.heading(language.cell(Phrase.estimates))
        let rows = budget.estimates.map { estimate in
            let line = estimate.todo.estimate.flatMap {
                estimate.quantity == .one ? nil : Phrase.quantityTimesPrice(quantity: estimate.quantity, price: $0)
            }
            return [
                language.cell(
                    estimate.todo.title, below: Dotted(budget.category(estimate.todo.categoryID)?.name, line)),
                amount(estimate.amount, at: nil),
            ]
        }
        document.table(
            [language.column(.todo, 3), language.column(.amount, 1, isFigure: true)], rows: rows,
            total: [language.cell(Phrase.total), language.cell(budget.forecast.estimates.inFull)])
    }

    private func amount(_ money: Money, at frozen: Rate?) -> StyledText {
        guard money.currency != rates.home, let home = rates.inHome(money, at: frozen),
            let rate = frozen ?? rates[money.currency]
        else { return language.cell(money.inFull) }
        return language.cell(home.inFull, below: Phrase.foreign(money.amount, at: rate.exact))
    }

    private func rate(of expense: Expense) -> Rate? { expense.frozen?.rate ?? rates[expense.amount.currency] }

    /// Each part is a paler shade of the project's colour.
    private func slices(of forecast: Forecast) -> [PDFDocument.Slice] {
        zip(forecast.totals.parts, [100, 66, 42, 22]).map { part, strength in
            let channels = [16, 8, 0].map { 255 - (255 - budget.project.color.rgb >> $0 & 255) * strength / 100 }
            return .init(
                say(part.name), say(part.amount.inFull), value: Int(part.amount.units),
                color: channels.reduce(0) { $0 << 8 | $1 })
        }
    }

    private func say(_ worded: any Worded) -> String { worded.text(in: language) }
}
