import HubHTML
import HubPhrases
import HubRules

/// A project's verdict with its figures, the ways out, and what the figures leave out.
package struct Overview: Component {
    private static let mostNamed = 20

    private let ledger: Ledger
    private let written: WordsOutlook.Written
    private let outlook: Outlook
    private let icons: Icons

    package init(_ outlook: Outlook, of ledger: Ledger, written: WordsOutlook.Written, icons: Icons) {
        self.outlook = outlook
        self.ledger = ledger
        self.written = written
        self.icons = icons
    }

    package var body: Markup {
        div(.class("overview"), .figure(.overview, value: .plain(written.text))) {
            section(.class("card padded outlook"), .word(outlook.verdict.rawValue, in: Mark.look)) {
                verdict
                if outlook.verdict != .unknown { figures }
            }
            WaysOut(ways: WayOut.all(from: outlook, of: ledger, written: written), today: outlook.today, icons: icons)
            dropped
        }
    }

    @MarkupBuilder private var verdict: Markup {
        let reasons = outlook.reasons
        p(.class("eyebrow")) { L(.willIMakeIt) }
        h2(.class("verdict")) {
            icons[outlook.verdict == .behind ? "warning" : outlook.verdict == .onTrack ? "check" : "clock"]
            span { L(outlook.verdict.phrase(because: reasons.first)) }
        }
        for reason in reasons.dropFirst() { p(.class("reason")) { L(.alsoReason(reason: reason.phrase)) } }
        if outlook.verdict == .behind, let late = outlook.late.first {
            a(.class("text-button strong"), .href(ledger.address(of: late))) { L(.openLate(title: late.title)) }
        }
        if outlook.verdict == .unknown {
            p(.class("hint")) { L(.noTargetHint) }
            button(.type("button"), .class("button"), Attribute(Mark.edit, literal: "pace")) { L(.setTargetDay) }
        }
    }

    @MarkupBuilder private var figures: Markup {
        if outlook.words == nil && ledger.todos.isEmpty {
            p(.class("hint")) { L(.noTasksYet) }
        } else if outlook.words == nil || !outlook.open.isEmpty {
            BurndownChart(Burndown(outlook, of: ledger), outlook: outlook, target: ledger.target)
        }
        dl(.class("gauges")) {
            timeGauge
            moneyGauge
            wordsGauge
        }
        if outlook.hoursPerWeek == nil { p(.class("hint")) { L(.timeLeftOut) } }
        if outlook.totals.budget == nil { p(.class("hint money-only")) { L(.moneyLeftOut) } }
        if !outlook.reckoning.missingRates.isEmpty { p(.class("hint")) { L(.ratesLeftOut) } }
        untimed
        button(.type("button"), .class("text-button"), Attribute(Mark.edit, literal: "pace")) { L(.hoursAndSlack) }
    }

    @MarkupBuilder private var timeGauge: Markup {
        if let available = outlook.minutesAvailable {
            let words = Phrase.countOf(
                done: Phrase.length(minutes: outlook.minutesLeft), total: Phrase.length(minutes: available))
            gauge(.gaugeTime, words, need: Int64(outlook.minutesLeft), have: Int64(available))
        }
    }

    @MarkupBuilder private var moneyGauge: Markup {
        let totals = outlook.totals
        if let budget = totals.budget, let free = totals.free {
            let detail = Phrase.namedAmount(name: Phrase.forecast, amount: totals.total)
            gauge(.gaugeMoney, .freeOrOver(free), need: totals.total.units, have: budget.units, detail: detail)
        }
    }

    @MarkupBuilder private var wordsGauge: Markup {
        if let words = outlook.words {
            let phrase = Phrase.wordsAtPace(left: Figure(words.left), expected: Figure(words.expected))
            let remedy = words.short > 0 ? words.neededADay.map { Phrase.wordsADayNeeded(figure: Figure($0)) } : nil
            gauge(.gaugeWords, phrase, need: Int64(words.left), have: Int64(words.expected), detail: remedy)
        }
    }

    private func gauge(_ name: Phrase, _ words: Phrase, need: Int64, have: Int64, detail: Phrase? = nil) -> Markup {
        div {
            dt { L(name) }
            dd(.class(need > have ? "bad" : "good")) { L(words) }
            dd { StackedBar(parts: [(min(need, have), "paid"), (need - have, "beyond")], limit: have) }
            if let detail { dd(.class("meta")) { L(detail) } }
        }
    }

    @MarkupBuilder private var untimed: Markup {
        let todos = outlook.untimed
        if !todos.isEmpty {
            details(.class("untimed")) {
                summary { L(.untimedCount(count: todos.count)) }
                p(.class("hint")) { L(.untimedHint) }
                for todo in todos.firstInOrder(Self.mostNamed) { a(.href(ledger.address(of: todo))) { todo.title } }
                if todos.count > Self.mostNamed {
                    p(.class("hint")) { L(.andMore(number: todos.count - Self.mostNamed)) }
                }
            }
        }
    }

    @MarkupBuilder private var dropped: Markup {
        let todos = ledger.todos.filter { $0.isDropped }.inOrder
        if !todos.isEmpty {
            div(.class("section-header")) { h2 { L(.dropped) } }
            ul(.class("card rows dropped-list")) {
                for todo in todos.suffix(Self.mostNamed) {
                    li(.class("row"), Attribute(Mark.record, todo.id)) {
                        span(.class("row-main")) { Element("s").callAsFunction { todo.title } }
                        UpdateButton(title: .takeBack, address: "/todos/:id", fields: [("dropped", "false")])
                    }
                }
            }
        }
    }
}

extension WordsOutlook.Written {
    /// A figure's value, since no ledger holds words.
    var text: String { "\(total) \(recent)" }

    init(_ text: String) {
        let numbers = text.split(separator: " ").compactMap { Int(String($0)) }
        self.init(total: numbers.first ?? 0, recent: numbers.last ?? 0)
    }
}

extension Ledger {
    /// It opens the todo in its checklist.
    func address(of todo: Todo) -> String { "/projects/\(id)/checklists#\(todo.id)" }
}

extension Outlook.Verdict {
    /// Small, beside a project's name. With no verdict it is empty.
    package func mark(written: WordsOutlook.Written) -> Markup {
        span(.class("verdict-mark"), .figure(.verdict, value: .plain(written.text)), .word(rawValue, in: Mark.look)) {
            if self != .unknown { L(phrase) }
        }
    }
}
