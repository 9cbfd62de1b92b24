import HubHTML
import HubPhrases
import HubRules

/// The usual choices of when to do something, over a fortnight's calendar. Each button fills in its form.
package struct WhenChoices: Component {
    private let today: CivilDay
    private let firstWeekday: Int
    private let sprite: String

    /// `sprite` is the address of the icons.
    package init(today: CivilDay, firstWeekday: Int, sprite: String) {
        self.today = today
        self.firstWeekday = firstWeekday
        self.sprite = sprite
    }

    package var body: Markup {
        let week = today.startOfWeek(firstWeekday)
        div(.class("when-choices")) {
            choice(.today, .today, icon: "sun")
            choice(.evening, .thisEvening, icon: "moon")
            choice(.tomorrow, .tomorrow, icon: "onward")
            choice(.weekend, .weekend, icon: "heart")
            choice(.nextWeek, .nextWeek, icon: "calendar")
            choice(.someday, .someday, icon: "archive")
        }
        div(.class("day-grid when-days")) {
            for day in week...week + 6 { span(.ariaHidden) { L(WrittenDay(day, .shortWeekday, seenOn: day)) } }
            for day in week...week + 13 {
                button(
                    .type("button"), .class("day"), Self.presets(When(day: day), named: day.text),
                    .word(day == today ? "today" : nil, in: Mark.look), Attribute("disabled", when: day < today),
                    .ariaLabel(L(WrittenDay(day, .withWeekday, seenOn: today)))
                ) { String(day.parts.day) }
            }
        }
    }

    /// What the button that takes the day away fills in.
    package static var clearing: Attribute {
        presets(When(.clear, today: .first, firstWeekday: 0), named: When.Name.clear.rawValue)
    }

    private func choice(_ name: When.Name, _ title: Phrase, icon: String) -> Markup {
        let when = When(name, today: today, firstWeekday: firstWeekday)
        let day = when.day.map { day in
            let weekday = Phrase(WrittenDay(day, .shortWeekday, seenOn: today))
            return day - today > 1 ? Phrase(joining: [weekday, Phrase(day.parts.day)], with: " ") : weekday
        }
        return button(
            .type("button"), .class(day == nil ? "unless-repeating" : nil), Self.presets(when, named: name.rawValue)
        ) {
            Symbol(address: sprite + "#" + icon)
            span { L(title) }
            small { L(day ?? .noDay) }
        }
    }

    /// A form takes the fields that it has: `when` if it is sent at once, and the others in a todo's editor.
    private static func presets(_ when: When, named name: String) -> Attribute {
        var fields = ["when=" + name, "dueDay=" + (when.day?.text ?? ""), "daysBeforeTarget="]
        fields += ["evening=" + String(when.isEvening == true), "someday=" + String(when.isSomeday)]
        if when.day == nil { fields.append("dueTime=") }
        return Attribute(Mark.presets, fields.joined(separator: "&"))
    }
}
