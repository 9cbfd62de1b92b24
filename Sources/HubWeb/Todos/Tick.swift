import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// The circle that ticks a todo or a subtask. It sends a state, never "toggle".
struct Tick: Component {
    let kind: RecordKind
    var title: Title?
    var isDone = false
    /// The day of a repeat that it is about.
    var occurrence: Day?

    var body: Markup {
        WriteForm(.update, kind, .autosave) {
            if let occurrence { HiddenField(name: "occurrence", value: occurrence.text) }
            input(
                .type("checkbox"), .class("tick"), .name("done"), .field("done"), .checked(isDone),
                Attribute("aria-label", title?.text))
        }
    }
}

/// What a todo is done with: a tick or, for a counted habit, a ring that adds to it.
struct TodoControl: Component {
    let detail: TodoDetail

    var body: Markup {
        let todo = detail.todo
        if detail.hasEnded {
            Icon.archive
        } else if let standing = detail.standing, standing.goal.isCounted, let occurrence = detail.occurrence {
            WriteForm(.update, to: "/todos/:id/entries") {
                HiddenField(name: "occurrence", value: occurrence.day.text)
                HiddenField(name: "count", value: "1")
                standing.counter(title: todo.title.text)
            }
        } else {
            Tick(kind: .todo, title: todo.title, isDone: detail.isDone, occurrence: detail.occurrence?.day)
        }
    }
}
