import HubCore
import HubHTML
import HubStore
import HubWording

/// A row leaves out the parts that its todo lacks. The template has them all, and a waiting change takes them from there.
struct TodoRow: Component {
    let detail: TodoDetail
    let today: Day
    /// Named where the todo is shown away from it.
    var project: Project?

    var body: Markup {
        let todo = detail.todo
        li(.class("row todo"), .id(todo.id.text), .record(todo.id)) {
            Tick(kind: .todo, title: todo.title, isDone: todo.isDone)
            a(.class("row-main"), .href("#"), .opensEdit(.todo)) {
                span(.class("row-title")) {
                    Slot("title", text: todo.title.text)
                    if let color = todo.color { Slot("color", color.title, raw: color.rawValue, class: "dot") }
                }
                span(.class("meta")) { facts }
            }
            if todo.estimate != nil || todo.priority != .unset { span(.class("row-end")) { marks } }
            if !todo.notes.isEmpty || !detail.subtasks.isEmpty {
                div(.class("row-more")) {
                    Slot("notes", text: todo.notes, class: "prose")
                    subtaskList(detail.subtasks)
                }
            }
        }
    }

    @MarkupBuilder private var facts: Markup {
        let todo = detail.todo
        let isOverdue = todo.isOverdue(on: today)
        if let day = todo.doneOn { span { L(.doneOn(day: WrittenDay(day, seenOn: today))) } }
        if isOverdue { span(.class("overdue")) { L(.overdue) } }
        if let day = todo.dueDay {
            Slot(
                "dueDay", L(day.worded(seenOn: today, isKnownPast: isOverdue)), raw: day.text,
                class: isOverdue ? "due overdue" : "due")
        }
        if let time = todo.dueTime { Slot("dueTime", text: time.text, class: "due") }
        if !detail.subtasks.isEmpty { span { L(.stepsDone(count: detail.steps.total, done: detail.steps.done)) } }
        if !todo.notes.isEmpty { span { L(.hasNote) } }
        if let project { Slot("projectID", project.title, raw: project.id.text) }
    }

    @MarkupBuilder private var marks: Markup {
        let todo = detail.todo
        if let cost = todo.estimate { Slot("estimate", L(cost), value: L(cost.forEditing), class: "estimate") }
        if todo.priority != .unset {
            Slot("priority", todo.priority.title, raw: todo.priority.rawValue, class: "priority")
        }
    }
}

struct TodoRowTemplates: FixedComponent {
    var content: Markup {
        RowTemplate(kind: .todo, completesRows: true) {
            li(.class("row todo")) {
                Tick(kind: .todo)
                a(.class("row-main"), .href("#"), .opensEdit(.todo)) {
                    span(.class("row-title")) { slots(["title": nil, "color": "dot"]) }
                    span(.class("meta")) { slots(["dueDay": "due", "dueTime": "due", "projectID": nil]) }
                }
                span(.class("row-end")) { slots(["estimate": "estimate", "priority": "priority"]) }
                div(.class("row-more")) {
                    slots(["notes": "prose"])
                    subtaskList([])
                }
            }
        }
        RowTemplate(kind: .subtask) { subtaskRow(nil) }
    }

    private func slots(_ styles: KeyValuePairs<StaticString, StaticString?>) -> Markup {
        Markup(list: styles.map { Slot($0.key, text: nil, class: $0.value).body })
    }
}

private func subtaskList(_ subtasks: [Subtask]) -> Markup {
    ul(Attribute("data-list", "subtask"), Attribute("data-scope", "todoID")) {
        for subtask in subtasks { subtaskRow(subtask) }
    }
}

/// Subtasks lie in their todo's row as plain values, out of sight. Its sheet shows them as `EditableSubtask`s.
private func subtaskRow(_ subtask: Subtask?) -> Markup {
    li(.record(subtask?.id)) {
        Slot("done", raw: subtask?.isDone == true ? "true" : nil)
        Slot("title", text: subtask?.title.text)
    }
}

/// The circle that ticks a todo or a subtask. It sends a state, never "toggle".
struct Tick: Component {
    let kind: RecordKind
    var title: Title?
    var isDone = false

    var body: Markup {
        WriteForm(.update, kind, .autosave) {
            input(
                .type("checkbox"), .class("tick"), .name("done"), .field("done"), .checked(isDone),
                Attribute("aria-label", title?.text))
        }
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
