import HubCore

extension ExpenseStatus {
    package var phrase: Phrase {
        switch self {
        case .paid: .expensePaid
        case .pending: .expensePending
        case .planned: .expensePlanned
        }
    }
}

extension Quantity: Worded {
    package func text(in language: Language) -> String { text.replacing(".", with: String(language.decimalMark)) }
}

extension Rate: Worded {
    package func text(in language: Language) -> String { text.replacing(".", with: String(language.decimalMark)) }
}

extension Phrase {
    /// "14 × €32.50"
    package static func line(_ quantity: Quantity, at price: Money) -> Phrase {
        .quantityTimesPrice(quantity: quantity, price: price)
    }

    /// "€2,700 at 0.87"
    package static func foreign(_ amount: Money, at rate: Rate) -> Phrase {
        .amountAtRate(amount: amount.unmistakable, rate: (try? Rate(rounding: rate.value, digits: 6)) ?? rate)
    }
}

extension Expense {
    package var line: Phrase? {
        quantity.flatMap { quantity in quantity == .one ? nil : unitPrice.map { .line(quantity, at: $0) } }
    }
}

extension Forecast {
    package var parts: [(name: Phrase, amount: Money)] {
        [(.expensePaid, paid), (.expensePending, pending), (.expensePlanned, planned), (.estimates, estimates)]
    }
}

extension Budget {
    /// The categories, and then what has none.
    package var slices: [(name: any Worded, tint: Tint, forecast: Forecast)] {
        let rest =
            uncategorised == Forecast(currency: project.currency)
            ? [] : [(Phrase.noCategory as any Worded, Tint.slate, uncategorised)]
        return categories.map { ($0.category.name, $0.category.color, $0.forecast) } + rest
    }

    package var warnings: [Phrase] {
        let all =
            [(name: nil, warning: forecast.warning)]
            + categories.map { ($0.category.name as Title?, $0.forecast.warning) }
        return missingRates.sorted().map { .notCountedWithoutRate(currency: $0.code) }
            + all.compactMap { name, warning in
                switch warning {
                case .over(let amount):
                    name.map { .categoryOver(name: $0, amount: amount) } ?? .projectOver(amount: amount)
                case .headingOver(let amount):
                    name.map { .categoryHeadingOver(name: $0, amount: amount) } ?? .projectHeadingOver(amount: amount)
                case nil: nil
                }
            }
    }
}
