/// A repeat as the fields of a form. Only the fields that were changed are sent, so they are laid over the rule that is there.
public struct RepeatForm: Sendable {
    public enum MonthlyDay: String, Choice {
        case date, lastDay, weekday, lastWeekday
    }

    public enum Ending: String, Choice {
        case never, until, count
    }

    /// How long a repeat runs when it is to end and no day is given.
    public static let usualDays = 30

    private let fields: Fields

    /// Nil when no field of a repeat was sent.
    init?(_ fields: Fields) {
        guard
            fields.values.keys.contains(where: {
                $0.hasPrefix("repeat") && !["repeat", "repeatsAfterDone"].contains($0)
            })
        else { return nil }
        self.fields = fields
    }

    /// The values of the form's fields for a rule.
    public static func values(of rule: Recurrence) -> [String: String] {
        var values = ["repeatFrequency": rule.frequency.rawValue, "repeatInterval": String(rule.interval)]
        for day in rule.weekdays where rule.frequency == .weekly { values[fieldName(of: day.weekday)] = "true" }
        let ordinal = rule.weekdays.first?.ordinal
        let monthly: MonthlyDay =
            rule.monthDays == [-1] ? .lastDay : ordinal == -1 ? .lastWeekday : ordinal == nil ? .date : .weekday
        values["repeatMonthly"] = monthly.rawValue
        switch rule.end {
        case .never: break
        case .until(let day): values.merge(["repeatEnding": Ending.until.rawValue, "repeatUntil": day.text]) { $1 }
        case .count(let count):
            values.merge(["repeatEnding": Ending.count.rawValue, "repeatCount": String(count)]) { $1 }
        }
        return values
    }

    public static func fieldName(of weekday: Weekday) -> String { "repeatOn\(weekday.index + 1)" }

    func applied(to current: Recurrence?, startingOn start: Day) throws -> Recurrence? {
        let all = Fields((current.map(Self.values) ?? [:]).mapValues(JSON.string).merging(fields.values) { $1 })
        guard (all.values["repeatFrequency"] ?? "never") != "never" else { return nil }
        var rule = Recurrence(try all.required("repeatFrequency"))
        if let current, Set(fields.values.keys).isDisjoint(with: Self.patternFields) {
            // A rule from elsewhere may say more than the form can, which a new end must not wipe out.
            rule = current
        } else {
            try readPattern(from: all, into: &rule, start: start)
        }
        rule.interval = try all.integer("repeatInterval", in: Recurrence.intervals) ?? 1
        switch try all.value("repeatEnding") ?? Ending.never {
        case .never: rule.end = .never
        case .until: rule.end = .until(try all.optional("repeatUntil") ?? (start + Self.usualDays))
        case .count: rule.end = .count(try all.integer("repeatCount", in: Recurrence.counts).required("repeatCount"))
        }
        if case .until(let day) = rule.end, day < start { throw Refusal(.endBeforeStart, field: "repeatUntil") }
        return rule
    }

    private static let patternFields = ["repeatFrequency", "repeatMonthly"] + Weekday.allCases.map(fieldName)

    private func readPattern(from all: Fields, into rule: inout Recurrence, start: Day) throws {
        if rule.frequency == .weekly {
            rule = Recurrence(.weekly, on: try Weekday.allCases.filter { try all.flag(Self.fieldName(of: $0)) == true })
        }
        guard rule.frequency == .monthly else { return }
        // Not every month has a fifth Tuesday, so one is taken to mean the last.
        let nth = (start.parts.day + 6) / 7
        switch try all.value("repeatMonthly") ?? MonthlyDay.date {
        case .date: break
        case .lastDay: rule.monthDays = [-1]
        case .weekday: rule.weekdays = [.init(ordinal: nth == 5 ? -1 : nth, weekday: start.weekday)]
        case .lastWeekday: rule.weekdays = [.init(ordinal: -1, weekday: start.weekday)]
        }
    }
}
