import HubCore
import HubHTML
import HubWording

/// The forecast against the budget, what it is made of, and what is spent against what remains.
struct ForecastCard: Component {
    let forecast: Forecast

    var body: Markup {
        let parts: [(name: Phrase, amount: Money, style: StaticString)] = [
            (.expensePaid, forecast.paid, "paid"), (.expensePending, forecast.pending, "pending"),
            (.expensePlanned, forecast.planned, "planned"), (.estimates, forecast.estimates, "estimates"),
        ]
        div(.class("card padded forecast")) {
            div(.class("spread")) {
                h2(.class("eyebrow")) { forecast.budget.map { L(.forecastOf(budget: $0)) } ?? L(.forecast) }
                ActionButton(
                    forecast.budget == nil ? L(.setBudget) : L(.changeBudget), style: "text-button",
                    .opensEdit(sheet: "budget"))
            }
            div(.class("spread")) {
                strong(.class("forecast-total")) { L(forecast.total) }
                if let free = forecast.free {
                    strong(.class(free.isNegative ? "bad" : "good")) { L(.freeOrOver(free)) }
                }
            }
            StackedBar(parts: parts.map { ($0.amount.minorUnits, $0.style) }, limit: forecast.budget?.minorUnits ?? 0)
            dl(.class("figures")) {
                for part in parts {
                    div(.class(part.style)) {
                        dt { L(part.name) }
                        dd { L(part.amount) }
                    }
                }
            }
            if let budget = forecast.budget, let remaining = forecast.remaining {
                spent(of: budget, remaining: remaining)
            }
        }
    }

    private func spent(of budget: Money, remaining: Money) -> Markup {
        div(.class("spent")) {
            p(.class("spread")) {
                span { L(.amountSpent(amount: forecast.paid)) }
                span {
                    remaining.isNegative
                        ? L(.amountOver(amount: remaining.magnitude)) : L(.amountRemaining(amount: remaining))
                }
            }
            Meter(value: forecast.paid.minorUnits, total: budget.minorUnits)
        }
    }
}

/// Where the money goes, by category.
struct CategoryChart: Component {
    let budget: Budget

    var body: Markup {
        let named = budget.categories.map {
            (name: Text.plain($0.category.name.text), tint: $0.category.color, total: $0.forecast.total)
        }
        let slices = (named + [(L(.noCategory), .slate, budget.uncategorised.total)]).filter { $0.total.minorUnits > 0 }
        if slices.count > 1 {
            div(.class("card padded chart")) {
                Donut(slices: slices.map { ($0.total.minorUnits, $0.tint) })
                dl(.class("legend")) {
                    for slice in slices {
                        div(.tint(slice.tint)) {
                            dt { slice.name }
                            dd { L(slice.total) }
                        }
                    }
                }
            }
        }
    }
}

extension Phrase {
    static func freeOrOver(_ free: Money) -> Phrase {
        free.isNegative ? .amountOver(amount: free.magnitude) : .amountFree(amount: free)
    }
}
