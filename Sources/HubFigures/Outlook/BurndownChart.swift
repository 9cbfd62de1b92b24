import HubHTML
import HubPhrases
import HubRules

/// Work left against the days. The sentences above it say in words where its lines lead.
struct BurndownChart: Component {
    private static let width = 320
    private static let top = 18
    private static let floor = 96
    /// Two dates with their years need so much between them.
    private static let labelRoom = 120

    private let burndown: Burndown
    private let today: CivilDay
    private let finishDay: CivilDay
    private let target: CivilDay
    private let hoursPerWeek: Portion?
    /// When the work is finished at the hours that it is given.
    private let dayAtHours: CivilDay?
    private let days: ClosedRange<CivilDay>

    init(_ burndown: Burndown, outlook: Outlook, target: CivilDay?) {
        self.burndown = burndown
        today = outlook.today
        finishDay = outlook.finishDay ?? today
        self.target = target ?? today
        hoursPerWeek = outlook.hoursPerWeek
        dayAtHours = outlook.daysNeeded.flatMap { $0 > 0 ? (outlook.today + (min($0, 3_000_000) - 1)).clamped : nil }
        let first = burndown.past[0].day
        let planned = max(self.target, today + 7)
        // A finish that is far off runs out of the picture, and does not squeeze the rest.
        let furthest = [dayAtHours, burndown.dayAtPace].compactMap { $0 }.max() ?? planned
        days = first...min(max(planned, furthest), planned + (planned - first))
    }

    var body: Markup {
        if burndown.left == 0 {
            p(.class("hint")) { L(.nothingIsLeft) }
        } else {
            p(.class("hint")) { L(Phrase(joining: sentences, with: " ")) }
            svg(.class("burndown"), Attribute("viewBox", "-6 0 332 126"), .ariaHidden) {
                slack
                line("axis", [(0, Self.floor), (Self.width, Self.floor)])
                if finishDay >= today { line("needed", [now, (x(finishDay), Self.floor)]) }
                line("past", burndown.past.map { (x($0.day), y($0.left)) })
                if let day = burndown.dayAtPace { course(to: day, style: day > finishDay ? "pace late" : "pace") }
                if let day = dayAtHours { course(to: day, style: day > finishDay ? "hours late" : "hours") }
                dot(at: now, style: "past")
                labels
            }
        }
    }

    private var sentences: [Phrase?] {
        let atHours = dayAtHours.map {
            Phrase.finishAtHours(hours: hoursPerWeek?.exact ?? .zero, day: WrittenDay($0, seenOn: today))
        }
        return [atHours, burndown.dayAtPace.map { .finishAtPace(day: WrittenDay($0, seenOn: today)) }]
    }

    private var now: (x: Int, y: Int) { (x(today), y(burndown.left)) }

    @MarkupBuilder private var slack: Markup {
        let start = x(max(finishDay, today))
        let width = x(target) - start
        if width > 0 {
            rect(
                .class("slack"), Attribute("x", String(start)), Attribute("width", String(width)), Attribute("y", "4"),
                Attribute("height", String(Self.floor - 4)))
            if width > 28 { label(.slack, at: (start + width / 2, 17)) }
        }
    }

    @MarkupBuilder private var labels: Markup {
        let amount: Phrase =
            burndown.isInMinutes
            ? .timeLeft(time: Phrase.length(minutes: burndown.left)) : .tasksLeft(count: burndown.left)
        let finish = x(finishDay)
        label(amount, at: (now.x + 6, now.y - 7), anchor: now.x > 200 ? "end" : "start")
        label(.today, at: (now.x, 110), anchor: now.x < 20 ? "start" : "middle")
        if finish - now.x > Self.labelRoom * 3 / 4 {
            label(short(finishDay), at: (finish, 110), anchor: anchor(at: finish))
        }
        if let day = dayAtHours ?? burndown.dayAtPace, day != finishDay, days.contains(day) {
            let isCrowded = abs(x(day) - finish) < Self.labelRoom || x(day) - now.x < Self.labelRoom
            label(
                short(day), at: (x(day), isCrowded ? 123 : 110), anchor: anchor(at: x(day)),
                style: day > finishDay ? "late" : "early")
        }
    }

    @MarkupBuilder private func course(to day: CivilDay, style: StaticString) -> Markup {
        let end = min(day, days.upperBound)
        let left = day == end ? 0 : Int(Int64(burndown.left) * Int64(day - end) / Int64(day - today))
        line(style, [now, (x(end), y(left))])
        if day == end { dot(at: (x(end), Self.floor), style: style) }
    }

    private func x(_ day: CivilDay) -> Int {
        max(0, day - days.lowerBound) * Self.width / (days.upperBound - days.lowerBound)
    }

    private func y(_ left: Int) -> Int {
        Self.floor - Int(Int64(left) * Int64(Self.floor - Self.top) / Int64(max(1, burndown.past[0].left)))
    }

    private func short(_ day: CivilDay) -> Phrase { Phrase(WrittenDay(day, .shortDate, seenOn: today)) }

    private func anchor(at x: Int) -> String { x > Self.width - 30 ? "end" : "middle" }

    private func line(_ style: StaticString, _ points: [(x: Int, y: Int)]) -> Markup {
        Element("polyline")(.class(style), Attribute("points", points.map { "\($0.x),\($0.y)" }.joined(separator: " ")))
    }

    private func dot(at point: (x: Int, y: Int), style: StaticString) -> Markup {
        circle(.class(style), Attribute("cx", String(point.x)), Attribute("cy", String(point.y)), Attribute("r", "4"))
    }

    private func label(
        _ words: Phrase, at point: (x: Int, y: Int), anchor: String = "middle", style: StaticString? = nil
    ) -> Markup {
        Element("text")(
            .class(style), Attribute("x", String(point.x)), Attribute("y", String(point.y)),
            Attribute("text-anchor", anchor)
        ) { L(words) }
    }
}
