import Foundation
import HubCore

extension TaskFile {
    /// A written date, a repeat, or words as quick add reads them. What is not understood stays in the notes.
    mutating func setDate(_ text: String, order: DateOrder?, of todo: inout ImportedTodo) {
        guard !text.isEmpty else { return }
        var dated = todo
        let isRead =
            text.lowercased().hasPrefix("ev")
            ? readRepeat(String(text.prefix(200)), order: order, into: &dated)
            : readDay(text, order: order, into: &dated)
        if isRead { todo = dated } else { keepAsText(text, in: &todo) }
    }

    private func readDay(_ text: String, order: DateOrder?, into todo: inout ImportedTodo) -> Bool {
        // The hour must not be taken for a year.
        let withoutTime = text.replacing(/\s+(at\s+)?[0-9]{1,2}:[0-9]{2}.*/, with: "")
        guard let date = WrittenDate(withoutTime) ?? WrittenDate(serial: text) else {
            return readWords(text, into: &todo)
        }
        guard order != nil || !date.isAmbiguous, let day = date.day(in: order ?? date.provenOrder ?? .dayFirst) else {
            return false
        }
        todo.day = day
        if let (_, hours, minutes, half) = text.firstMatch(of: /(?i)([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?\s*([ap]m)?/)?
            .output,
            let hour = Int(hours)
        {
            let clockHour = half.map { hour % 12 + ($0.lowercased() == "pm" ? 12 : 0) } ?? hour
            todo.time = try? TimeOfDay("\(clockHour.padded(to: 2)):\(minutes)")
        }
        return true
    }

    /// As Todoist and Obsidian write one: `every! 3 days`, `every sat`, `every 1st, 15th`, `every week starting 4 Jan 2027`.
    private func readRepeat(_ text: String, order: DateOrder?, into todo: inout ImportedTodo) -> Bool {
        var words = text.lowercased()
        let isAfterDone = words.contains("!") || words.hasSuffix("when done")
        words = words.replacing(/^ev(?:ery)?!?\s+/, with: "every ").replacing(" when done", with: "")
        var bounds: [Bool: Day] = [:]
        while let clause = words.firstMatch(of: /^(.*)\s(starting|from|until|ending)\s(?:on\s|from\s)?(.+)$/) {
            var bound = ImportedTodo(title: "")
            guard readDay(String(clause.3), order: order, into: &bound), let day = bound.day else { return false }
            bounds[clause.2 == "starting" || clause.2 == "from"] = day
            todo.time = bound.time ?? todo.time
            words = String(clause.1)
        }
        let time = todo.time
        guard readMonthDays(words, into: &todo) || readWords(Self.withFullWeekdays(words), into: &todo) else {
            return false
        }
        todo.time = todo.time ?? time
        todo.day = bounds[true] ?? todo.day
        guard var recurrence = todo.rule?.recurrence else { return !isAfterDone && bounds.isEmpty }
        if let last = bounds[false] { recurrence.end = .until(last) }
        todo.rule = RepeatRule(recurrence)
        todo.repeatsAfterDone = todo.repeatsAfterDone || isAfterDone
        return true
    }

    private func readMonthDays(_ words: String, into todo: inout ImportedTodo) -> Bool {
        let form =
            /every (?:month on the )?((?:(?:[0-9]{1,2}(?:st|nd|rd|th)?|last(?: day)?)(?:, ?| and )?)+)(?: at (.+))?/
        guard let match = words.wholeMatch(of: form) else { return false }
        let days = match.1.matches(of: /[0-9]+|last/).map { Int($0.output) ?? -1 }
        guard days.allSatisfy({ $0 != 0 && $0 <= 31 }), match.2.map({ readWords("at \($0)", into: &todo) }) ?? true
        else {
            return false
        }
        var recurrence = Recurrence(.monthly)
        recurrence.monthDays = days
        todo.rule = RepeatRule(recurrence)
        todo.day = (0..<62).lazy.map { today + $0 }.first {
            days.contains($0.parts.day) || (days.contains(-1) && ($0 + 1).parts.day == 1)
        }
        return true
    }

    private static func withFullWeekdays(_ words: String) -> String {
        let names = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
        return words.replacing(/\b(?:mon|tues?|wed|thu|thurs?|fri|sat|sun)\b/.wordBoundaryKind(.simple)) { match in
            names.first { $0.hasPrefix(match.output) } ?? ""
        }
    }

    private func readWords(_ text: String, into todo: inout ImportedTodo) -> Bool {
        // A file's "2:30" is on a 24-hour clock, where a person's is in the afternoon.
        let padded = text.prefix(200).replacing(/(^|\s)([1-9]:[0-9]{2})/) { "\($0.1)0\($0.2)" }
        let home = Project(id: .init(), ownerID: account.id, name: .untitled, currency: account.currency)
        let line = QuickAdd(
            "x \(padded)", home: home, projects: [], account: account, today: today,
            ignoring: [.link, .project, .estimate, .priority, .length])
        guard line.title == "x", !line.isEvening, !line.isSomeday else { return false }
        todo.day = line.day
        todo.time = line.time
        todo.rule = line.recurrence.map(RepeatRule.init)
        todo.repeatsAfterDone = line.repeatsAfterDone
        return true
    }
}
