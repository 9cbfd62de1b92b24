import HubHTML
import HubPhrases
import HubRules

/// What a todo's row shows that is worked out.
extension Slot {
    package static func overdue(_ isOverdue: Bool) -> Slot {
        Slot("overdue", saying: isOverdue ? .overdue : nil, class: "overdue")
    }

    package static func skipped(_ isSkipped: Bool) -> Slot { Slot("skipped", saying: isSkipped ? .skipped : nil) }

    package static func doneOn(_ day: CivilDay?, today: CivilDay) -> Slot {
        Slot("doneOn", saying: day.map { .doneOn(day: WrittenDay($0, seenOn: today)) })
    }

    /// A repeat shows another day than the one that it started on.
    package static func dueDay(_ day: CivilDay?, showing shown: CivilDay?, isOverdue: Bool, today: CivilDay) -> Slot {
        Slot(
            "dueDay", saying: shown.map { .day($0, seenOn: today, isKnownPast: isOverdue) }, raw: day?.text,
            class: isOverdue ? "due overdue" : "due")
    }

    package static func daysBeforeTarget(_ days: Int?) -> Slot {
        Slot(
            "daysBeforeTarget", saying: days.flatMap { $0 == 0 ? nil : .offset($0) }, raw: days.map { String($0) },
            class: "due")
    }

    package static func dueTime(_ time: String?) -> Slot { Slot("dueTime", text: time, class: "due") }

    /// One day of a repeat may differ from the rest.
    package static func evening(_ isEvening: Bool, showing isShown: Bool) -> Slot {
        Slot("evening", saying: isShown ? .evening : nil, raw: isEvening ? "true" : isShown ? "" : nil, class: "due")
    }

    package static func someday(_ isSomeday: Bool) -> Slot {
        Slot("someday", saying: isSomeday ? .someday : nil, raw: isSomeday ? "true" : nil)
    }

    package static func minutes(_ minutes: Int?) -> Slot {
        Slot("minutes", saying: minutes.map { .length(minutes: $0) }, raw: minutes.map { String($0) })
    }

    package static func tags(_ names: [String]) -> Slot {
        Slot("tags", text: names.isEmpty ? nil : names.joined(separator: ", "), class: "task-tags")
    }

    /// When a repeat after done comes again.
    package static func next(_ day: CivilDay?, today: CivilDay) -> Slot {
        Slot("next", saying: day.map { .nextOn(day: WrittenDay($0, .withShortWeekday, seenOn: today)) })
    }

    package static func dropped(_ isDropped: Bool) -> Slot {
        Slot("dropped", saying: isDropped ? .dropped : nil, raw: isDropped ? "true" : nil)
    }

    /// It is said only where it tells more than the due day does.
    package static func latestDay(_ day: CivilDay?, dueDay: CivilDay?, lead: Lead, today: CivilDay) -> Slot {
        let isLate = day.map { $0 < max(today, dueDay ?? today) } == true
        let isSaid = dueDay == nil || isLate || lead.phrase != nil
        return Slot(
            "latestDay", saying: isSaid ? day.map { lead.deadline($0, seenOn: today) } : nil, raw: day?.text,
            class: isLate ? "by-day overdue" : "by-day")
    }

    package static func lead(_ lead: Lead) -> Slot {
        Slot("leadDays", saying: lead.phrase, raw: lead.days.map { String($0) })
    }

    package static func waitsFor(_ ids: [String], heldBy titles: [String]) -> Slot {
        Slot(
            "waitsFor", saying: titles.isEmpty ? nil : .waitsForTitles(titles: Phrase.listing(titles)),
            raw: ids.isEmpty ? nil : ids.joined(separator: " "))
    }

    static func group(_ words: [String]) -> Slot { Slot("group", raw: words.joined(separator: " ")) }

    package static func steps(_ count: DoneCount) -> Slot {
        Slot("stepCount", saying: count.total == 0 ? nil : .stepsDone(count: count.total, done: count.done))
    }
}

/// What a todo's row shows of its money.
package struct CostSlots {
    private let coverage: Coverage

    package init(_ coverage: Coverage) { self.coverage = coverage }

    /// What is still to pay after part payments.
    private var rest: Amount? { coverage.hasPartPayments ? coverage.uncovered : nil }
    private var isPaidInParts: Bool { coverage.hasPartPayments && coverage.uncovered == nil }

    package var facts: [Slot] {
        let quantity = coverage.quantity
        let line: Phrase =
            coverage.price.map { .quantityTimesPrice(quantity: quantity, price: $0) }
            ?? .quantityTimesPrice(quantity: "", price: quantity)
        let left = coverage.left == quantity ? nil : coverage.left
        return [
            Slot("line", saying: quantity == .one ? nil : line),
            Slot(
                "left", left.map { L(.quantityLeft(quantity: $0)) },
                value: coverage.left == nil || isPaidInParts ? "0" : left.map { L($0) }),
            Slot("toPay", nil, value: rest.map { L($0.forEditing) }),
            Slot("toPayCurrency", raw: rest?.currency.code),
        ]
    }

    package var amounts: [Slot] {
        let estimate = coverage.estimate.map { coverage.actual == nil ? Phrase($0) : .estimatedAmount(amount: $0) }
        return [
            Slot("actual", saying: coverage.actual.map { Phrase($0) }, class: "actual"),
            Slot("estimate", estimate.map { L($0) }, value: coverage.price.map { L($0.forEditing) }, class: "estimate"),
        ]
    }
}
