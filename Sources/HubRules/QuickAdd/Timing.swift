/// What the words of time in a line come to.
package struct Timing: Sendable {
    package private(set) var day: CivilDay?
    /// The day was not named, and follows from a time or a repeat.
    package private(set) var isDayImplied = false
    /// Nothing in the line asks for that day rather than another.
    package private(set) var isDayOpen = false
    package private(set) var isSomeday = false
    /// Since midnight.
    package private(set) var minute: Int?
    package private(set) var isEvening = false
    /// In minutes.
    package private(set) var length: Int?
    package private(set) var recurrence: RepeatPattern?
    /// "Every! 3 days" counts from each tick.
    package internal(set) var isAfterDone = false
    package private(set) var weeklyQuota: Int?
    /// Since midnight: the earlier reading of a bare hour that may also be twelve hours later.
    package private(set) var doubtfulMinute: Int?

    private var part: DayPart?
    private var firstDay: CivilDay?

    init() {}

    /// Nil if the phrases contradict each other. `half` settles a bare hour.
    /// `now` is in minutes since the midnight with which `today` began.
    init?(_ phrases: [TimePhrase], today: CivilDay, now: Int?, half: WrittenClock.Half?) {
        guard phrases.allSatisfy({ takeDay(of: $0) }),
            phrases.allSatisfy({ takeTime(of: $0, today: today, now: now, half: half) })
        else { return nil }
        if minute == nil, let part {
            isEvening = part == .evening
            minute = part == .morning ? 9 * 60 : part == .afternoon ? 14 * 60 : nil
        }
        guard phrases.allSatisfy({ takeDeadline(of: $0) }) else { return nil }
        if isSomeday { guard day == nil, minute == nil, !isEvening, recurrence == nil else { return nil } }
        if day == nil, minute != nil || isEvening || recurrence != nil {
            isDayImplied = true
            // "Every other Tuesday" starts on the next one, though this week's has gone.
            let weekday = recurrence?.interval == 1 ? nil : recurrence?.weekdays.first?.weekday
            isDayOpen = firstDay == nil && weekday == nil
            day = firstDay ?? weekday.map { today.next(weekday: $0) } ?? today
        }
        guard phrases.allSatisfy({ takeEnd(of: $0, from: day ?? today) }) else { return nil }
    }

    /// `HH:MM`.
    package var time: String? { minute.map(Self.clock) }

    package static func clock(_ minute: Int) -> String {
        "\((minute / 60).padded(to: 2)):\((minute % 60).padded(to: 2))"
    }

    private mutating func takeDay(of phrase: TimePhrase) -> Bool {
        switch phrase {
        case .day(let found, let named): return Self.setOnce(&day, found) && Self.setOnce(&part, named)
        case .start(let first): return Self.setOnce(&day, first)
        case .dayPart(let named): return Self.setOnce(&part, named)
        case .someday: isSomeday = true
        case .repeating(let pattern, let quota, let first, let named):
            weeklyQuota = quota
            firstDay = first
            return Self.setOnce(&recurrence, pattern) && Self.setOnce(&part, named)
        default: break
        }
        return true
    }

    private mutating func takeTime(of phrase: TimePhrase, today: CivilDay, now: Int?, half: WrittenClock.Half?) -> Bool
    {
        switch phrase {
        case .vagueTime(var clock):
            clock.half = part == nil ? half : nil
            guard part != nil || half != nil else { return Self.setOnce(&doubtfulMinute, clock.hour * 60) }
            return take(clock, until: nil)
        case .time(let clock, let end): return take(clock, until: end)
        case .moment(let minutes):
            guard let then = now.map({ $0 + minutes }), recurrence == nil else { return false }
            return Self.setOnce(&day, today + then / 1_440) && Self.setOnce(&minute, then % 1_440)
        case .length(let minutes): return Self.setOnce(&length, minutes)
        default: return true
        }
    }

    private mutating func take(_ clock: WrittenClock, until end: WrittenClock?) -> Bool {
        guard var start = clock.minutes(in: part) else { return false }
        guard let end else { return Self.setOnce(&minute, start) }
        guard var finish = end.minutes(in: nil) else { return false }
        // In "7-9pm" and "11-1pm" the end says which half the start is in, and in "6pm-8" the start says it of the end.
        if clock.isOpen, end.half != nil { start = start % 720 + (start % 720 + 720 < finish ? 720 : 0) }
        if end.isOpen, finish <= start { finish = finish % 720 + 720 }
        let runsPastMidnight = finish < start && start >= 18 * 60 && !end.isOpen
        guard finish > start || runsPastMidnight else { return false }
        return Self.setOnce(&minute, start) && Self.setOnce(&length, (finish - start + 1_440) % 1_440)
    }

    private mutating func takeDeadline(of phrase: TimePhrase) -> Bool {
        guard recurrence == nil, phrase.part == .repeating else { return true }
        guard case .ending(.until(let last), isDeadline: true) = phrase else { return false }
        return Self.setOnce(&day, last)
    }

    private mutating func takeEnd(of phrase: TimePhrase, from first: CivilDay) -> Bool {
        let end: RepeatPattern.End
        switch phrase {
        case .ending(let named, _): end = named
        case .lasting(let count, let unit): end = .until(first.adding(count, unit) + -1)
        default: return true
        }
        guard let before = recurrence?.end else { return true }
        recurrence?.end = end
        if case .until(let last) = end, last < first { return false }
        return before == .never
    }

    /// False if it has another value already.
    private static func setOnce<Value: Equatable>(_ slot: inout Value?, _ value: Value?) -> Bool {
        slot = slot ?? value
        return value == nil || slot == value
    }
}
