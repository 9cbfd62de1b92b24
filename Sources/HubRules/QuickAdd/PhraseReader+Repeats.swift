extension PhraseReader {
    func repeating() -> TimePhrase? {
        if let phrase = quota() ?? partOfEachDay() ?? dayOfEachMonth() { return phrase }
        return (interval() ?? weekdays()).map { .repeating($0) }
    }

    /// "From 31 Jan", "starting from Monday".
    func start() -> TimePhrase? {
        let leading = meanings.prefix(2).prefix { $0[.starting] != nil }.count
        return leading > 0 && leading < words.count ? dropping(first: leading).day().map { .start($0) } : nil
    }

    func end() -> TimePhrase? {
        if let found = match("during number? unit", "on during number? unit", "number unit duringAfter"),
            let unit = unit(in: found), found[.number] != 0
        {
            return .lasting(found[.number] ?? 1, unit)
        }
        if let count = match("during? number times")?[.number], count > 0 { return .ending(.count(count)) }
        guard starts(with: .until) || ends(with: .untilAfter) else { return nil }
        let rest = starts(with: .until) ? dropping(first: 1) : dropping(last: 1)
        // "До пятницы" means by Friday, where "until Friday" does not.
        return rest.day().map { .ending(.until($0), isDeadline: isCyrillic) }
    }

    private func interval() -> RepeatPattern? {
        if let unit = match("adverb")?[.adverb] { return RepeatPattern(RepeatPattern.Unit.allCases[unit]) }
        if match("fortnightly", "every fortnight") != nil { return RepeatPattern(.week, interval: 2) }
        if let weekday = match("every other weekday")?[.weekday] {
            return RepeatPattern(.week, interval: 2, on: [weekday])
        }
        guard
            let found = match(
                "every other unit", "every number? unit", "number? unit everyAfter", "frequency per number? unit"),
            let unit = unit(in: found), found[.frequency] ?? 1 == 1, found[.number] != 0
        else { return nil }
        return RepeatPattern(unit, interval: found[.other] == nil ? found[.number] ?? 1 : 2)
    }

    /// "Twice a week", on whichever days.
    private func quota() -> TimePhrase? {
        guard let found = match("number times per unit", "frequency per unit", "perWeek number times"),
            (unit(in: found) ?? .week) == .week, let count = found[.number] ?? found[.frequency],
            Routine.weeklyQuotas.contains(count)
        else { return nil }
        return .repeating(RepeatPattern(.day), quota: count)
    }

    private func partOfEachDay() -> TimePhrase? {
        let part = match("every dayPart", "dayPart everyAfter")?[.dayPart] ?? match("on dayParts")?[.dayParts]
        return part.map { .repeating(RepeatPattern(.day), part: DayPart(rawValue: $0)) }
    }

    /// "Every Monday and Thursday", "on Mondays", "дүйсенбі сайын", "every mon/wed/fri".
    private func weekdays() -> RepeatPattern? {
        if match("every workdays", "on workdays") != nil { return RepeatPattern(.week, on: Array(0..<5)) }
        if match("every weekend", "on weekends", "weekend everyAfter") != nil {
            return RepeatPattern(.week, on: [5, 6])
        }
        let isEach = starts(with: .every) || ends(with: .everyAfter)
        guard isEach || starts(with: .on) else { return nil }
        let names = (ends(with: .everyAfter) ? words.dropLast() : words.dropFirst()).flatMap {
            $0.split { $0 == "/" || $0 == "," }
        }
        let list = names.map { Vocabulary.meanings(of: String($0)) }
        // "По пн и чт".
        let role: Vocabulary.Role =
            isEach || (words[0] == "по" && names.count > 1 && names[0].count == 2) ? .weekday : .weekdays
        let days = list.filter { $0[.and] == nil }.map { $0[role] }
        guard list.first?[role] != nil, list.last?[role] != nil, !days.contains(nil) else { return nil }
        return RepeatPattern(.week, on: (0..<7).filter { days.contains($0) })
    }

    /// "Every 1st", "every first Monday", "on the last day of every month", "every 5 March".
    private func dayOfEachMonth() -> TimePhrase? {
        if let found = match("every date month", "every month date"), let date = found[.date], let month = found[.month]
        {
            return next(date, ofMonth: month + 1).map { .repeating(RepeatPattern(.year), from: $0) }
        }
        let tails = (1...3).filter { $0 < words.count }
        let tail =
            tails.last { unit(in: dropping(first: words.count - $0).match("of? the? every? unit")) == .month } ?? 0
        let namesEach = meanings.suffix(tail).contains { $0[.every] != nil }
        guard starts(with: .every) || namesEach else { return nil }
        let core = dropping(first: starts(with: .every) ? 1 : 0, last: tail)
        if let date = core.match("on? the? ordinalDate")?[.ordinalDate] ?? core.match("date dayOfMonth")?[.date] {
            return next(date, ofMonth: nil).map { .repeating(RepeatPattern(.month), from: $0) }
        }
        var pattern = RepeatPattern(.month)
        if unit(in: core.match("on? the? last unit")) == .day {
            pattern.monthDays = [-1]
        } else if let found = core.match("on? the? nth weekday", "on? the? last weekday"), let weekday = found[.weekday]
        {
            // "Every second Tuesday" may also mean every other one.
            guard tail > 0 || found[.nth] ?? 1 == 1 else { return nil }
            pattern.weekdays = [RepeatPattern.NthWeekday(ordinal: found[.nth] ?? -1, weekday: weekday)]
        } else {
            return nil
        }
        return .repeating(pattern, from: RepeatDays(pattern, from: today).days(in: today...today + 62).first)
    }
}
