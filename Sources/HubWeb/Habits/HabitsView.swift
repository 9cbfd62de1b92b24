import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct HabitsView: Component {
    let habits: [HabitSummary]
    let today: Day

    var body: Markup {
        let isToday = { (habit: HabitSummary) in habit.placed.detail.occurrence?.day == today }
        let others = habits.filter { !isToday($0) }
        PageHeader(title: L(.habits), back: (Address.more, L(.more))) {
            LinkButton(L(.templates), to: Address.templates, style: "text-button")
        }
        if habits.isEmpty {
            div(.class("no-habits")) {
                EmptyState(.ring, L(.noHabitsTitle), L(.noHabitsHint)) {
                    ActionButton(L(.newHabit), icon: .plus, Attribute(Mark.new, NewHabitSheet.name))
                    LinkButton(L(.startFromTemplate), to: Address.templates, style: "text-button")
                }
            }
        }
        HabitRings(title: L(.today), habits: habits.filter(isToday), today: today)
        div(.class("narrow")) {
            // Habits that are waiting to be sent.
            RecordList(kind: .todo, group: RowGroup.habit, style: "card rows new-habits") {}
            for (title, hasEnded) in [(Phrase.otherHabits, false), (.ended, true)] {
                let group = others.map(\.placed).filter { $0.detail.hasEnded == hasEnded }
                if !group.isEmpty {
                    SectionHeader(L(title))
                    PlacedTodoList(todos: group, today: today)
                }
            }
        }
    }
}

/// Today's habits, as rings that look unlike todos.
struct HabitRings: Component {
    let title: Text
    let habits: [HabitSummary]
    let today: Day

    var body: Markup {
        if !habits.isEmpty {
            SectionHeader(title) {
                Tally(done: habits.count { $0.placed.detail.standing?.isMet == true }, total: habits.count).count
                    .ofHabits(habits.map(\.placed.detail.todo.id.text))
            }
            ul(.class("habit-rings"), Attribute(Mark.list, "habit"), Attribute(Mark.scope, "none")) {
                for habit in habits { ring(habit) }
            }
        }
    }

    private func ring(_ habit: HabitSummary) -> Markup {
        let detail = habit.placed.detail
        return li(
            .class("card row habit"), .record(detail.todo.id), .occurrence(detail.occurrence),
            .readOnly(detail.isReadOnly)
        ) {
            div(.class("habit-control")) {
                TodoControl(detail: detail)
                if let quota = detail.todo.habit?.weeklyQuota, detail.todo.habit?.isCounted == false {
                    Tally(done: habit.doneThisWeek, total: quota).count.weekRing
                }
            }
            a(.class("row-main"), .href(Address.todo(detail.todo.id))) {
                Slot("title", text: detail.todo.title.text, class: "habit-title")
                if let standing = detail.standing, !standing.goal.isTappedIn || standing.goal.isWeekly {
                    span(.class("meta")) { standing.inWords }
                } else {
                    habit.streak.count.line(isSkipped: detail.occurrence?.mark == .skipped)
                }
                if let series = detail.todo.series {
                    span(.class("meta")) { series.schedule.pauseNote(today: today.civil) }
                }
            }
        }
    }
}
