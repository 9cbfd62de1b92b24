import HubHTML
import HubPhrases
import HubRules

/// The open todos against the days, with their lead times and what waits for what.
package struct WorkTimeline: Component {
    private static let mostBars = 150
    private static let mostMarks = 9

    private struct Bar {
        let todo: Ledger.Todo
        let place: WorkOrder.Place
        let day: CivilDay

        /// The last day of its lead time.
        var end: CivilDay { day + (todo.lead.days ?? 0) }
    }

    private let ledger: Ledger
    private let today: CivilDay
    private let bars: [Bar]
    private let unlisted: Int
    private let days: ClosedRange<CivilDay>

    package init(_ ledger: Ledger, today: CivilDay) {
        let order = WorkOrder(ledger, today: today)
        let all = ledger.todos.filter { $0.isOpenOneOff }.compactMap { todo in
            (todo.dueDay ?? order[todo.id].latestDay).map { Bar(todo: todo, place: order[todo.id], day: $0) }
        }
        self.ledger = ledger
        self.today = today
        bars = Array(
            all.sorted { $0.day == $1.day ? $0.todo.precedes($1.todo) : $0.day < $1.day }.prefix(Self.mostBars))
        unlisted = all.count - bars.count
        let last = max(today + 13, bars.map { $0.end }.max() ?? today, ledger.target ?? today)
        days = min(today, bars.first?.day ?? today)...last
    }

    package var body: Markup {
        let dropped = ledger.todos.filter { $0.isDropped }.map { $0.title }
        div(.class("stack"), .figure(.timeline)) {
            if bars.isEmpty {
                p(.class("card padded hint")) { L(.nothingOnTimeline) }
            } else {
                div(.class("card work-timeline"), Attribute(Mark.value, String(days.count))) {
                    grid
                    ol { for bar in bars { row(bar) } }
                }
            }
            if unlisted > 0 { p(.class("hint")) { L(.andMore(number: unlisted)) } }
            if !dropped.isEmpty { p(.class("hint")) { L(.droppedTitles(titles: Phrase.listing(dropped, most: 10))) } }
        }
    }

    private func row(_ bar: Bar) -> Markup {
        let todo = bar.todo
        let isLate = todo.isLate(latestDay: bar.place.latestDay, today: today)
        return li(
            Attribute(Mark.record, todo.id), .word(isLate ? "late" : nil, in: Mark.look),
            .word(bar.place.heldBy.isEmpty ? nil : "waiting", in: Mark.look)
        ) {
            a(.href(ledger.address(of: todo))) {
                span { todo.title }
                span(.class("meta")) { L(Phrase(joining: facts(of: bar, isLate: isLate))) }
            }
            button(
                .type("button"), .class("track"), Attribute(Mark.part, literal: "when"),
                Attribute(Mark.value, bar.day.text),
                .ariaLabel(L(.changeDayOf(title: todo.title)))
            ) {
                svg(.ariaHidden) {
                    if bar.end > bar.day { block("lead", from: bar.day, through: bar.end) }
                    block(todo.isMilestone ? "work milestone" : "work", from: bar.day, through: bar.day)
                }
            }
        }
    }

    private func facts(of bar: Bar, isLate: Bool) -> [Phrase?] {
        let todo = bar.todo
        let showsLatest = todo.dueDay == nil || isLate || todo.lead.phrase != nil
        return [
            todo.dueDay.map { Phrase(WrittenDay($0, .shortDate, seenOn: today)) },
            showsLatest ? bar.place.latestDay.map { todo.lead.deadline($0, seenOn: today) } : nil,
            todo.dueDay ?? today < today ? .overdue : nil, todo.minutes.map { .length(minutes: $0) }, todo.lead.phrase,
            bar.place.heldBy.isEmpty ? nil : .waitsForTitles(titles: Phrase.listing(bar.place.heldBy)),
        ]
    }

    /// The days, the slack and today, and a line from each todo to those that wait for it.
    @MarkupBuilder private var grid: Markup {
        let step = 7 * ((days.count + 7 * Self.mostMarks - 1) / (7 * Self.mostMarks))
        let marks = Array(stride(from: days.lowerBound, through: days.upperBound + -(step / 2), by: step))
        svg(.class("scale"), .ariaHidden) {
            for day in marks {
                Element("text")(Attribute("x", x(day)), Attribute("y", "70%")) {
                    L(WrittenDay(day, .shortDate, seenOn: day))
                }
            }
        }
        svg(.class("grid"), .ariaHidden) {
            if let target = ledger.target, let finish = ledger.finishDay, finish < target, finish >= days.lowerBound {
                rect(
                    .class("slack"), Attribute("x", x(finish + 1)), Attribute("width", width(ofDays: target - finish)),
                    Attribute("height", "100%"))
            }
            for day in marks { line("mark", from: (x(day), "0"), to: (x(day), "100%")) }
            line("now", from: (x(today), "0"), to: (x(today), "100%"))
            links
        }
    }

    @MarkupBuilder private var links: Markup {
        let rows = bars.map { $0.todo.id }.indicesByValue
        for (index, bar) in bars.enumerated() {
            for blocker in bar.todo.waitsFor.compactMap({ rows[$0] }) {
                let corner = (
                    x: percentage(2 * (bars[blocker].end - days.lowerBound) + 1, of: 2 * days.count), y: y(index)
                )
                line("link", from: (corner.x, y(blocker)), to: corner)
                line("link", from: corner, to: (x(bar.day), corner.y))
            }
        }
    }

    private func block(_ style: StaticString, from first: CivilDay, through last: CivilDay) -> Markup {
        rect(
            .class(style), Attribute("x", x(first)), Attribute("width", width(ofDays: last - first + 1)),
            Attribute("y", "25%"),
            Attribute("height", "50%"), Attribute("rx", "4"))
    }

    private func line(_ style: StaticString, from start: (x: String, y: String), to end: (x: String, y: String))
        -> Markup
    {
        Element("line")(
            .class(style), Attribute("x1", start.x), Attribute("y1", start.y), Attribute("x2", end.x),
            Attribute("y2", end.y))
    }

    private func x(_ day: CivilDay) -> String { width(ofDays: day - days.lowerBound) }
    private func y(_ row: Int) -> String { percentage(2 * row + 1, of: 2 * bars.count) }
    private func width(ofDays count: Int) -> String { percentage(count, of: days.count) }

    private func percentage(_ part: Int, of whole: Int) -> String {
        let hundredths = Int(Int64(part) * 10_000 / Int64(whole))
        return "\(hundredths / 100).\(hundredths / 10 % 10)\(hundredths % 10)%"
    }
}

/// The todos that would follow one to a later day.
struct FollowersPreview: Component {
    private static let most = 30

    /// As they would be.
    let todos: [Ledger.Todo]
    let days: Int
    let today: CivilDay

    var body: Markup {
        for todo in todos.sorted(by: { $0.dating.day ?? today < $1.dating.day ?? today }).prefix(Self.most) {
            let day = todo.dating.day ?? today
            li(.class("row")) {
                span(.class("row-main")) { todo.title }
                span(.class("aside")) {
                    L(WrittenDay(day + -days, .shortDate, seenOn: today))
                    " → "
                    strong { L(WrittenDay(day, .shortDate, seenOn: today)) }
                }
            }
        }
        if todos.count > Self.most { li(.class("row hint")) { L(.andMore(number: todos.count - Self.most)) } }
    }
}
