import HubHTML
import HubPhrases
import HubRules

/// What was understood of a line. A chip is a checkbox, and checking it gives its words back to the title.
struct Chips: Component {
    let line: QuickLine
    let ignored: Set<QuickLine.Part>
    /// The name of the project that it goes to.
    let project: Phrase
    let today: CivilDay
    let icon: Symbol

    var body: Markup {
        for part in QuickLine.Part.allCases {
            if ignored.contains(part) {
                input(.type("hidden"), .name("ignore"), .value(part.rawValue))
            } else if let text = text(of: part) {
                // Taking one reading of a bare hour is dismissing the other.
                let isOffer = part == .beforeNoon || part == .afterNoon
                label(.class(isOffer ? "chip offer" : "chip"), Attribute("title", isOffer ? nil : L(.dismissChip))) {
                    input(.type("checkbox"), .name("ignore"), .value(part.rawValue))
                    span { L(text) }
                    if !isOffer { icon }
                }
            }
        }
    }

    private func text(of part: QuickLine.Part) -> Phrase? {
        let timing = line.timing
        return switch part {
        case .link: line.link.map { .savedAsIdea(site: $0.site) }
        case .day where timing.isSomeday: .someday
        case .day where timing.isDayImplied: nil
        case .day: timing.day.map { Phrase(WrittenDay($0, .withShortWeekday, seenOn: today)) }
        case .time: timing.isEvening ? .evening : timing.time.map { Phrase($0) }
        case .afterNoon: timing.doubtfulMinute.map { .offeredTime(time: Timing.clock($0)) }
        case .beforeNoon: timing.doubtfulMinute.map { .offeredTime(time: Timing.clock($0 + 720)) }
        case .length: timing.length.map { .length(minutes: $0) }
        case .priority: line.priority?.phrase
        case .project: line.project == nil ? nil : project
        case .tags: line.tags.isEmpty ? nil : Phrase(line.tags.map { "@" + $0 }.joined(separator: " "))
        case .estimate: line.estimate.map { .aboutAmount(amount: $0) }
        case .repeating:
            timing.recurrence.map { pattern in
                let last = timing.isAfterDone ? nil : RepeatDays(pattern, from: timing.day ?? today).lastDay
                return Phrase(joining: [
                    Phrase(WrittenRepeat(pattern, quota: timing.weeklyQuota, isAfterDone: timing.isAfterDone)),
                    last.map { .untilDay(day: WrittenDay($0, seenOn: today)) },
                ])
            }
        }
    }
}

/// Several lines become a task each, unless the person says that they are one.
struct LinesOffer: Component {
    let count: Int
    let isTaken: Bool

    var body: Markup {
        input(.type("hidden"), .name("linesOffered"), .value("true"))
        label(.class("check-field")) {
            input(.type("checkbox"), .name("lines"), .value("true"), .checked(isTaken))
            L(.addAsLines(number: count))
        }
    }
}
