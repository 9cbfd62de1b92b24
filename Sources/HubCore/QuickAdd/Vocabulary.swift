/// The words of quick add, in English, Russian and Kazakh at once, since people mix them.
enum Vocabulary {
    /// What a word can be. The raw values spell the patterns in `TimePhrase`.
    enum Role: String {
        case number, clock, hour, meridiem, date, relative, weekday, weekdays, month, unit, adverb, everyWeekday
        case on, at, next, within, later, every, everyAfter, other, and, during, duringAfter, until, untilAfter, times,
            per, perWeek
    }

    /// A word's roles, each with its value: a number, minutes since midnight, days from today, or an index.
    static func meanings(of word: String) -> [Role: Int] {
        var meanings = table[word] ?? [:]
        if ["noon", "midday", "полдень"].contains(word) { meanings[.clock] = 12 * 60 }
        guard word.first?.isNumber == true else { return meanings }
        if let match = word.wholeMatch(of: /([0-9]{1,3})(?:st|nd|rd|th|-?го)?/) {
            meanings[word.count == match.1.count ? .number : .date] = Int(match.1)
            meanings[.date] = Int(match.1)
        }
        if let match = word.wholeMatch(of: /([0-9]{1,2})(?::([0-5][0-9]))?(am|pm)?(?:-[дт][ае])?/),
            let hour = Int(match.1)
        {
            let minutes = match.2.flatMap { Int($0) } ?? 0
            if (1...12).contains(hour) {
                meanings[match.3 == nil ? .hour : .clock] = (hour % 12 + (match.3 == "pm" ? 12 : 0)) * 60 + minutes
            }
            if match.3 == nil && match.2 != nil && hour < 24 { meanings[.clock] = hour * 60 + minutes }
        }
        return meanings
    }

    /// After these a day is more likely part of the title: "Playlist for Saturday".
    static let titleLeads: Set<String> = [
        "for", "of", "about", "from", "since", "last", "the", "and", "or", "other", "first", "second", "third",
        "fourth", "и", "или", "және", "для", "про", "о", "с", "за", "от",
    ]

    static let priorities: [String: Priority] = [
        "!high": .high, "!!!": .high, "!высокий": .high, "!жоғары": .high, "!medium": .medium, "!!": .medium,
        "!средний": .medium, "!орташа": .medium, "!low": .low, "!низкий": .low, "!төмен": .low,
    ]

    private static let table: [String: [Role: Int]] = lists.reduce(into: [:]) { table, entry in
        for (value, words) in entry.value.enumerated() {
            for word in words.split(separator: " ") { table[String(word), default: [:]][entry.key] = value }
        }
    }

    /// For each role, the words for the value 0, 1, 2 and so on.
    private static let lists: [Role: [String]] = [
        .relative: ["today tonight сегодня бүгін", "tomorrow завтра ертең", "послезавтра бүрсігүні"],
        .weekday: [
            "monday mon понедельник понедельника дүйсенбі дүйсенбіде дүйсенбіге",
            "tuesday tue tues вторник вторника сейсенбі сейсенбіде сейсенбіге",
            "wednesday среда среду среды сәрсенбі сәрсенбіде сәрсенбіге",
            "thursday thu thurs четверг четверга бейсенбі бейсенбіде бейсенбіге",
            "friday fri пятница пятницу пятницы жұма жұмада жұмаға",
            "saturday суббота субботу субботы сенбі сенбіде сенбіге",
            "sunday воскресенье воскресенья жексенбі жексенбіде жексенбіге",
        ],
        .weekdays: [
            "mondays понедельникам", "tuesdays вторникам", "wednesdays средам", "thursdays четвергам",
            "fridays пятницам", "saturdays субботам",
            "sundays воскресеньям",
        ],
        .month: [
            "january jan января қаңтар қаңтарда қаңтарға", "february feb февраля ақпан ақпанда ақпанға",
            "march mar марта наурыз наурызда наурызға",
            "april apr апреля сәуір сәуірде сәуірге", "may мая мамыр мамырда мамырға",
            "june jun июня маусым маусымда маусымға",
            "july jul июля шілде шілдеде шілдеге", "august aug августа тамыз тамызда тамызға",
            "september sep sept сентября қыркүйек қыркүйекте қыркүйекке", "october oct октября қазан қазанда қазанға",
            "november nov ноября қараша қарашада қарашаға", "december dec декабря желтоқсан желтоқсанда желтоқсанға",
        ],
        .unit: [
            "day days день дня дней күн күні күннен",
            "week weeks неделя неделю недели недель неделе апта аптада аптадан",
            "month months месяц месяца месяцев месяце ай айда айдан", "year years год года лет году жыл жылы жылдан",
        ],
        .adverb: [
            "daily everyday ежедневно күнде күнделікті", "weekly еженедельно", "monthly ежемесячно",
            "yearly annually ежегодно",
        ],
        .everyWeekday: ["weekday weekdays будням"], .meridiem: ["am утра", "pm вечера"],
        .number: ["", "a one", "two", "three"],
        .on: ["on this by в во на по к"], .at: ["at в сағат"],
        .next: ["next следующий следующую следующее следующей следующем келесі"],
        .within: ["in через"], .later: ["кейін соң"], .every: ["every each каждый каждую каждое каждые әр"],
        .everyAfter: ["сайын"],
        .other: ["other"], .and: ["and & и және мен"], .during: ["for на течение"], .duringAfter: ["бойы"],
        .until: ["until till до"],
        .untilAfter: ["дейін"], .times: ["times раз раза рет"], .per: ["a per в"], .perWeek: ["аптасына"],
    ]
}
