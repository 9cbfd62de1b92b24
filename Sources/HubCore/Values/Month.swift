/// A month of a year.
public struct Month: Hashable, Comparable, Sendable {
    /// Months since January of the year 0.
    private var number: Int

    public init(year: Int, month: Int) { number = year * 12 + month - 1 }

    public var year: Int { number / 12 }
    public var month: Int { number % 12 + 1 }
    public var firstDay: Day { Day(unchecked: (year, month, 1)) }
    public var lastDay: Day { (self + 1).firstDay + -1 }
    public var length: Int { (self + 1).firstDay - firstDay }

    public static func + (month: Month, months: Int) -> Month { Month(year: month.year, month: month.month + months) }
    public static func - (later: Month, earlier: Month) -> Int { later.number - earlier.number }
    public static func < (left: Month, right: Month) -> Bool { left.number < right.number }
}

extension Day: Strideable {
    public func distance(to other: Day) -> Int { other - self }
    public func advanced(by days: Int) -> Day { self + days }

    public var month: Month {
        let (year, month, _) = parts
        return Month(year: year, month: month)
    }

    /// 1 January 1970 was a Thursday.
    public var weekday: Weekday { Weekday.week[((number + 3) % 7 + 7) % 7] }

    public func startOfWeek(_ first: Weekday) -> Day { self + -((weekday.index - first.index + 7) % 7) }

    /// The first such day, this one included.
    func next(_ wanted: Weekday) -> Day { self + (wanted.index - weekday.index + 7) % 7 }

    /// The same date some months on, or that month's last day if it is too short.
    public func adding(months: Int) -> Day { (month + months).firstDay + (min(parts.day, (month + months).length) - 1) }

    /// The days from `first` through `last`, for a request that names them `from` and `to`.
    public static func range(from first: Day, to last: Day) throws -> ClosedRange<Day> {
        guard first <= last else { throw Refusal(.endBeforeStart, field: "to") }
        guard last - first < Limit.rangeDays else { throw Refusal(.overLimit(.range), field: "to") }
        return first...last
    }
}

extension Weekday {
    fileprivate static let week = allCases

    /// From 0 for Monday.
    public var index: Int { Self.week.firstIndex { $0 == self } ?? 0 }
}
