import HubCore
import HubHTML
import HubStore
import HubWording

struct TodoRow: Component {
    /// Nil in the template.
    let detail: TodoDetail?
    let today: Day
    /// Named where the todo is shown away from it.
    var project: Project?

    var body: Markup {
        let todo = detail?.todo
        li(.class("row todo"), .id(todo?.id.text), .record(todo?.id), Attribute("data-swipes")) {
            Tick(kind: .todo, title: todo?.title, isDone: todo?.isDone == true)
            a(.class("row-main"), .href("#\(todo?.id.text ?? "")"), .opensEdit(.todo)) {
                span(.class("row-title")) {
                    Slot("title", text: todo?.title.text)
                    Slot("color", todo?.color?.title, raw: todo?.color?.rawValue, class: "dot")
                }
                span(.class("meta")) { facts }
            }
            span(.class("row-end")) {
                Slot(
                    "estimate", todo?.estimate.map(L), value: todo?.estimate.map { L($0.forEditing) }, class: "estimate"
                )
                Slot(
                    "priority", todo?.priority == .unset ? nil : todo?.priority.title, raw: todo?.priority.rawValue,
                    class: "priority")
            }
            div(.class("row-more")) {
                Slot("notes", text: todo?.notes, class: "prose")
                ul(Attribute("data-list", "subtask"), Attribute("data-scope", "todoID")) {
                    for subtask in detail?.subtasks ?? [] { SubtaskRow(subtask: subtask) }
                }
            }
        }
    }

    @MarkupBuilder private var facts: Markup {
        let todo = detail?.todo
        let isOverdue = todo?.isOverdue(on: today) == true
        if let day = todo?.doneOn { span { L(.doneOn(day: WrittenDay(day, seenOn: today))) } }
        if isOverdue { span(.class("overdue")) { L(.overdue) } }
        Slot(
            "dueDay", todo?.dueDay.map { L($0.worded(seenOn: today, isKnownPast: isOverdue)) }, raw: todo?.dueDay?.text,
            class: isOverdue ? "due overdue" : "due")
        Slot("dueTime", text: todo?.dueTime?.text, class: "due")
        if let steps = detail?.steps, steps.total > 0 { span { L(.stepsDone(count: steps.total, done: steps.done)) } }
        if todo?.notes.isEmpty == false { span { L(.hasNote) } }
        if project != nil || detail == nil { Slot("projectID", project?.title, raw: project?.id.text) }
    }
}

/// The circle that ticks a todo or a subtask. It sends a state, never "toggle".
private struct Tick: Component {
    let kind: RecordKind
    let title: Title?
    let isDone: Bool

    var body: Markup {
        WriteForm(.update, kind, .autosave) {
            input(
                .type("checkbox"), .class("tick"), .name("done"), .field("done"), .checked(isDone),
                Attribute("aria-label", title?.text),
                Attribute("data-named"))
        }
    }
}

/// Subtasks lie in their todo's row, out of sight, and its sheet shows a copy of them.
private struct SubtaskRow: Component {
    let subtask: Subtask?

    var body: Markup {
        li(.class("row subtask"), .record(subtask?.id)) {
            Tick(kind: .subtask, title: subtask?.title, isDone: subtask?.isDone == true)
            WriteForm(.update, .subtask, .class("row-main"), Attribute("data-autosave", "change")) {
                textarea(
                    .name("title"), .field("title"), .ariaLabel(L(.step)), Attribute("rows", "1"),
                    Attribute("data-line")
                ) {
                    subtask?.title.text ?? ""
                }
            }
            WriteForm(.remove, .subtask) {
                button(.class("icon-button soft"), .ariaLabel(L(.deleteStep))) { Icon.close }
            }
        }
    }
}

struct TodoRowTemplates: Component {
    var body: Markup {
        RowTemplate(kind: .todo) { TodoRow(detail: nil, today: Day(number: 0)) }
        RowTemplate(kind: .subtask) { SubtaskRow(subtask: nil) }
    }
}

extension Priority: Named {
    var title: Text {
        switch self {
        case .unset: L(.priorityNone)
        case .low: L(.priorityLow)
        case .medium: L(.priorityMedium)
        case .high: L(.priorityHigh)
        }
    }
}
