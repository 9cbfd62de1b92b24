import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// A repeat's own page: how it has been kept, and its history, in which any day can be corrected.
struct RepeatView: Component {
    static let pageSize = 30

    let detail: TodoDetail
    let project: Project
    let account: Account
    let today: Day
    let history: History
    /// Nil for a todo that does not repeat, or no longer.
    let streak: Streak?
    let completions: [Completion]
    let notes: [Day: String]
    /// The day that was tapped.
    let chosen: TodoDetail?
    let limit: Int

    private var address: String { Address.todo(detail.todo.id) }

    /// A habit that was given no project is known from Habits, and not from the Inbox.
    private var list: (address: String, title: Text) {
        project.isInbox && detail.todo.habit != nil
            ? (Address.habits, L(.habits)) : (Address.project(project, .checklists), project.title)
    }

    var body: Markup {
        let todo = detail.todo
        PageHeader(title: .plain(todo.title.text), eyebrow: L(schedule), back: list) {
            span(.class("buttons"), .record(todo.id), .then(list.address)) {
                if todo.habit != nil { ActionButton(L(.pause), style: "text-button", .opensEdit(sheet: "pause")) }
                ActionButton(L(.edit), style: "text-button", .opensEdit(.todo))
            }
        }
        div(.class("columns")) {
            section(.class("stack"), .record(todo.id)) {
                if let streak { streak.count.card }
                RecordList(kind: .todo, scope: "none") { TodoRow(detail: detail, today: today, isOnItsPage: true) }
                if detail.repeats {
                    div {
                        SectionHeader(L(.lastWeeks)) { span(.class("aside")) { L(.tapADay) } }
                        HeatMap(
                            routine: todo.routine, log: history.log, today: today.civil,
                            firstWeekday: account.firstWeekday.index, address: address)
                    }
                    if let day = chosen ?? (detail.hasEnded ? nil : detail) {
                        let note = day.occurrence.flatMap { notes[$0.day] }
                        DayPanel(detail: day, tickedAt: tickedAt(day.occurrence?.day), note: note ?? "", today: today)
                    }
                }
            }
            section { pastDays }
        }
        if todo.habit != nil { PauseSheet() }
    }

    private var schedule: Dotted {
        let todo = detail.todo
        return Dotted(
            detail.hasEnded ? Phrase.ended : nil,
            todo.writtenRepeat, todo.habit?.follows?.phrase, todo.dueTime?.text,
            todo.series?.lastDay.map { Phrase.untilDay(day: WrittenDay($0, seenOn: today)) })
    }

    @MarkupBuilder private var pastDays: Markup {
        let days = Set(history.marks.keys).union(history.amounts.filter { $0.value > .zero }.keys).union(notes.keys)
            .sorted(by: >)
        SectionHeader(L(.history))
        ul(.class("card rows history"), .serversFigure) {
            for day in days.prefix(limit) {
                li(.class("row")) {
                    history.marks[day] == .done ? Icon.check : Icon.forward
                    a(.class("row-main"), .href("\(address)?day=\(day.text)"), .flag(.inPlace)) {
                        span(.class("row-title")) { L(WrittenDay(day, .withWeekday, seenOn: today)) }
                        span(.class("meta")) {
                            L(
                                Dotted(
                                    history.marks[day] == .skipped ? Phrase.skipped : tickedAt(day),
                                    history.amounts[day].flatMap { detail.todo.habit?.goal.words(for: $0) }, notes[day]
                                ))
                        }
                    }
                }
            }
        }
        if days.isEmpty { p(.class("card padded hint")) { L(.noHistoryHint) } }
        if days.count > limit { ShowMore(address, after: limit) }
        if detail.repeats {
            form(.class("go-to-day"), Attribute("action", address)) {
                DayField(name: "day", title: L(.goToDay))
                button(.class("button quiet")) { L(.go) }
            }
        }
    }

    private func tickedAt(_ day: Day?) -> Phrase? {
        completions.first { $0.day == day && !$0.isSkipped }.map { completion in
            let zone = account.timeZone.zone
            return .tickedAt(
                day: WrittenDay(Day(completion.completedAt, in: zone), seenOn: today),
                time: TimeOfDay(completion.completedAt, in: zone).text)
        }
    }
}

/// One day of a repeat. Its steps are shown as they were left; only the day's own state can be changed.
private struct DayPanel: Component {
    let detail: TodoDetail
    let tickedAt: Phrase?
    let note: String
    let today: Day

    var body: Markup {
        if let occurrence = detail.occurrence {
            div(
                .class("card padded stack day-panel"), .record(detail.todo.id), .occurrence(occurrence),
                .behaviour("reveal-day")
            ) {
                div {
                    h2 { L(WrittenDay(occurrence.day, .withWeekday, seenOn: today)) }
                    p(.class("meta")) {
                        if let tickedAt { span { L(tickedAt) } }
                        if let standing = detail.standing, standing.goal.isCounted { standing.inWords }
                    }
                }
                for subtask in detail.subtasks {
                    p { L(Dotted(subtask.title, subtask.isDone ? Phrase.markDone : .notDone)) }
                }
                WriteForm(.update, to: "/todos/:id/days", attributes: [.autosave]) {
                    HiddenField(name: "occurrence", value: occurrence.day.text)
                    let state: DayState =
                        occurrence.mark == .done ? .done : occurrence.mark == .skipped ? .skipped : .open
                    Segments(name: "state", title: L(.status), selected: state, showsTitle: false)
                }
                if let goal = detail.standing?.goal, goal.isCounted { entryForm(for: goal, on: occurrence) }
                WriteForm(.update, to: "/todos/:id/day-notes/\(occurrence.day.text)", attributes: [.autosave]) {
                    HiddenField(name: "occurrence", value: occurrence.day.text)
                    Labelled(L(.dayNote)) {
                        textarea(.name("text"), .field("text"), Attribute("rows", "1"), .flag(.merges)) { "\n\(note)" }
                    }
                }
            }
        }
    }

    private func entryForm(for goal: Goal, on occurrence: Occurrence) -> WriteForm {
        WriteForm(.update, to: "/todos/:id/entries", attributes: [.class("fields"), .look("inline")]) {
            HiddenField(name: "occurrence", value: occurrence.day.text)
            if goal.isTappedIn {
                button(.class("text-button"), .name("count"), .value("-1")) { L(.takeOneBack) }
                button(.class("text-button"), .name("count"), .value("1")) { L(.oneMore) }
            } else {
                EntryAmountField()
                button(.class("button quiet")) { L(.add) }
            }
        }
    }
}

extension DayState: Named {
    var title: Text {
        switch self {
        case .done: L(.markDone)
        case .skipped: L(.skipped)
        case .open: L(.notDone)
        }
    }
}
