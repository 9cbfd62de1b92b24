import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// The quotes for each todo, side by side and the cheapest first.
struct QuotesView: Component {
    private static let acceptance = "status=pending&partPayment=false&quoteID=:id"

    private let project: Project
    private let quotes: [Quote]
    private let files: [String: [DocumentDetail]]
    private let budgetSheets: BudgetSheets
    private let today: Day

    init(_ project: Project, _ workspace: Workspace) throws {
        let cost = { (quote: Quote) in project.rates.inHome(quote.amount)?.minorUnits ?? .max }
        self.project = project
        quotes = try workspace.quotes.all(in: project.id).sorted { cost($0) < cost($1) }
        files = try workspace.documents.attachedFiles(in: project.id)
        budgetSheets = try BudgetSheets(project, workspace)
        today = workspace.today
    }

    var body: Markup {
        let byTodo = Dictionary(grouping: quotes, by: \.todoID)
        let todos = budgetSheets.todos.filter { byTodo[$0.id] != nil }
        PageHeader(L(.quotes), back: (Address.project(project, .budget), project.title))
        div {
            for todo in todos {
                section(.class("unless-empty"), .record(todo.id)) {
                    SectionHeader(L(todo.title)) {
                        if let price = try? todo.estimate?.times(todo.quantity) {
                            span(.class("aside")) {
                                L(.estimatedAmount(amount: price.amount.worded(in: project.currency.unit)))
                            }
                        }
                    }
                    RecordList(kind: .quote, scope: "todoID", style: "quotes rivals") {
                        for quote in byTodo[todo.id] ?? [] { card(quote) }
                    }
                }
            }
            section(.class("unless-empty")) {
                SectionHeader(L(.otherQuotes))
                RecordList(kind: .quote, scope: "projectID", style: "quotes") {
                    for quote in quotes where !todos.contains(where: { $0.id == quote.todoID }) { card(quote) }
                }
            }
            div(.class("if-all-empty")) {
                EmptyState(.copy, L(.noQuotesTitle), L(.noQuotesHint)) {
                    ActionButton(L(.newQuote), icon: .plus, .opensNew(.quote))
                }
            }
        }
        RowTemplate(kind: .quote) { card(nil) }
        RecordSheet(kind: .quote, newTitle: L(.newQuote), editTitle: L(.quote), fields: { fields }, extras: extras)
        budgetSheets
    }

    private func card(_ quote: Quote?) -> Markup {
        let vendor = budgetSheets.vendors.first { $0.id == quote?.vendorID }
        let attached = quote.flatMap { files[$0.id.text] } ?? []
        return li(.class("card quote"), .id(quote?.id.text), .record(quote?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.quote)) {
                Slot("vendor", text: vendor?.name.text, class: "row-title")
                Slot.amount(quote?.amount.amount, home: project.currency.unit)
                if let amount = quote?.amount, amount.currency != project.currency,
                    let home = project.rates.inHome(amount)
                {
                    span(.class("meta")) { L(.aboutAmount(amount: home)) }
                }
                Slot("title", text: quote?.title.text, class: "meta")
                Slot("notes", text: quote?.notes, class: "prose")
                expiry(quote?.validUntil)
                if !attached.isEmpty {
                    span(.class("meta")) { attached.map(\.document.name.text).joined(separator: ", ") }
                }
            }
            Slot.accepted(quote?.isAccepted == true)
            ActionButton(
                L(.acceptQuote), style: "button quiet accept",
                .group([.opensNew(.expense), .flag(.copies), .presets(Self.acceptance)]))
            div(.class("row-more")) {
                FileList(files: attached, holder: quote.map { RecordKey($0.id) })
                span(.hidden()) {
                    Slot("currency", text: (quote?.amount.currency ?? project.currency).code)
                    Slot("todoID", raw: budgetSheets.todos.first { $0.id == quote?.todoID }?.id.text)
                }
            }
        }
    }

    private func expiry(_ last: Day?) -> Slot {
        let hasPassed = last ?? today < today
        let words = last.map { WrittenDay($0, .shortDate, seenOn: today) }.map {
            L(hasPassed ? .quoteExpired(day: $0) : .untilDay(day: $0))
        }
        return Slot("validUntil", words, raw: last?.text, class: hasPassed ? "meta bad" : "meta")
    }

    @MarkupBuilder private var fields: Markup {
        HiddenField(name: "projectID", value: project.id.text)
        TitleField(title: L(.quoteTitle))
        div(.class("pair")) {
            AmountField(name: "amount", title: L(.amount), currency: nil, isRequired: true)
            CurrencyMenu(name: "currency", rates: project.rates)
            Labelled(L(.vendor)) {
                input(.name("vendor"), Attribute("list", "vendors"), Attribute("autocomplete", "off"))
            }
            DayField(name: "validUntil", title: L(.validUntil))
        }
        RecordMenu(
            name: "todoID", title: L(.quoteFor), none: L(.noLinkedTodo),
            choices: budgetSheets.todos.map { ($0.id.text, $0.title) }, behaviour: "todo-menu")
        LongTextField(name: "notes", title: L(.whatIsIncluded))
        FileField(name: "file", title: L(.addFile))
        div(.class("if-accepted"), .onlyWhenEditing) { CheckField(name: "accepted", title: L(.quoteAccepted)) }
    }

    @MarkupBuilder private var extras: Markup {
        FileMirror()
        div(.class("card rows unless-accepted"), .onlyWhenEditing) {
            CopyRow(title: L(.acceptQuote), icon: .check, sheet: "expense", presets: Self.acceptance)
            CopyRow(title: L(.acceptInInstalments), icon: .calendar, sheet: "instalments", presets: Self.acceptance)
        }
    }
}
