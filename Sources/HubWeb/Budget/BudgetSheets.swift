import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// The forms of the budget screen.
struct BudgetSheets: Component {
    let vendors: [Vendor]
    let todos: [Todo]
    let kitty: Kitty
    private let project: Project
    private let categories: [ExpenseCategory]
    /// Those who can read a comment on an expense.
    private let others: [Member]
    private let today: Day

    init(_ project: Project, _ workspace: Workspace) throws {
        self.project = project
        categories = try workspace.budget.categories(in: project.id)
        vendors = try workspace.budget.vendors(in: project.id)
        todos = try workspace.todos.choices(in: project.id, limit: LongList.firstPart)
        kitty = try workspace.payers.kitty(of: project.id)
        others = try workspace.people.others(in: project.id).filter(\.seesMoney)
        today = workspace.today
    }

    var body: Markup {
        RecordSheet(
            kind: .expense, newTitle: L(.newExpense), editTitle: L(.expense), fields: { expenseFields },
            extras: expenseExtras)
        RecordSheet(
            kind: .expense, newTitle: L(.instalments), editTitle: L(.instalments), name: "instalments",
            address: "/instalments"
        ) {
            instalmentFields
        }
        payment(isForeign: false)
        payment(isForeign: true)
        RecordSheet(
            kind: .attachment, newTitle: L(.receipt), editTitle: L(.receipt), name: "receipt", address: "/receipts"
        ) {
            HiddenField(name: "holderID", value: project.id.text)
            FileField(name: "receipt", title: L(.receipt), accepts: FileField.receipts, isRequired: true)
            RecordChoices(kind: .expense, name: "expenseID", title: L(.receiptCovers))
        }
        RecordSheet(kind: .category, newTitle: L(.newCategory), editTitle: L(.category)) {
            HiddenField(name: "projectID", value: project.id.text)
            TitleField(name: "name", title: L(.categoryName))
            AmountField(name: "limit", title: L(.limit), currency: project.currency)
            TintPicker()
        }
        RecordSheet(kind: .project, newTitle: L(.budget), editTitle: L(.budget), name: "budget", isDeletable: false) {
            AmountField(name: "budget", title: L(.budget), currency: project.currency)
            p(.class("hint")) { L(.forecastHint) }
            LinkButton(
                L(Dotted(Phrase.homeCurrency, project.currency.code)), to: Address.project(project, page: .currencies),
                style: "button quiet")
        }
        datalist(.id("vendors")) {
            for vendor in vendors { option(.value(vendor.name.text)) }
        }
    }

    @MarkupBuilder private var expenseFields: Markup {
        leadingFields
        div(.class("fields if-foreign")) {
            rateFields
            p(.class("hint")) { L(.expenseRateHint) }
        }
        label(.class("check-field refund-field")) {
            input(.type("checkbox"), .name("refund"), Attribute(Mark.goesWith, "amount"))
            L(.isRefund)
        }
        Segments(name: "status", title: L(.status), selected: ExpenseStatus.paid, showsTitle: false)
        payeeFields
        PayerFields(payers: kitty.payers)
        ReceiptField()
        Fold {
            LineFields()
            div(.class("field")) {
                CheckField(name: "perGuest", title: L(.perGuest))
                small(.class("if-per-guest")) { L(.perGuestHint) }
            }
            div(.class("pair")) {
                DayField(name: "day", title: L(.date))
                NumberField(name: "daysBeforeTarget", title: L(.daysBeforeTarget))
            }
            ReminderMenu()
            todoMenu
            PartPaymentQuestion(isOffered: true)
            LongTextField(name: "notes", title: L(.notes))
        }
    }

    @MarkupBuilder private var expenseExtras: Markup {
        FileMirror()
        CommentThread(others: others)
        div(.class("card rows"), .onlyWhenEditing) {
            CopyRow(
                title: L(.addRefund), icon: .restore, sheet: "expense",
                presets: "refund=true&perGuest=false&status=paid&day=&daysBeforeTarget=&notes=")
            CopyRow(title: L(.payInInstalments), icon: .calendar, sheet: "instalments", presets: "replaces=:id")
        }
    }

    @MarkupBuilder private var instalmentFields: Markup {
        leadingFields
        payeeFields
        div(.class("if-foreign")) { AmountField(name: "rate", title: L(.rate), currency: nil) }
        HiddenField(name: "replaces", value: "")
        InstalmentParts()
        Fold {
            todoMenu
            PartPaymentQuestion(isOffered: true)
        }
    }

    @MarkupBuilder private var leadingFields: Markup {
        HiddenField(name: "projectID", value: project.id.text)
        span(.onlyWhenNew, .hidden()) { HiddenField(name: "quoteID", value: "") }
        AmountAndTitle(rates: project.rates)
    }

    private var payeeFields: Markup {
        div(.class("pair")) {
            CategoryMenu(categories: categories)
            Labelled(L(.vendor)) {
                input(.name("vendor"), Attribute("list", "vendors"), Attribute("autocomplete", "off"))
            }
        }
    }

    private var todoMenu: RecordMenu {
        RecordMenu(
            name: "todoID", title: L(.linkedTodo), none: L(.noLinkedTodo), hint: L(.linkedTodoHint),
            choices: todos.map { ($0.id.text, $0.title) }, behaviour: "todo-menu")
    }

    private var rateFields: Markup {
        div(.class("pair")) {
            AmountField(name: "rate", title: L(.rate), currency: nil)
            AmountField(name: "charged", title: L(.bankTook), currency: project.currency)
        }
    }

    private func payment(isForeign: Bool) -> RecordSheet {
        RecordSheet(
            kind: .expense, newTitle: L(.pay), editTitle: L(.pay), name: isForeign ? "pay-foreign" : "pay",
            address: "/payments",
            isDeletable: false, sendsUnchanged: true
        ) {
            HiddenField(name: "status", value: ExpenseStatus.paid.rawValue)
            p(.class("card padded spread")) {
                strong(Attribute(Mark.shows, "title"))
                span(Attribute(Mark.shows, "amount"))
            }
            DayField(name: "paidOn", title: L(.paidOn), value: today)
            PayerFields(payers: kitty.payers)
            if isForeign {
                rateFields
                p(.class("hint")) { L(.payRateHint) }
            }
        }
    }
}

private struct InstalmentParts: FixedComponent {
    private static let counts = 2...12

    var content: Markup {
        Segments(name: "split", title: L(.splitBy), selected: Instalments.Split.equal)
        div(.class("fields"), .behaviour("show-count")) {
            Labelled(L(.numberOfPayments)) {
                select(.name("count")) {
                    for count in Array(Self.counts) {
                        Option(value: String(count), title: L(count), isSelected: count == 3)
                    }
                }
            }
            for number in 1...Self.counts.upperBound {
                fieldset(.class("card padded instalment")) {
                    legend(.class("field-name")) { L(.paymentNumber(number: number)) }
                    div(.class("pair")) {
                        Labelled(L(.date)) {
                            PickerInput.day(.ariaLabel(L(.date)), Attribute("name", "day\(number)" as String))
                        }
                        Labelled(L(.daysBeforeTarget)) {
                            input(.type("number"), Attribute("name", "daysBeforeTarget\(number)" as String))
                        }
                        div(.class("unless-equal")) {
                            Labelled(L(.instalmentShare)) {
                                input(
                                    Attribute("name", "share\(number)" as String), Attribute("inputmode", "decimal"),
                                    .placeholder(L(.theRest)))
                            }
                        }
                    }
                }
            }
        }
    }
}

extension Instalments.Split: Named {
    var title: Text {
        switch self {
        case .equal: L(.splitEqual)
        case .percent: L(.splitPercent)
        case .amount: L(.splitAmount)
        }
    }
}
