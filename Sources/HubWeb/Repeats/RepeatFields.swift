import HubBrowser
import HubCore
import HubHTML
import HubWording

/// The part of a todo's form that makes it repeat. The style sheet shows only the fields that apply.
struct RepeatFields: Component {
    enum Purpose {
        case todo, habit, piece
    }

    let purpose: Purpose

    var body: Markup {
        Labelled(L(.repeats)) {
            select(.name("repeatFrequency")) {
                if purpose != .habit { Option(value: "never", title: L(.repeatNever)) }
                for frequency in Recurrence.Frequency.allCases {
                    Option(value: frequency.rawValue, title: L(frequency.phrase))
                }
            }
        }
        div(
            .class("fields if-repeating"), .behaviour("offer-end"), Attribute(Mark.value, String(RepeatForm.usualDays))
        ) {
            weekdays
            div(.class("if-monthly")) {
                ChoiceMenu<RepeatForm.MonthlyDay>(name: "repeatMonthly", title: L(.repeatMonthlyOn))
            }
            div(.class("pair")) {
                NumberField(name: "repeatInterval", title: L(.repeatInterval), value: 1)
                ChoiceMenu<RepeatForm.Ending>(name: "repeatEnding", title: L(.repeatEnds))
            }
            div(.class("if-until")) { DayField(name: "repeatUntil", title: L(.lastDay)) }
            div(.class("if-count")) { NumberField(name: "repeatCount", title: L(.howManyTimes), value: 10) }
            if purpose != .habit {
                div(.class("unless-habit")) { CheckField(name: "repeatsAfterDone", title: L(.repeatsAfterDone)) }
            }
            if purpose == .todo {
                CheckField(name: "habit", title: L(.isHabit))
                div(.class("fields if-habit")) { GoalFields() }
            }
        }
    }

    private var weekdays: Markup {
        fieldset(.class("field if-weekly")) {
            legend(.class("field-name")) { L(.repeatOnDays) }
            div(.class("segments")) {
                for day in Weekday.allCases {
                    label {
                        input(.type("checkbox"), Attribute("name", RepeatForm.fieldName(of: day)), .ariaLabel(L(day)))
                        span { L(day.shortName) }
                    }
                }
            }
        }
    }
}

/// The values that those fields are filled from.
struct RepeatValues: Component {
    let todo: Todo

    var body: Markup {
        let habit = todo.habit.map {
            [
                "habit": "true", "weeklyQuota": $0.weeklyQuota.map(String.init) ?? "", "unit": $0.unit?.text ?? "",
                "targetPeriod": $0.targetPeriod.rawValue, "atMost": String($0.isAtMost),
                "follows": $0.follows?.rawValue ?? "", "followedProjectID": $0.followedProjectID?.text ?? "",
            ]
        }
        let values = (todo.rule?.recurrence.map(RepeatForm.values) ?? [:]).merging(habit ?? [:]) { $1 }
        span(.hidden()) {
            if let goal = todo.habit?.goal { Slot("targetAmount", L(goal.amount.exact)) }
            Slot("repeatsAfterDone", raw: String(todo.repeatsAfterDone))
            for (name, value) in values.sorted(by: <) {
                span(Attribute(Mark.field, name), Attribute(Mark.value, value))
            }
        }
    }
}

extension RepeatForm.MonthlyDay: Named {
    var title: Text {
        switch self {
        case .date: L(.monthlyDate)
        case .lastDay: L(.monthlyLastDay)
        case .weekday: L(.monthlyWeekday)
        case .lastWeekday: L(.monthlyLastWeekday)
        }
    }
}

extension RepeatForm.Ending: Named {
    var title: Text {
        switch self {
        case .never: L(.repeatNever)
        case .until: L(.endsUntil)
        case .count: L(.endsCount)
        }
    }
}
