import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addCurrencies() {
        page("/projects/:project/currencies") { call, workspace in
            var view = CurrenciesView(
                budget: try workspace.budget.storedFigures(of: call.id("project")), call: call)
            let project = view.budget.project
            view.needsRate = try project.budget != nil || workspace.budget.hasAmounts(in: project.id)
            if let currency: Currency = try call.fields.optional("currency"), currency != project.currency,
                view.needsRate
            {
                view.changed = try attempt {
                    let change = CurrencyChange(
                        from: project.currency, to: currency, at: try call.fields.required("conversionRate"))
                    return (change, try workspace.budget.figures(of: project, after: change))
                }
            }
            return view.screen
        }
        direct("GET", "/projects/:project/todays-rates") { call, visit in
            let (budget, today) = try visit.hub.store.read(as: visit.signedIn()) {
                try ($0.budget.figures(of: $0.find(call.id("project"))), $0.today)
            }
            var view = CurrenciesView(budget: budget, call: call)
            view.quotes = try attempt {
                try visit.hub.exchangeRates.quotes(
                    for: budget.foreignCurrencies, in: budget.project.currency, on: today)
            }
            return try visit.page { _ in view.screen }
        }
    }
}

/// A project's planning rates and its home currency. New ones, fetched or typed, are shown before they are used.
private struct CurrenciesView: Component {
    let budget: Budget
    let call: Call
    /// A project without amounts has nothing to convert.
    var needsRate = true
    var quotes: Result<[ExchangeRates.Quote], Refusal>?
    var changed: Result<(change: CurrencyChange, budget: Budget), Refusal>?

    private var project: Project { budget.project }
    private var address: String { Address.project(project, page: .currencies) }

    var screen: Screen {
        Screen(
            title: L(.currencies), tab: .projects, project: project, hasAddButton: false, isKeptOffline: quotes == nil
        ) { self }
    }

    var body: Markup {
        PageHeader(L(.currencies), back: (Address.project(project, .budget), project.title))
        div(.class("columns")) {
            section(.class("stack")) { rates }
            section(.class("stack")) {
                SectionHeader(L(.homeCurrency))
                if needsRate { home } else { plainChoice }
            }
        }
        RecordSheet(
            kind: .project, newTitle: L(.planningRates), editTitle: L(.planningRates), name: "rates", isDeletable: false
        ) {
            for currency in budget.foreignCurrencies {
                Labelled(L(.oneUnitIn(currency: currency.code, home: project.currency.code))) {
                    input(
                        Attribute("name", "rates.\(currency.code)" as String), Attribute("inputmode", "decimal"),
                        Attribute("value", project.rates[currency].map(L)))
                }
            }
            div(.class("pair")) {
                LongMenu(
                    name: "rateCurrency", title: L(.anotherCurrency), source: Address.currencyChoices,
                    selected: Option(value: "", title: L(.chooseOne)))
                AmountField(name: "rate", title: L(.rate), currency: project.currency)
            }
        }
    }

    @MarkupBuilder private var rates: Markup {
        SectionHeader(L(.planningRates))
        p(.class("hint")) { L(.planningRatesHint) }
        div(.class("card")) {
            dl(.class("rows facts")) {
                for currency in budget.foreignCurrencies { rate(of: currency, project.rates[currency].map(L) ?? "–") }
            }
            ActionButton(
                budget.foreignCurrencies.isEmpty ? L(.anotherCurrency) : L(.edit), icon: .edit,
                style: "row menu-row soft", .opensEdit(sheet: "rates"))
        }
        switch quotes {
        case .success(let quotes): fetched(quotes)
        case .failure(let refusal): Callout(text: L(refusal))
        case nil where !budget.foreignCurrencies.isEmpty:
            LinkButton(L(.fetchRates), to: Address.project(project, page: .todaysRates), style: "button quiet")
        case nil: Markup.empty
        }
    }

    @MarkupBuilder private func fetched(_ quotes: [ExchangeRates.Quote]) -> Markup {
        SectionHeader(L(.todaysRates))
        dl(.class("card rows facts")) {
            for currency in budget.foreignCurrencies {
                let quote = quotes.first { $0.currency == currency }
                rate(
                    of: currency,
                    quote.map {
                        L(Dotted($0.rate, $0.source == .ecb ? Phrase.europeanCentralBank : .nationalBankOfKazakhstan))
                    } ?? L(.rateNotListed))
            }
        }
        if !quotes.isEmpty {
            ConfirmForm(
                title: L(.useTheseRates), values: quotes.map { ("rates.\($0.currency.code)", L($0.rate)) },
                destination: address)
        }
    }

    private var plainChoice: WriteForm {
        WriteForm(.update, .project, .class("card fields padded"), .autosave) {
            LongMenu(
                name: "currency", title: L(.currency), source: Address.currencyChoices,
                selected: Option(value: project.currency.code, title: L(project.currency)))
        }
    }

    @MarkupBuilder private var home: Markup {
        let chosen = (try? Currency(call.typed("currency"))) ?? project.currency
        QueryForm(address: address, style: "card fields padded") {
            LongMenu(
                name: "currency", title: L(.currency), source: Address.currencyChoices,
                selected: Option(value: chosen.code, title: L(chosen)))
            Labelled(L(.conversionRate(currency: project.currency.code)), hint: L(.changeCurrencyHint)) {
                input(
                    .name("conversionRate"), Attribute("inputmode", "decimal"), .value(call.typed("conversionRate")),
                    .required)
            }
            button(.class("button quiet")) { L(.showResult) }
        }
        switch changed {
        case .success(let (change, after)): result(of: change, after.forecast)
        case .failure(let refusal): Callout(text: L(refusal))
        case nil: Markup.empty
        }
    }

    @MarkupBuilder private func result(of change: CurrencyChange, _ after: Forecast) -> Markup {
        let figures: [(Phrase, (Forecast) -> Money?)] = [
            (.budget, \.budget), (.expensePaid, \.paid), (.forecast, \.total), (.free, \.free),
        ]
        dl(.class("card rows facts")) {
            for (name, figure) in figures {
                if let old = figure(budget.forecast), let new = figure(after) {
                    Fact(name: L(name)) { FromTo(from: L(old.unmistakable), to: L(new.unmistakable)) }
                }
            }
        }
        ConfirmForm(
            title: L(.changeCurrencyTo(currency: change.new.code)),
            values: [("currency", .plain(change.new.code)), ("conversionRate", L(change.rate))],
            destination: Address.project(project, .budget))
    }

    private func rate(of currency: Currency, _ value: Text) -> Fact {
        Fact(name: L(.oneUnitIn(currency: currency.code, home: project.currency.code))) { value }
    }
}
