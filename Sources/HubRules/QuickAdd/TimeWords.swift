/// Finds the words of time at the end of a line and at its start.
struct TimeWords {
    typealias Found = (phrase: TimePhrase, need: PhraseReader.Need, range: Range<Int>)

    private static let mostInPhrase = 9
    private static let mostInRun = 16

    private let typed: [String]
    private let line: PhraseReader

    init(_ typed: [String], in setting: QuickLine.Setting) {
        self.typed = typed
        let words = typed.map { word in String(word.lowercased().map { $0 == "ё" ? "е" : $0 }).trimmed { $0 == "," } }
        let isCyrillic = typed.contains { $0.unicodeScalars.contains { (0x400...0x4FF).contains($0.value) } }
        line = PhraseReader(
            words: words, meanings: words.map { Vocabulary.meanings(of: $0) }, setting: setting, isCyrillic: isCyrillic)
    }

    /// In their order. At least one word is left for the title.
    func phrases() -> [Found] {
        let count = typed.count
        guard count > 1 else { return [] }
        let firstUsable = (typed.indices.last { !isUsable($0) } ?? -1) + 1
        let closing = (max(firstUsable, count - Self.mostInRun)..<count).lazy.compactMap { run($0..<count) }.first ?? []
        let titleEnd = closing.first?.range.lowerBound ?? count
        guard titleEnd > 0 else { return [] }
        // Half of what was said would give a wrong day.
        guard closing.isEmpty || !leadsIntoTitle(titleEnd - 1) else {
            // "Tomorrow make a playlist for Saturday" has its day.
            let found = opening(before: titleEnd)
            return found.contains { $0.phrase.part == .day } && !closing.contains { $0.phrase.part == .time }
                ? found : []
        }
        return opening(before: titleEnd) + closing
    }

    private func opening(before titleEnd: Int) -> [Found] {
        let limit = min(titleEnd - 1, Self.mostInRun, typed.indices.first { !isUsable($0) } ?? .max)
        guard limit > 0, let found = (1...limit).reversed().lazy.compactMap({ run(0..<$0) }).first,
            let end = found.last?.range.upperBound
        else { return [] }
        // "Friday Night Lights", "Monday to Friday", "Sun cream".
        let isName =
            line.starts(with: .weekday) && typed.dropFirst().prefix(2).count { $0.first?.isUppercase == true } == 2
        let goesOn = [.and, .to].contains { line.meanings[end][$0] != nil } && end + 1 < titleEnd && isUsable(end + 1)
        return isName || goesOn || (end == 1 && Vocabulary.doubtfulAtStart.contains(line.words[0])) ? [] : found
    }

    /// The phrases that those words consist of, each as long as it can be.
    private func run(_ range: Range<Int>, after previous: Found? = nil) -> [Found]? {
        guard !range.isEmpty else { return previous?.need == .timeAfter ? nil : [] }
        let start = range.lowerBound
        for end in (start + 1...min(range.upperBound, start + Self.mostInPhrase)).reversed() {
            let reader = line.dropping(first: start, last: typed.count - end)
            for (phrase, need) in reader.readings() where phrase.mayFollow(previous, needing: need) {
                let found = (phrase, need, start..<end)
                if let rest = run(end..<range.upperBound, after: found) { return [found] + rest }
            }
        }
        return nil
    }

    /// Whether the word can be part of any phrase.
    private func isUsable(_ index: Int) -> Bool {
        let word = line.words[index]
        return !line.meanings[index].isEmpty || word.first?.isDigit == true || WrittenClock(word) != nil
            || word.split { $0 == "/" || $0 == "," }.contains { Vocabulary.meanings(of: String($0))[.weekday] != nil }
    }

    /// "Playlist for Saturday", "Plan Black Friday".
    private func leadsIntoTitle(_ index: Int) -> Bool {
        let isHoliday =
            index > 0 && Vocabulary.holidayLeads.contains(line.words[index])
            && typed[index + 1].first?.isUppercase == true
        return isHoliday || Vocabulary.titleLeads.contains(line.words[index])
    }
}

extension TimePhrase {
    fileprivate func mayFollow(_ previous: TimeWords.Found?, needing need: PhraseReader.Need) -> Bool {
        if previous?.need == .timeAfter, part != .time { return false }
        switch (self, previous?.phrase) {
        // "Rest for 10 days tomorrow": an end with nothing before it is the title's.
        case (.lasting, nil), (.ending(_, isDeadline: false), nil): return false
        // "Letter from Monday".
        case (.start, _): return previous?.phrase.part == .repeating
        case (_, .day), (_, .start), (_, .repeating): return true
        default: return need != .dayBefore
        }
    }

    var withoutDayPart: TimePhrase {
        switch self {
        case .day(let day, _): .day(day)
        case .repeating(let pattern, let quota, let first, _): .repeating(pattern, quota: quota, from: first)
        default: self
        }
    }

    /// What dismisses it.
    var part: QuickLine.Part {
        switch self {
        case .day, .start, .someday: .day
        case .dayPart, .time, .vagueTime, .moment: .time
        case .length: .length
        case .repeating, .lasting, .ending: .repeating
        }
    }
}
