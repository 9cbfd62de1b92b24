import HubCore

/// A repeat in a few words: "Daily", "Weekly · Mon, Thu", "3 days a week".
package struct WrittenRepeat: Worded {
    private let rule: Recurrence
    private let quota: Int?

    package init(_ rule: Recurrence, quota: Int? = nil) {
        self.rule = rule
        self.quota = quota
    }

    package func text(in language: Language) -> String {
        if let quota { return Phrase.timesAWeek(count: quota).text(in: language) }
        let days = rule.weekdays.map { day -> any Worded in
            let name = day.weekday.shortName
            guard let ordinal = day.ordinal else { return name }
            return ordinal == -1 ? Phrase.lastWeekday(weekday: name) : Phrase.nthWeekday(weekday: name, number: ordinal)
        }
        let dates = rule.monthDays.map { $0 == -1 ? Phrase.lastDay as any Worded : $0 }
        let detail = (days + dates).map { $0.text(in: language) }.joined(separator: ", ")
        return Dotted(pace, detail.isEmpty ? nil : detail).text(in: language)
    }

    private var pace: Phrase {
        guard rule.interval > 1 else { return rule.frequency.phrase }
        return switch rule.frequency {
        case .daily: .everyDays(count: rule.interval)
        case .weekly: .everyWeeks(count: rule.interval)
        case .monthly: .everyMonths(count: rule.interval)
        case .yearly: .everyYears(count: rule.interval)
        }
    }
}

extension Recurrence.Frequency {
    package var phrase: Phrase {
        switch self {
        case .daily: .repeatDaily
        case .weekly: .repeatWeekly
        case .monthly: .repeatMonthly
        case .yearly: .repeatYearly
        }
    }
}

extension Phrase {
    /// "90 days before", of a date that follows the target.
    package static func offset(_ days: Int) -> Phrase { days < 0 ? .daysAfter(count: -days) : .daysBefore(count: days) }
}

extension Streak {
    package func length(_ count: Int) -> Phrase { isInWeeks ? .weekCount(count: count) : .dayCount(count: count) }
}
