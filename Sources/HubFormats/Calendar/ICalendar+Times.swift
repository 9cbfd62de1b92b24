import Foundation
import HubCore

/// A day, perhaps with a wall-clock time.
package struct Moment: Hashable, Sendable {
    package var day: Day
    package var time: TimeOfDay?

    package init(day: Day, time: TimeOfDay?) {
        self.day = day
        self.time = time
    }
    package init(_ instant: Date, in zone: TimeZone) {
        self.init(day: Day(instant, in: zone).clamped, time: TimeOfDay(instant, in: zone))
    }

    /// A day alone stands for its start.
    package func instant(in zone: TimeZone) -> Date { day.instant(at: time ?? TimeOfDay(hour: 0), in: zone) }
}

extension ICalendar.Line {
    /// Its date as a clock in `zone` shows it. A time with no zone, or one that is defined nowhere, is taken as it stands.
    package func moment(in zone: TimeZone) -> Moment? {
        let digits = Array(value.utf8.prefix(16))
        let part = { (range: Range<Int>) in
            range.upperBound <= digits.count ? String(decoding: digits[range], as: UTF8.self) : ""
        }
        guard let day = try? Day("\(part(0..<4))-\(part(4..<6))-\(part(6..<8))") else { return nil }
        guard let time = try? TimeOfDay("\(part(9..<11)):\(part(11..<13))") else { return Moment(day: day, time: nil) }
        let named = namedZone?.zone ?? observances.zone(at: Moment(day: day, time: time))
        guard let source = digits.last == 90 ? .gmt : named, source != zone else {
            return Moment(day: day, time: time)
        }
        return Moment(day.instant(at: time, in: source), in: zone)
    }

    /// Of a duration such as `-PT15M`.
    package var minutes: Int? {
        guard
            let (_, sign, weeks, days, hours, minutes, seconds) = value.wholeMatch(
                of: /([+-])?P(?:(\d{1,4})W)?(?:(\d{1,5})D)?T?(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?/)?.output
        else { return nil }
        let number = { (text: Substring?) in text.flatMap { Int($0) } ?? 0 }
        let whole = zip([weeks, days, hours, minutes], [10_080, 1_440, 60, 1]).map { number($0) * $1 }.reduce(
            number(seconds) / 60, +)
        return sign == "-" ? -whole : whole
    }

    package init(_ name: String, instant: Date) { self.init(name, value: instant.basicText + "Z") }

    /// A time is written in its zone, which needs `ICalendar.timeZone` beside it, or with no zone given in UTC.
    package init(_ name: String, _ moment: Moment, in zone: ZoneName, keepingZone: Bool) {
        if moment.time == nil {
            self.init(name, parameters: ";VALUE=DATE", value: String(moment.instant(in: .gmt).basicText.prefix(8)))
        } else if keepingZone {
            self.init(name, parameters: ";TZID=\(zone.text)", value: moment.instant(in: .gmt).basicText)
        } else {
            self.init(name, instant: moment.instant(in: zone.zone))
        }
    }
}

extension Date {
    /// From `20270715T163000Z`, to the minute.
    package init?(basicText: String) {
        guard let moment = ICalendar.Line("", value: basicText).moment(in: .gmt) else { return nil }
        self = moment.instant(in: .gmt)
    }

    /// In UTC: `20270715T163000`.
    package var basicText: String {
        let style = ISO8601FormatStyle(dateSeparator: .omitted, timeSeparator: .omitted)
        return formatted(style.year().month().day().time(includingFractionalSeconds: false))
    }
}

extension Series {
    /// An RRULE that gives other programs our days, if it starts on `day`, which is one of them.
    package func portableRule(from day: Day, at time: TimeOfDay?, in zone: TimeZone) -> String {
        var rule = rule(goingOnFrom: day)
        let lastDay = regular.lastDay
        if case .count = rule.end, let lastDay, day <= lastDay { return RepeatRule(rule).text }
        rule.end = .never
        let end = lastDay.map { day in
            time.map { day.instant(at: $0, in: zone).basicText + "Z" } ?? day.text.filter { $0 != "-" }
        }
        return RepeatRule(rule).text + (end.map { ";UNTIL=\($0)" } ?? "")
    }
}
