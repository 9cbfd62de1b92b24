/// What one typed line asks for: `Order fabric next friday 3pm !high #Wedding ~€120`.
///
/// Marks (`!`, `#`, `~`, `@`) count anywhere. Words of time count only at the start of the line and at its end, so that
/// "Paint the 3rd panel" stays whole. So does a line whose words of time are only half understood.
package struct QuickLine: Sendable {
    /// What can be understood, and so can be dismissed.
    package enum Part: String, CaseIterable, Sendable {
        case link, day, time, repeating, priority, project, tags, estimate, length
        /// The two readings of a bare hour. Dismissing one settles it.
        case afterNoon, beforeNoon
    }

    /// What a line is read against.
    package struct Setting {
        let today: CivilDay
        let firstWeekday: Int
        let decimalMark: Character
        /// Where it goes, unless it names one of `projects`.
        let home: Destination
        let projects: [Destination]
        package var isMonthFirst = false
        /// The names of those that exist.
        package var tags: [String] = []
        /// In minutes since the midnight with which `today` began. Without it "in an hour" is not understood.
        package var now: Int?

        package init(
            today: CivilDay, firstWeekday: Int, decimalMark: Character, home: Destination, projects: [Destination]
        ) {
            self.today = today
            self.firstWeekday = firstWeekday
            self.decimalMark = decimalMark
            self.home = home
            self.projects = projects
        }
    }

    /// A project. One that `keepsOtherTime` is in another zone than the person, so it is not known here what time it is there.
    package typealias Destination = (name: String, currency: CurrencyUnit, keepsOtherTime: Bool)

    /// In minutes.
    package static let lengths = 1...60_000
    package static let mostBytes = 8_000

    /// What is left for the title.
    package private(set) var title = ""
    /// With a link, it is an idea and not a todo.
    package private(set) var link: (address: String, site: String)?
    package private(set) var timing = Timing()
    package private(set) var priority: Urgency?
    /// Its place among the setting's projects.
    package private(set) var project: Int?
    package private(set) var estimate: Amount?
    package private(set) var tags: [String] = []

    /// The words of parts in `ignored` stay in the title.
    package init(_ text: String, in setting: Setting, ignoring ignored: Set<Part>) {
        var words = text.split { $0.isWhitespace }.map { String($0) }
        guard text.utf8.count <= Self.mostBytes, ignored.count < Part.allCases.count else {
            title = text
            return
        }
        if !ignored.contains(.project) {
            project = Self.takeName(after: "#", from: &words, among: setting.projects.map { $0.name })
        }
        if !ignored.contains(.link) { takeLink(from: &words) }
        if link == nil {
            if !ignored.contains(.priority) {
                priority = Self.take(from: &words) { Vocabulary.priorities[$0.lowercased()] }
            }
            if !ignored.contains(.tags) { takeTags(from: &words, in: setting) }
            if !ignored.contains(.estimate) { takeEstimate(from: &words, in: setting) }
            // A mark that was dismissed, or not understood, does not hide the words of time before it.
            let marks = Array(words.dropFirst().reversed().prefix(while: Self.isMark).reversed())
            words.removeLast(marks.count)
            takeTimes(from: &words, in: setting, ignoring: ignored)
            words += marks
        }
        title = words.joined(separator: " ")
    }

    private mutating func takeLink(from words: inout [String]) {
        for (index, word) in words.enumerated() {
            let lowered = word.lowercased()
            guard let scheme = ["https://", "http://"].first(where: { lowered.hasPrefix($0) }) else { continue }
            let site = lowered.dropFirst(scheme.count).prefix { $0.isLetter || $0.isNumber || $0 == "." || $0 == "-" }
            guard !site.isEmpty else { continue }
            link = (words.remove(at: index), String(site.dropFirst(site.hasPrefix("www.") ? 4 : 0)))
            return
        }
    }

    private mutating func takeEstimate(from words: inout [String], in setting: Setting) {
        let currency = destination(in: setting).currency
        Self.joinAmount(in: &words, usually: currency)
        // In "~2 tins" the number counts what follows it.
        if let index = words.lastIndex(where: { $0.hasPrefix("~") }),
            words[index].dropFirst().allSatisfy({ $0.isDigit || $0 == "." || $0 == "," })
        {
            guard Self.endsTitle(index, of: words, in: setting) else { return }
        }
        estimate = Self.take(from: &words) { word in
            let written = WrittenAmount(String(word.dropFirst()), notation: .typed(decimalMark: setting.decimalMark))
            let price = word.hasPrefix("~") ? try? written.amount(usuallyIn: currency) : nil
            return price?.isNegative == false ? price : nil
        }
    }

    /// A tag that exists counts anywhere. A new one must follow the title, so that "Ask @anna about tiles" stays whole.
    private mutating func takeTags(from words: inout [String], in setting: Setting) {
        while let known = Self.takeName(after: "@", from: &words, among: setting.tags) {
            tags.append(setting.tags[known])
        }
        for index in words.indices.dropFirst().reversed() where words[index].hasPrefix("@") {
            let name = words[index].dropFirst()
            let isName =
                name.first?.isLetter == true && name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
            guard isName, Self.endsTitle(index, of: words, in: setting) else { continue }
            tags.append(String(name))
            words.remove(at: index)
        }
    }

    /// Whether only marks and words of time come after that word.
    private static func endsTitle(_ index: Int, of words: [String], in setting: Setting) -> Bool {
        let rest = [""] + words[(index + 1)...].filter { !isMark($0) }
        return rest.count == 1 || TimeWords(rest, in: setting).phrases().first?.range.lowerBound == 1
    }

    private static func isMark(_ word: String) -> Bool { word.count > 1 && ["!", "#", "~", "@"].contains(word.first) }

    /// "~15 000 ₸" is one amount.
    private static func joinAmount(in words: inout [String], usually currency: CurrencyUnit) {
        guard let start = words.lastIndex(where: { $0.hasPrefix("~") }) else { return }
        var end = start + 1
        while end < words.count, words[end - 1].last?.isNumber == true,
            words[end].prefix(while: { $0.isDigit }).count == 3, words[end].dropFirst(3).first != ":"
        { end += 1 }
        // Codes such as ALL and TRY are also words.
        if end < words.count, words[end] == words[end].uppercased() || !words[end].allSatisfy({ $0.isASCII }),
            CurrencyUnit.marked(by: words[end], usually: currency) != nil
        {
            end += 1
        }
        words.replaceSubrange(start..<end, with: [words[start..<end].joined(separator: " ")])
    }

    /// Removes the last word that `read` understands, if another is left for the title.
    private static func take<Value>(from words: inout [String], _ read: (String) -> Value?) -> Value? {
        guard words.count > 1, let index = words.lastIndex(where: { read($0) != nil }) else { return nil }
        return read(words.remove(at: index))
    }

    /// A name of several words may be written with its spaces or without. The longest that fits is taken.
    private static func takeName(after mark: Character, from words: inout [String], among names: [String]) -> Int? {
        for start in words.indices where words[start].first == mark {
            for end in (start..<min(start + 8, words.count)).reversed() where end - start + 1 < words.count {
                let typed = words[start...end].joined().dropFirst().lowercased()
                guard let found = names.firstIndex(where: { $0.lowercased().filter { !$0.isWhitespace } == typed })
                else { continue }
                words.removeSubrange(start...end)
                return found
            }
        }
        return nil
    }

    private mutating func takeTimes(from words: inout [String], in setting: Setting, ignoring ignored: Set<Part>) {
        let all = TimeWords(words, in: setting).phrases()
        let repeats = all.contains { if case .repeating = $0.phrase { true } else { false } }
        // With no repeat to end, "до пятницы" is the day.
        let found = all.filter { !ignored.contains($0.phrase.part == .repeating && !repeats ? .day : $0.phrase.part) }
        let half: WrittenClock.Half? =
            ignored.contains(.beforeNoon) ? .afterNoon : ignored.contains(.afterNoon) ? .beforeNoon : nil
        let now = destination(in: setting).keepsOtherTime ? nil : setting.now
        let phrases = found.map { ignored.contains(.time) ? $0.phrase.withoutDayPart : $0.phrase }
        guard let understood = Timing(phrases, today: setting.today, now: now, half: half) else { return }
        timing = understood
        timing.isAfterDone = found.contains {
            $0.phrase.part == .repeating && words[$0.range].contains { $0.hasSuffix("!") }
        }
        for (phrase, _, range) in found.reversed() {
            if case .vagueTime = phrase, timing.doubtfulMinute != nil { continue }
            words.removeSubrange(range)
        }
    }

    private func destination(in setting: Setting) -> Destination {
        project.map { setting.projects[$0] } ?? setting.home
    }
}

/// A priority, by the word that forms use for it.
package enum Urgency: String, Sendable {
    case low, medium, high
}
