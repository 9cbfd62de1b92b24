import HubRules

/// A repeat in a few words: "Daily", "Weekly · Mon, Thu", "3 days a week".
package struct WrittenRepeat: Worded {
    private let pattern: RepeatPattern
    private let quota: Int?
    private let isAfterDone: Bool

    package init(_ pattern: RepeatPattern, quota: Int? = nil, isAfterDone: Bool = false) {
        self.isAfterDone = isAfterDone
        self.pattern = pattern
        self.quota = quota
    }

    package func text(in language: LanguageCode) -> String {
        if let quota { return Phrase.timesAWeek(count: quota).text(in: language) }
        let days = pattern.weekdays.map { day -> Phrase? in
            let name = WrittenDay(weekday: day.weekday, .shortWeekday)
            guard let ordinal = day.ordinal else { return Phrase(name) }
            return ordinal == -1 ? .lastWeekday(weekday: name) : .nthWeekday(weekday: name, number: ordinal)
        }
        let details = days + pattern.monthDays.map { $0 == -1 ? .lastDay : Phrase($0) }
        let words = Phrase(joining: [pace, details.isEmpty ? nil : Phrase(joining: details, with: ", ")])
        return (isAfterDone ? .afterDone(pace: words) : words).text(in: language)
    }

    private var pace: Phrase {
        guard pattern.interval > 1 else { return pattern.unit.phrase }
        return switch pattern.unit {
        case .day: .everyDays(count: pattern.interval)
        case .week: .everyWeeks(count: pattern.interval)
        case .month: .everyMonths(count: pattern.interval)
        case .year: .everyYears(count: pattern.interval)
        }
    }
}

extension RepeatPattern.Unit {
    package var phrase: Phrase {
        switch self {
        case .day: .repeatDaily
        case .week: .repeatWeekly
        case .month: .repeatMonthly
        case .year: .repeatYearly
        }
    }
}

extension StreakCount {
    package func length(_ count: Int) -> Phrase {
        isInWeeks ? .weekCount(count: count) : isInTimes ? .timesInARow(count: count) : .dayCount(count: count)
    }
}

extension Goal {
    /// "2.5 km".
    package func words(for amount: Portion) -> Phrase {
        Phrase(joining: [Phrase(amount.exact), unit.map { Phrase($0) }], with: "\u{A0}")
    }

    /// "20 km a week", "At most 2 a day".
    package var phrase: Phrase {
        let pace: Phrase = isWeekly ? .amountAWeek(amount: words(for: amount)) : .amountADay(amount: words(for: amount))
        return isLimit ? .atMostAmount(amount: pace) : pace
    }
}

extension Standing {
    /// "2.5 of 20 km".
    package var phrase: Phrase {
        let total = goal.words(for: goal.amount)
        return goal.isLimit
            ? .countOfLimit(done: amount.exact, total: total) : .countOf(done: amount.exact, total: total)
    }
}

extension Urgency {
    package var phrase: Phrase {
        switch self {
        case .low: .priorityLow
        case .medium: .priorityMedium
        case .high: .priorityHigh
        }
    }
}
