import HubHTML
import HubPhrases
import HubRules

/// Each says what it would give. It opens into what it would change, and the button that does so.
struct WaysOut: Component {
    let ways: [WayOut]
    let today: CivilDay
    let icons: Icons

    var body: Markup {
        if !ways.isEmpty {
            div(.class("section-header")) { h2 { L(.waysOut) } }
            div(.class("card ways")) {
                for way in ways { row(way) }
            }
        }
    }

    private func row(_ way: WayOut) -> Markup {
        let outlook = way.outlook
        let free = outlook.reasons.first?.isAboutMoney == true ? nil : outlook.totals.free
        let effect = [outlook.verdict.phrase(because: outlook.reasons.first), free.map { Phrase.freeOrOver($0) }]
        return details(Attribute(Mark.key, way.change.key)) {
            summary(.class("row")) {
                icons[way.change.icon]
                span(.class("row-main")) {
                    span { L(way.change.phrase) }
                    span(.class("meta")) { L(Phrase(joining: [Phrase("→"), Phrase(joining: effect)], with: " ")) }
                }
            }
            div(.class("fields")) {
                if let detail = detail(of: way.change) { p(.class("hint")) { L(detail) } }
                confirmation(of: way.change)
            }
        }
    }

    private func detail(of change: WayOut.Change) -> Phrase? {
        let newDay = { (day: CivilDay) in Phrase.newDayIs(day: WrittenDay(day, .withShortWeekday, seenOn: today)) }
        return switch change {
        case .target(let day, _): Phrase(joining: [newDay(day), .relativeDaysFollow], with: " ")
        case .goalDay(let day, _): newDay(day)
        case .drop(let todos): todos.count > 1 ? .listing(todos.map { $0.title }, most: 30) : nil
        case .hoursPerWeek, .budget: nil
        }
    }

    private func confirmation(of change: WayOut.Change) -> UpdateButton {
        let fields: [(name: String, value: Text)] =
            switch change {
            case .hoursPerWeek(let hours): [("hoursPerWeek", L(hours.exact))]
            case .target(let day, _): [("targetDay", .plain(day.text))]
            case .goalDay(let day, _): [("goalDay", .plain(day.text))]
            case .budget(let amount, _): [("budget", L(amount.forEditing))]
            case .drop(let todos): [("dropped", "true")] + todos.map { ("ids", .plain($0.id)) }
            }
        let address = if case .drop = change { "/todos/selection" } else { "/projects/:id" }
        return UpdateButton(title: .confirmWay, address: address, fields: fields, style: "button")
    }
}

extension WayOut.Change {
    /// An offer to drop other todos is another row, which arrives closed. A second tap would else drop those too.
    fileprivate var key: String {
        if case .drop(let todos) = self { todos.first?.id ?? icon } else { icon }
    }

    fileprivate var icon: String {
        switch self {
        case .hoursPerWeek: "clock"
        case .target: "calendar"
        case .goalDay: "edit"
        case .budget: "wallet"
        case .drop: "minus"
        }
    }
}

extension Outlook.Reason {
    fileprivate var isAboutMoney: Bool {
        switch self {
        case .overBudget, .littleMoney: true
        case .minutesShort, .late, .wordsShort, .littleTime: false
        }
    }
}
