import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// How much a habit asks for.
struct GoalFields: FixedComponent {
    var content: Markup {
        div(.class("pair")) {
            Labelled(L(.goalAmount)) {
                input(
                    .name("targetAmount"), Attribute("inputmode", "decimal"), Attribute("autocomplete", "off"),
                    .placeholder("1"))
            }
            Labelled(L(.unit)) {
                input(
                    .name("unit"), Attribute("autocomplete", "off"), Attribute("autocapitalize", "none"),
                    .placeholder(L(.unitExample)))
            }
        }
        Segments(name: "targetPeriod", title: L(.goalAmount), selected: Habit.Period.day, showsTitle: false)
        CheckField(name: "atMost", title: L(.goalIsLimit))
        Labelled(L(.followsWork)) {
            select(.name("follows")) {
                Option(value: "", title: L(.followsNothing))
                for work in Habit.Work.allCases { Option(value: work.rawValue, title: work.title) }
            }
        }
        div(.class("if-following")) {
            LongMenu(
                name: "followedProjectID", title: L(.project), source: Address.projectChoices,
                selected: Option(value: "", title: L(.allProjects)))
        }
        div(.class("unless-weekly-goal")) {
            Labelled(L(.weeklyQuota)) {
                select(.name("weeklyQuota")) {
                    Option(value: "", title: L(.everyScheduledDay))
                    for quota in Array(Habit.weeklyQuotas) {
                        Option(value: String(quota), title: L(.timesAWeek(count: quota)))
                    }
                }
            }
        }
    }
}

extension Habit.Period: Named {
    var title: Text { self == .day ? L(.perDay) : L(.perWeek) }
}

extension Habit.Work: Named {
    var title: Text { L(phrase) }

    var phrase: Phrase {
        switch self {
        case .words: .wordsWritten
        case .focusMinutes: .focusMinutes
        case .todos: .tasksDone
        case .pieces: .piecesPosted
        }
    }
}

struct NewHabitSheet: Component {
    static let name = "habit"

    let inbox: Project.ID

    var body: Markup {
        RecordSheet(kind: .todo, newTitle: L(.newHabit), editTitle: L(.newHabit), name: Self.name, isDeletable: false) {
            TitleField(title: L(.habitTitle))
            QuickAddChips()
            HiddenField(name: "habit", value: "true")
            HiddenField(name: "ignore", value: QuickAdd.Part.link.rawValue)
            GoalFields()
            Fold {
                RepeatFields(purpose: .habit)
                TimeField(name: "dueTime", title: L(.dueTime))
                LongMenu(
                    name: "projectID", title: L(.project), source: Address.projectChoices,
                    selected: Option(value: inbox.text, title: L(.inbox)))
            }
        }
    }
}

/// Adds to today's amount of the habit whose ring was tapped.
struct AmountSheet: Component {
    var body: Markup {
        RecordSheet(
            kind: .entry, newTitle: L(.add), editTitle: L(.today), name: "amount", address: "/amounts",
            isDeletable: false,
            style: "sheet typing"
        ) {
            p(.class("card padded")) { strong(Attribute(Mark.shows, "title")) }
            EntryAmountField()
        }
    }
}

struct EntryAmountField: Component {
    var body: Markup {
        Labelled(L(.amountToAdd)) {
            input(
                .name("amount"), Attribute("inputmode", "decimal"), Attribute("autocomplete", "off"), .required,
                .flag(.required), .flag(.fresh))
        }
    }
}

struct PauseSheet: Component {
    var body: Markup {
        MenuSheet(name: "pause", title: L(.pause)) {
            p(.class("hint")) { L(.pauseHint) }
            WriteForm(.update, .todo, .class("card rows")) {
                for days in [3, 7, 14, 28] {
                    let length: Phrase = days < 7 ? .dayCount(count: days) : .weekCount(count: days / 7)
                    SetButton(title: L(length), icon: .clock, field: "pauseDays", value: String(days))
                }
                SetButton(title: L(.resume), icon: .play, field: "pausedUntil", value: "")
            }
            WriteForm(.update, .todo, .class("fields"), .look("inline")) {
                Labelled(L(.lastDay)) {
                    PickerInput.day(.name("pausedUntil"), .required, .ariaLabel(L(.lastDay)))
                }
                button(.class("button quiet")) { L(.setDay) }
            }
        }
    }
}
