/// The words of quick add, in English, Russian and Kazakh at once, since people mix them.
enum Vocabulary {
    /// What a word can be. The raw values spell the patterns of `PhraseReader`.
    enum Role: String {
        case number, date, ordinalDate, nth, year, relative, weekday, weekdays, workdays, weekend, weekends, month
        case unit, fortnight, adverb, fortnightly, frequency, dayPart, dayPartAlone, dayParts, tonight
        case length, lengthUnit, half, oClock, meridiem, someday, dayOfMonth, end, endAfter, tomorrow
        case on, this, the, of, at, deadline, from, starting, to, next, last, within, later, after
        case every, everyAfter, other, and, during, duringAfter, until, untilAfter, times, per, perWeek
    }

    /// A word's roles, each with its value: a number, minutes, days from today, or an index.
    static func meanings(of word: String) -> [Role: Int] {
        var meanings = table[word] ?? [:]
        let digits = word.prefix { $0.isDigit }
        guard (1...4).contains(digits.count), let number = Int(digits) else { return meanings }
        let rest = String(word.dropFirst(digits.count))
        if rest.isEmpty { meanings[digits.count == 4 ? .year : .number] = number }
        if rest == "x" { meanings[.frequency] = number }
        let isOrdinal = ["st", "nd", "rd", "th", "го", "-го", "-е", "-ші", "-шы", "-і", "-ы"].contains(rest)
        if (1...31).contains(number), rest.isEmpty || isOrdinal { meanings[.date] = number }
        if (1...31).contains(number), isOrdinal { meanings[.ordinalDate] = number }
        if (1...4).contains(number), isOrdinal { meanings[.nth] = number }
        meanings[.length] = minutes(number, followedBy: rest)
        return meanings
    }

    /// Of "90min", "2h", "1h30" and "1.5h". A bare "m" is metres.
    private static func minutes(_ number: Int, followedBy rest: String) -> Int? {
        if let unit = table[rest]?[.lengthUnit] { return unit == 0 ? number : number * 60 }
        if rest.hasPrefix(".5") || rest.hasPrefix(",5"), table[String(rest.dropFirst(2))]?[.lengthUnit] == 1 {
            return number * 60 + 30
        }
        let more = rest.dropFirst().prefix { $0.isDigit }
        guard rest.first == "h" || rest.first == "ч", more.count == 2, let minutes = Int(more), minutes < 60,
            ["", "m", "min", "м", "мин"].contains(String(rest.dropFirst(3)))
        else { return nil }
        return number * 60 + minutes
    }

    /// After these, words of time are more likely part of the title, or of something that was only half understood:
    /// "Playlist for Saturday", "Sit in the sun", "Bins every second Tuesday".
    static let titleLeads = words(
        """
        for of about from since to after before last the some my and or other first second third fourth every every! each
        except not till until between и или для про о об с со за от до после перед кроме каждый каждую каждое каждые және әр
        """)

    /// These are also ordinary words, so at the start of a line they need a time beside them: "Sun cream", "Weekly review".
    static let doubtfulAtStart = words("sun sat wed mon daily everyday weekly monthly yearly annually fortnightly")

    /// With a capital, these make a name of the weekday after them.
    static let holidayLeads = words("black good cyber easter palm")

    static let priorities: [String: Urgency] = [
        "!high": .high, "!!!": .high, "p1": .high, "!высокий": .high, "!жоғары": .high,
        "!medium": .medium, "!!": .medium, "p2": .medium, "!средний": .medium, "!орташа": .medium,
        "!low": .low, "p3": .low, "!низкий": .low, "!төмен": .low,
    ]

    private static func words(_ list: String) -> Set<String> { Set(list.split { $0.isWhitespace }.map { String($0) }) }

    private static let table: [String: [Role: Int]] = (calendarWords + clockWords + joiningWords).reduce(into: [:]) {
        table, entry in
        for (value, list) in entry.lists.enumerated() {
            for word in words(list) { table[word, default: [:]][entry.role] = value }
        }
    }
}
