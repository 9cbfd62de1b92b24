import HubRules

/// A day as people write it. The words are our own, since browsers have none for Kazakh.
package struct WrittenDay: Worded {
    package enum Style: Sendable {
        /// 16 October
        case date
        /// 16 Oct
        case shortDate
        /// Sat 16 October
        case withShortWeekday
        /// Saturday 16 October
        case withWeekday
        /// Saturday
        case weekday
        /// Sat
        case shortWeekday
        /// October
        case month
        /// Oct
        case shortMonth
    }

    private let day: CivilDay
    private let style: Style
    private let showsYear: Bool

    /// The year is left out when it is this one.
    package init(_ day: CivilDay, _ style: Style = .date, seenOn today: CivilDay) {
        self.day = day
        self.style = style
        showsYear = day.parts.year != today.parts.year && style != .month
    }

    /// For what is read later, or on paper.
    package init(_ day: CivilDay, withYear style: Style) {
        self.day = day
        self.style = style
        showsYear = true
    }

    /// The name of a weekday, counted from 0 for Monday.
    package init(weekday: Int, _ style: Style) {
        let example = CivilDay(number: 0).next(weekday: weekday)
        self.init(example, style, seenOn: example)
    }

    package func text(in language: LanguageCode) -> String {
        let text = phrase.text(in: language)
        return text.prefix(1).uppercased() + text.dropFirst()
    }

    private var phrase: Phrase {
        switch style {
        case .date: date(.monthsInDates)
        case .shortDate: date(.shortMonths)
        case .withShortWeekday: .weekdayAndDate(weekday: weekday(.shortWeekdays), date: date(.monthsInDates))
        case .withWeekday: .weekdayAndDate(weekday: weekday(.weekdays), date: date(.monthsInDates))
        case .weekday: weekday(.weekdays)
        case .shortWeekday: weekday(.shortWeekdays)
        case .month: inYear(Phrase.months.word(day.parts.month - 1))
        case .shortMonth: Phrase.shortMonths.word(day.parts.month - 1)
        }
    }

    private func date(_ months: Phrase) -> Phrase {
        let (_, month, number) = day.parts
        return inYear(.dayAndMonth(day: number, month: months.word(month - 1)))
    }

    private func weekday(_ names: Phrase) -> Phrase { names.word(day.weekday) }

    private func inYear(_ date: Phrase) -> Phrase { showsYear ? .dateAndYear(date: date, year: day.parts.year) : date }
}

extension Phrase {
    /// "Today", "Tomorrow", "Friday" within the coming week, else its date.
    /// With `isKnownPast`, as after "Overdue", a day of the last week also goes by its name.
    package static func day(_ day: CivilDay, seenOn today: CivilDay, isKnownPast: Bool = false) -> Phrase {
        switch day - today {
        case 0: .today
        case 1: .tomorrow
        case -1: .yesterday
        case 2...6: Phrase(WrittenDay(day, .weekday, seenOn: today))
        case -6 ... -2 where isKnownPast: Phrase(WrittenDay(day, .weekday, seenOn: today))
        default: Phrase(WrittenDay(day, seenOn: today))
        }
    }

    /// "90 days before", of a date that follows the target.
    package static func offset(_ days: Int) -> Phrase { days < 0 ? .daysAfter(count: -days) : .daysBefore(count: days) }

    /// "45 min", "2 h", "1 h 30 min".
    package static func length(minutes: Int) -> Phrase {
        let (hours, rest) = minutes.quotientAndRemainder(dividingBy: 60)
        return Phrase(
            joining: [
                hours > 0 || rest == 0 ? .shortHours(number: hours) : nil, rest > 0 ? .shortMinutes(number: rest) : nil,
            ],
            with: " ")
    }

    /// How far off a target is.
    package static func countdown(to target: CivilDay, from today: CivilDay) -> Phrase {
        let days = target - today
        return days == 0 ? .targetIsToday : days > 0 ? .daysToGo(count: days) : .daysPast(count: -days)
    }

    /// One of the names that it lists.
    fileprivate func word(_ index: Int) -> Phrase {
        Phrase { language in String(Substring(text(in: language).utf8.split(separator: 32)[index])) }
    }
}
