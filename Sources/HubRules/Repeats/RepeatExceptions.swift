/// Where a repeat departs from its rule.
package struct RepeatExceptions: Hashable, Sendable {
    package struct Move: Hashable, Sendable {
        let day: CivilDay
        /// Nil where it is like the rest of the repeat.
        let isEvening: Bool?
    }

    /// In days.
    package static let pauseLengths = 1...366

    /// By the day that the rule gives.
    var moves: [CivilDay: Move] = [:]
    /// The oldest first.
    package private(set) var pauses: [ClosedRange<CivilDay>] = []

    package init() {}

    /// Reads what `text` writes.
    package init?(_ text: String) {
        for entry in text.split(separator: ",") {
            let words = entry.split(separator: " ").map { String($0) }
            guard words.count == 3, let from = CivilDay(words[1]), let to = CivilDay(words[2]) else { return nil }
            switch words[0] {
            case "pause" where from <= to: pauses.append(from...to)
            case "move": moves[from] = Move(day: to, isEvening: nil)
            case "evening", "daytime": moves[from] = Move(day: to, isEvening: words[0] == "evening")
            default: return nil
            }
        }
    }

    /// "move 2027-01-04 2027-01-05,pause 2027-02-01 2027-02-07".
    package var text: String {
        let moved = moves.sorted { $0.key < $1.key }.map { from, move in
            "\(move.isEvening.map { $0 ? "evening" : "daytime" } ?? "move") \(from.text) \(move.day.text)"
        }
        return (moved + pauses.map { "pause \($0.lowerBound.text) \($0.upperBound.text)" }).joined(separator: ",")
    }

    /// Pauses from today through `last`. Without one it goes on from today. The days already paused stay so.
    package mutating func pause(through last: CivilDay?, today: CivilDay) {
        var first = today
        if let running = pauses.last, running.upperBound >= today {
            pauses.removeLast()
            first = min(first, running.lowerBound)
        }
        let end = max(last ?? .first, today + -1)
        if first <= end { pauses.append(first...end) }
    }
}
