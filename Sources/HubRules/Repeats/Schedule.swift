/// The days on which a repeat falls: those of its rule, but for the ones that were moved or lie in a pause.
package struct Schedule: Hashable, Sendable {
    /// What a repeat after done counts from.
    package struct Ticks: Hashable, Sendable {
        let last: CivilDay?
        let count: Int

        package init(last: CivilDay?, count: Int) {
            self.last = last
            self.count = count
        }

        init(in log: DayLog) { self.init(last: log.ticks.keys.max(), count: log.ticks.count) }
    }

    package let rule: RepeatPattern
    package let start: CivilDay
    package let exceptions: RepeatExceptions
    /// Only a repeat after done has them. Of its days, just the next is known.
    package let ticks: Ticks?
    /// Without the exceptions. Nil once a repeat after done has ended.
    private let planned: RepeatDays?
    /// The moves of days that the rule still gives.
    private let moves: [CivilDay: RepeatExceptions.Move]

    package init(
        _ rule: RepeatPattern, from start: CivilDay, exceptions: RepeatExceptions = .init(), after ticks: Ticks? = nil
    ) {
        let planned = ticks.map { Self.next(by: rule, from: start, after: $0) } ?? RepeatDays(rule, from: start)
        self.rule = rule
        self.start = start
        self.exceptions = exceptions
        self.ticks = ticks
        self.planned = planned
        moves = exceptions.moves.filter { planned?.occurs(on: $0.key) == true }
    }

    /// Nil when it goes on for ever, or until it is ticked.
    package var lastDay: CivilDay? {
        if let ticks { return planned == nil ? ticks.last : nil }
        return planned?.lastDay.map { max($0, arrivals.max() ?? $0) }
    }

    package func days(in range: ClosedRange<CivilDay>) -> [CivilDay] {
        let regular = planned?.days(in: range) ?? []
        guard !moves.isEmpty || !exceptions.pauses.isEmpty else { return regular }
        let staying = regular.filter { moves[$0] == nil && pause(on: $0) == nil }
        return Set(staying + arrivals.filter { range.contains($0) }).sorted()
    }

    package func occurs(on day: CivilDay) -> Bool { !days(in: day...day).isEmpty }

    package func first(from day: CivilDay, where isWanted: (CivilDay) -> Bool = { _ in true }) -> CivilDay? {
        func next(from day: CivilDay) -> CivilDay? {
            planned?.first(from: day) { pause(on: $0) != nil || (moves[$0] == nil && isWanted($0)) }
        }
        var regular = next(from: day)
        while let pause = regular.flatMap({ pause(on: $0) }) { regular = next(from: pause.upperBound + 1) }
        return (arrivals.filter { $0 >= day && isWanted($0) } + [regular].compactMap { $0 }).min()
    }

    package func last(through day: CivilDay) -> CivilDay? {
        var regular = planned?.last(through: day)
        while let found = regular, moves[found] != nil || pause(on: found) != nil {
            regular = planned?.last(through: (pause(on: found)?.lowerBound ?? found) + -1)
        }
        return (arrivals.filter { $0 <= day } + [regular].compactMap { $0 }).max()
    }

    package func pause(on day: CivilDay) -> ClosedRange<CivilDay>? { exceptions.pauses.first { $0.contains(day) } }

    /// Where a day has got to, for a row that was drawn before it was moved.
    package func place(of day: CivilDay) -> CivilDay { occurs(on: day) ? day : moves[day]?.day ?? day }

    /// The day under which a tick on the row of `day` is kept. A repeat after done keeps the day on which it was made.
    package func dayOfTick(on day: CivilDay, madeOn today: CivilDay) -> CivilDay {
        guard let ticks else { return place(of: day) }
        return day == ticks.last ? day : today
    }

    /// Nil where the day is like the rest of the repeat.
    package func isEvening(on day: CivilDay) -> Bool? { moves.values.first { $0.day == day }?.isEvening }

    /// The days that were moved to another, and where to.
    package var movedDays: [(from: CivilDay, to: CivilDay)] {
        moves.filter { $0.key != $0.value.day }.map { ($0.key, $0.value.day) }.sorted { $0.from < $1.from }
    }

    /// Its exceptions once one of its days has been moved.
    package func exceptions(moving day: CivilDay, to new: CivilDay, isEvening: Bool?) -> RepeatExceptions {
        let day = place(of: day)
        var origins = moves.filter { $0.value.day == day }.map { $0.key }
        if moves[day] == nil, planned?.occurs(on: day) == true { origins.append(day) }
        var changed = exceptions
        for origin in origins {
            let isBackInPlace = origin == new && isEvening == nil
            changed.moves[origin] = isBackInPlace ? nil : RepeatExceptions.Move(day: new, isEvening: isEvening)
        }
        return changed
    }

    private var arrivals: [CivilDay] { moves.values.map { $0.day }.filter { pause(on: $0) == nil } }

    private static func next(by rule: RepeatPattern, from start: CivilDay, after ticks: Ticks) -> RepeatDays? {
        var endless = rule
        if case .count(let count) = rule.end {
            guard ticks.count < count else { return nil }
            endless.end = .never
        }
        let next = RepeatDays(endless, from: ticks.last ?? start).first(from: ticks.last.map { $0 + 1 } ?? start)
        var once = RepeatPattern(.day)
        once.end = .count(1)
        return next.map { RepeatDays(once, from: $0) }
    }
}
