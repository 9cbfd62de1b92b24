import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// Who owes whom, what they have sent each other, and what others give.
struct PayersView: Component {
    private let project: Project
    private let kitty: Kitty
    private let figures: PayerFigures
    private let totals: Totals
    private let settlements: [Settlement]
    private let contributions: [Contribution]
    private let today: Day

    init(_ project: Project, _ workspace: Workspace) throws {
        let ledger = try workspace.payers.ledger(of: project)
        self.project = project
        kitty = ledger.kitty
        figures = PayerFigures(ledger)
        totals = try workspace.budget.storedFigures(of: project.id).reckoning.totals
        settlements = try workspace.payers.settlements(in: project.id)
        contributions = try workspace.payers.contributions(in: project.id)
        today = workspace.today
    }

    var body: Markup {
        PageHeader(L(.whoPaid), back: (Address.project(project, .budget), project.title))
        div(.class("columns")) {
            section {
                balances
                figures.transfers
                list(L(.settlements), of: .settlement, adding: L(.newSettlement)) { Markup(list: settlements.map(row)) }
            }
            section(.class("stack")) {
                div {
                    list(L(.contributions), of: .contribution, adding: L(.newContribution)) {
                        Markup(list: contributions.map(row))
                    }
                }
                kitty.ownPartCard(of: totals)
            }
        }
        RowTemplate(kind: .payer) { row(nil as Kitty.Payer?) }
        RowTemplate(kind: .settlement) { row(nil as Settlement?) }
        RowTemplate(kind: .contribution) { row(nil as Contribution?) }
        sheets
    }

    @MarkupBuilder private var balances: Markup {
        SectionHeader(L(.balances))
        div(.class("card")) {
            RecordList(kind: .payer, scope: "projectID", style: "rows") { for payer in kitty.payers { row(payer) } }
            if kitty.payers.isEmpty { p(.class("hint padded if-list-empty")) { L(.noPayersHint) } }
            AddRow(kind: .payer, scope: "projectID", title: L(.newPayer), field: "name")
        }
    }

    @MarkupBuilder private func list(_ title: Text, of kind: RecordKind, adding: Text, rows: @escaping () -> Markup)
        -> Markup
    {
        SectionHeader(title)
        div(.class("card")) {
            RecordList(kind: kind, scope: "projectID", style: "rows", addsFirst: kind == .settlement, rows: rows)
            ActionButton(adding, icon: .plus, style: "row menu-row soft", .opensNew(kind))
        }
    }

    private func row(_ payer: Kitty.Payer?) -> Markup {
        li(.class("row payer"), .id(payer?.id), Attribute(Mark.record, payer?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.payer)) {
                Slot("name", text: payer?.name, class: "row-title")
            }
            figures.balance(of: payer?.id)
        }
    }

    private func row(_ settlement: Settlement?) -> Markup {
        li(.class("row"), .id(settlement?.id.text), .record(settlement?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.settlement)) {
                span(.class("row-title")) {
                    payer("fromID", settlement?.fromID)
                    " → "
                    payer("toID", settlement?.toID)
                }
                Slot(
                    "day", settlement?.day.map { L($0.worded(seenOn: today)) }, raw: settlement?.day?.text,
                    class: "meta")
            }
            Slot.amount(settlement?.amount.amount, home: project.currency.unit)
        }
    }

    private func row(_ contribution: Contribution?) -> Markup {
        li(.class("row"), .id(contribution?.id.text), .record(contribution?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.contribution)) {
                Slot("title", text: contribution?.title.text, class: "row-title")
                Slot("status", contribution?.status.title, raw: contribution?.status.rawValue, class: "meta")
            }
            Slot.amount(contribution?.amount.amount, home: project.currency.unit)
            div(.class("row-more")) { Slot("notes", text: contribution?.notes, class: "prose") }
        }
    }

    private func payer(_ name: StaticString, _ id: Payer.ID?) -> Slot {
        Slot(name, id.map { kitty.name(of: $0.text).map(Text.plain) ?? L(.someone) }, raw: id?.text)
    }

    @MarkupBuilder private var sheets: Markup {
        let place = HiddenField(name: "projectID", value: project.id.text)
        let amount = AmountField(name: "amount", title: L(.amount), currency: project.currency, isRequired: true)
        RecordSheet(kind: .payer, newTitle: L(.newPayer), editTitle: L(.payer)) {
            place
            TitleField(name: "name", title: L(.payerName))
        }
        RecordSheet(kind: .settlement, newTitle: L(.settlement), editTitle: L(.settlement)) {
            place
            div(.class("pair")) {
                PayerMenu(name: "fromID", title: L(.sentBy), payers: kitty.payers, isRequired: true)
                PayerMenu(name: "toID", title: L(.sentTo), payers: kitty.payers, isRequired: true)
                amount
                DayField(name: "day", title: L(.date))
            }
            p(.class("hint")) { L(.settlementHint) }
        }
        RecordSheet(kind: .contribution, newTitle: L(.newContribution), editTitle: L(.contribution)) {
            place
            TitleField(title: L(.contributionTitle))
            amount
            Segments(name: "status", title: L(.status), selected: Contribution.Status.promised)
            LongTextField(name: "notes", title: L(.notes))
        }
    }
}

extension Contribution.Status: Named {
    var title: Text { self == .promised ? L(.promised) : L(.received) }
}
