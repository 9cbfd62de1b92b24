import HubBrowser
import HubCore
import HubHTML
import HubWording

struct JournalView: Component {
    static let pageSize = 20

    let day: Day
    let today: Day
    let firstWeekday: Weekday
    /// At least the entries of the day's month.
    let month: [JournalEntry]
    /// One more than `limit`, if there are more.
    let recent: [JournalEntry]
    let limit: Int

    var body: Markup {
        let picker = MoodPicker(day: day, entry: month.first { $0.day == day }, today: today)
        PageHeader(
            L(.journal), eyebrow: L(WrittenDay(day, .withWeekday, seenOn: today)), back: (Address.more, L(.more)))
        div(.class("columns")) {
            section(.class("stack journal-day")) {
                picker
                editor(picker)
            }
            section {
                SectionHeader(L(day.month)) { span(.class("aside")) { String(day.month.year) } }
                moods
                history
            }
        }
    }

    private func editor(_ picker: MoodPicker) -> Markup {
        div(.class("card padded"), picker.record) {
            WriteForm(.update, to: picker.address, attributes: [.class("note-editor"), .autosave]) {
                textarea(
                    .class("journal-body"), .name("body"), .field("body"), .ariaLabel(L(.noteBody)),
                    .placeholder(L(.journalHint)), .flag(.merges)
                ) {
                    "\n"
                    picker.entry?.body ?? ""
                }
            }
            if picker.entry != nil {
                WriteForm(.remove, to: picker.address + "/delete") {
                    button(.class("text-button danger")) { L(.delete) }
                }
            }
        }
    }

    private var moods: Markup {
        div(.class("card calendar")) {
            DayGrid(days: day.month.firstDay.startOfWeek(firstWeekday)...day.month.lastDay) { cell in
                guard cell.month == day.month else { return span() }
                let mood = month.first { $0.day == cell }?.mood
                return a(
                    .class("day"), .href(Address.journal(on: cell)), .mood(mood),
                    Attribute("aria-current", cell == day ? "date" : nil),
                    .ariaLabel(L(Dotted(WrittenDay(cell, seenOn: today), mood?.phrase)))
                ) {
                    small { String(cell.parts.day) }
                    span { mood?.emoji ?? "" }
                }
            }
            Stepper(
                earlier: Address.journal(on: day.adding(months: -1)), now: Address.journal,
                later: Address.journal(on: day.adding(months: 1)), staysInPlace: false)
        }
    }

    @MarkupBuilder private var history: Markup {
        SectionHeader(L(.history))
        ul(.class("card rows")) {
            for entry in recent.prefix(limit) {
                li(.class("row")) {
                    span(.class("badge"), .mood(entry.mood), .ariaHidden) {
                        entry.mood.map { Markup(.plain($0.emoji)) } ?? Icon.note.body
                    }
                    a(.class("row-main"), .href(Address.journal(on: entry.day))) {
                        span(.class("meta")) {
                            L(Dotted(WrittenDay(entry.day, .withWeekday, seenOn: today), entry.mood?.phrase))
                        }
                        span(.class("note-preview")) { String(entry.body.prefix(300)) }
                    }
                }
            }
        }
        if recent.isEmpty { p(.class("card padded hint")) { L(.noEntriesHint) } }
        if recent.count > limit { ShowMore(Address.journal(on: day), after: limit) }
    }
}

struct MoodPicker: Component {
    let day: Day
    let entry: JournalEntry?
    let today: Day

    var question: Text { day == today ? L(.howWasToday) : L(.howWasTheDay) }
    var address: String { "\(Address.journal)/\(day.text)" }
    /// An entry is known by its day, since two phones may each begin the same one.
    var record: Attribute { Attribute(Mark.record, "journal-" + day.text) }

    var body: Markup {
        div(record) {
            WriteForm(.update, to: address, attributes: [.autosave]) {
                fieldset(.class("card moods")) {
                    legend(.class("unseen")) { question }
                    for mood in Mood.allCases {
                        label(.mood(mood)) {
                            input(
                                .type("radio"), .name("mood"), .field("mood"), .value(mood.rawValue),
                                .checked(mood == entry?.mood))
                            span(.ariaHidden) { mood.emoji }
                            small { L(mood.phrase) }
                        }
                    }
                }
            }
        }
    }
}

extension Attribute {
    fileprivate static func mood(_ mood: Mood?) -> Self { .look("mood", mood?.rawValue) }
}

extension Mood {
    var emoji: String { look.emoji }
    var phrase: Phrase { look.phrase }

    private var look: (emoji: String, phrase: Phrase) {
        switch self {
        case .happy: ("😊", .moodHappy)
        case .calm: ("😌", .moodCalm)
        case .neutral: ("😐", .moodNeutral)
        case .sad: ("😔", .moodSad)
        case .stressed: ("😫", .moodStressed)
        case .angry: ("😤", .moodAngry)
        }
    }
}
