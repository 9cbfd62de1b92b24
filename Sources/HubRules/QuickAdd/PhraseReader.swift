/// A few words that say when.
enum TimePhrase {
    case day(CivilDay, part: DayPart? = nil)
    case someday
    case dayPart(DayPart)
    /// With `until`, a stretch of time.
    case time(WrittenClock, until: WrittenClock? = nil)
    /// "At 7", which in English may be morning or evening.
    case vagueTime(WrittenClock)
    case moment(inMinutes: Int)
    case length(minutes: Int)
    case repeating(RepeatPattern, quota: Int? = nil, from: CivilDay? = nil, part: DayPart? = nil)
    /// A repeat's first day.
    case start(CivilDay)
    case lasting(Int, RepeatPattern.Unit)
    /// With no repeat beside it, one that `isDeadline` is simply the day.
    case ending(RepeatPattern.End, isDeadline: Bool = false)
}

/// Reads a few words as one phrase.
struct PhraseReader {
    /// What must stand beside a phrase that could also be something else.
    enum Need {
        case nothing
        /// "Tomorrow 17.00", "Friday night".
        case dayBefore
        /// "17.02 at 5".
        case timeAfter
    }

    typealias Reading = (phrase: TimePhrase, need: Need)
    typealias Values = [Vocabulary.Role: Int]

    /// In lower case.
    let words: [String]
    let meanings: [Values]
    let setting: QuickLine.Setting
    /// Where the line has Cyrillic letters, prices are written with a comma, and hours as on a 24-hour clock.
    let isCyrillic: Bool

    var today: CivilDay { setting.today }

    /// What the whole of `words` can say, the likeliest first.
    func readings() -> [Reading] {
        let plain: Reading? = (repeating() ?? dayOrPart() ?? momentOrLength() ?? start() ?? end()).map {
            ($0, .nothing)
        }
        let time = time()
        // "В 10.05" is a time, where "до 10.05" is a day.
        return (starts(with: .at) ? [time, plain] : [plain, time, doubtful()]).compactMap { $0 }
    }

    /// The values of the words, if they have the roles of one of the patterns. A role with `?` may be left out.
    func match(_ patterns: String...) -> Values? {
        for pattern in patterns {
            var values: Values = [:]
            var rest = meanings[...]
            let fits = pattern.utf8.split(separator: 32).allSatisfy { step in
                let isOptional = step.last == UInt8(ascii: "?")
                let name = String(Substring(step.dropLast(isOptional ? 1 : 0)))
                guard let role = Vocabulary.Role(rawValue: name), let value = rest.first?[role] else {
                    return isOptional
                }
                values[role] = value
                rest = rest.dropFirst()
                return true
            }
            if fits && rest.isEmpty { return values }
        }
        return nil
    }

    func unit(in values: Values?) -> RepeatPattern.Unit? { values?[.unit].map { RepeatPattern.Unit.allCases[$0] } }

    /// Without its first words and its last.
    func dropping(first: Int = 0, last: Int = 0) -> PhraseReader {
        PhraseReader(
            words: Array(words.dropFirst(first).dropLast(last)),
            meanings: Array(meanings.dropFirst(first).dropLast(last)),
            setting: setting, isCyrillic: isCyrillic)
    }

    func starts(with role: Vocabulary.Role) -> Bool { meanings.first?[role] != nil }
    func ends(with role: Vocabulary.Role) -> Bool { meanings.last?[role] != nil }

    private func dayOrPart() -> TimePhrase? {
        if let day = day() { return .day(day) }
        if match("someday") != nil { return .someday }
        if match("tonight") != nil { return .day(today, part: .evening) }
        if let part = match("this dayPart")?[.dayPart] { return .day(today, part: DayPart(rawValue: part)) }
        let part = match("within the dayPart")?[.dayPart] ?? match("dayPartAlone")?[.dayPartAlone]
        return part.flatMap { DayPart(rawValue: $0) }.map { .dayPart($0) }
    }

    private func doubtful() -> Reading? {
        if let part = match("dayPart")?[.dayPart].flatMap({ DayPart(rawValue: $0) }) {
            return (.dayPart(part), .dayBefore)
        }
        return words.count == 1 ? numericDay(words[0]).map { (.day($0), .timeAfter) } : nil
    }
}
