import HubBrowser
import HubCore
import HubHTML
import HubStore

/// What has a time in a week, against the hours. Only a wide screen shows it.
struct WeekHours: Component {
    /// For what has no duration, and the least that a title can be read in.
    private static let leastMinutes = 30

    private struct Block {
        let entry: AgendaEntry
        let minutes: Range<Int>
        var lane = 0
        var laneCount = 1
    }

    let state: CalendarState
    let days: ClosedRange<Day>
    let entries: [Day: [AgendaEntry]]

    var body: Markup {
        let columns = days.map { (day: $0, blocks: blocks(on: $0)) }
        let all = columns.flatMap(\.blocks).map(\.minutes)
        let first = min(8, (all.map(\.lowerBound).min() ?? .max) / 60)
        let end = max(20, ((all.map(\.upperBound).max() ?? 0) + 59) / 60)
        div(.class("week-hours"), .behaviour("hours")) {
            div(.class("hour-names"), .ariaHidden) {
                for hour in first..<end { span { TimeOfDay(hour: hour).text } }
            }
            for (day, blocks) in columns {
                div {
                    for block in blocks { link(to: day, block, firstMinute: first * 60) }
                }
            }
        }
    }

    private func link(to day: Day, _ block: Block, firstMinute: Int) -> Markup {
        let place = [block.minutes.lowerBound - firstMinute, block.minutes.count, block.lane, block.laneCount]
        return a(
            .href(state.address { $0.day = day }), .flag(.inPlace), .tint(block.entry.project.color),
            Attribute(Mark.value, place.map(String.init).joined(separator: " "))
        ) {
            strong { block.entry.time?.text ?? "" }
            " \(block.entry.title.text)"
        }
    }

    /// Those that overlap stand side by side.
    private func blocks(on day: Day) -> [Block] {
        let timed = entries[day, default: []].compactMap { entry -> Block? in
            let length = max(Self.leastMinutes, entry.todo?.minutes ?? 0)
            return entry.time.map { Block(entry: entry, minutes: $0.minutes..<min(24 * 60, $0.minutes + length)) }
        }
        var placed: [Block] = []
        var groupStart = 0
        var laneEnds: [Int] = []
        for var block in timed.sorted(by: { $0.minutes.lowerBound < $1.minutes.lowerBound }).prefix(
            state.span.mostTitles)
        {
            if laneEnds.allSatisfy({ $0 <= block.minutes.lowerBound }) {
                groupStart = placed.count
                laneEnds = []
            }
            block.lane = laneEnds.firstIndex { $0 <= block.minutes.lowerBound } ?? laneEnds.count
            if block.lane == laneEnds.count { laneEnds.append(0) }
            laneEnds[block.lane] = block.minutes.upperBound
            placed.append(block)
            for index in groupStart..<placed.count { placed[index].laneCount = laneEnds.count }
        }
        return placed
    }
}
