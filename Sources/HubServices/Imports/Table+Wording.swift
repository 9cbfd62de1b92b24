import HubCore
import HubFormats
import HubWording

extension ColumnProfile {
    package var name: any Worded {
        heading.isEmpty ? Phrase.columnNumber(number: index + 1) : String(heading.prefix(60))
    }

    /// With the first thing under it, for people to know it by.
    package var worded: Dotted { Dotted(name, example.isEmpty ? nil : String(example.prefix(30))) }
}

extension TableKind {
    package var phrase: Phrase {
        switch self {
        case .expenses: .expenses
        case .tasks: .tableOfTasks
        case .ideas: .ideas
        case .guests: .guests
        case .habits: .tableOfHabits
        }
    }
}

extension ColumnRole {
    package func worded(in kind: TableKind) -> any Worded {
        let phrase: Phrase? =
            switch self {
            case .ignored: .columnIgnored
            case .unknown: .chooseOne
            case .title: kind == .guests ? .guestName : .noteTitle
            case .day: kind == .tasks ? .dueDate : .date
            case .amount: .amount
            case .moneyOut: .columnOut
            case .moneyIn: .columnIn
            case .direction: .columnDirection
            case .currency: .currency
            case .category: .category
            case .vendor: .vendor
            case .status: kind == .guests ? .guestReply : .status
            case .quantity: kind == .guests ? .headCount : .quantity
            case .unitPrice: .unitPrice
            case .rate: .rate
            case .notes: .notes
            case .fee: .columnFee
            case .balance: .columnBalance
            case .charged: .columnCharged
            case .chargedCurrency: .columnChargedCurrency
            case .estimate: .estimate
            case .paid: .columnPaid
            case .payer: .columnSender
            case .list: kind == .ideas ? .columnFolder : .checklist
            case .priority: .priority
            case .doneOn: .columnDoneOn
            case .parent: .columnParent
            case .tags: .tags
            case .link: .link
            case .details: .columnDetails
            case .rule: .repeats
            case .household: .household
            case .meal: .meal
            case .table: .guestTable
            case .phone: .phone
            case .email: .email
            case .id: nil
            }
        return phrase ?? "ID"
    }
}

extension Meaning {
    package var phrase: Phrase {
        switch self {
        case .counts: .meansNothing
        case .moneyOut: .columnOut
        case .moneyIn: .columnIn
        case .pending: ExpenseStatus.pending.phrase
        case .planned: ExpenseStatus.planned.phrase
        case .leaveOut, .cancelled, .transfer: .leaveOut
        case .open: .meansOpen
        case .done: .markDone
        case .dropped: .meansDropped
        case .yes: Guest.Reply.yes.rule.phrase
        case .no: Guest.Reply.no.rule.phrase
        case .maybe: Guest.Reply.maybe.rule.phrase
        case .waiting: Guest.Reply.waiting.rule.phrase
        case .settles: .meansSettles
        case .separate: .meansSeparate
        }
    }
}

extension SkippedRow.Reason: Worded {
    package func text(in language: LanguageCode) -> String {
        let phrase: Phrase =
            switch self {
            case .aboveHeader: .skipAboveHeader
            case .total: .skipTotal
            case .noAmount: .skipNoAmount
            case .noLink: .skipNoLink
            case .noName: .skipNoName
            case .tooManyCells: .skipTooManyCells
            case .cancelled: .skipCancelled
            case .transfer: .skipTransfer
            case .leftOut, .marked: .skipLeftOut
            case .filtered, .notPicked: .skipNotPicked
            case .badDate(let value): .skipBadDate(value: String(value.prefix(40)))
            case .badAmount(let value, let refusal): .skipBadValue(value: String(value.prefix(40)), reason: refusal)
            }
        return phrase.text(in: language)
    }
}
