import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore
import HubWording

extension Routes {
    mutating func addFocus() {
        page(Address.focus) { call, workspace in
            let project: Project.ID? = try call.fields.optional("project")
            let checklist: Checklist.ID? = try call.fields.optional("checklist")
            let limit = try call.listLimit()
            let (todos, hasMore) = try workspace.todos.focusTodos(in: project, checklist: checklist, limit: limit)
            let address = "\(Address.focus)?project=\(project?.text ?? "")&checklist=\(checklist?.text ?? "")"
            let home = try (checklist.map { try workspace.find($0).projectID } ?? project).map {
                try workspace.find($0)
            }
            return Screen(title: L(.focus), tab: nil, hasAddButton: false) {
                FocusView(
                    todos: todos, more: hasMore ? ShowMore(address, after: limit) : nil, today: workspace.today,
                    exit: home.map { Address.project($0, .checklists) } ?? Address.today)
                PurchaseSheet()
            }
        }
    }
}

/// The next cards are in the page, so that it works offline. A script shows one at a time and keeps the time.
private struct FocusView: Component {
    let todos: [PlacedTodo]
    /// Nil if those are all.
    let more: ShowMore?
    let today: Day
    let exit: String

    var body: Markup {
        div(.class("focus"), .behaviour("focus")) {
            div(.class("spread")) {
                a(.class("icon-button"), .href(exit), .ariaLabel(L(.leaveFocus))) { Icon.close }
                h1(.class("unseen")) { L(.focus) }
                span(.class("aside"), .part("left")) {
                    L(.focusLeft(number: "\(todos.count)\(more == nil ? "" : "+")"))
                }
            }
            p(.class("focus-timer"), .role("timer"), .part("timer"))
            ul(Attribute("aria-live", "polite")) { Markup.each(todos) { FocusCard(placed: $0, today: today) } }
            div(.part("summary"), .hidden(!todos.isEmpty)) {
                if let more { more }
                EmptyState(.check, L(.focusOver), L(.nothingToFocusHint)) {
                    dl(.class("big-figures")) {
                        for (name, key) in [(Phrase.markDone, "done"), (.skipped, "skipped"), (.focusTime, "time")] {
                            div {
                                dt { L(name) }
                                dd(.part("total", key: key))
                            }
                        }
                    }
                    a(.class("button"), .href(exit)) { L(.leaveFocus) }
                }
            }
        }
    }
}

private struct FocusCard: Component {
    let placed: PlacedTodo
    let today: Day

    var body: Markup {
        let detail = placed.detail
        let todo = placed.detail.todo
        li(.class("card focus-card"), .record(todo.id), .tint(placed.project.color), .behaviour("swipe-buttons")) {
            p(.class("eyebrow")) {
                L(Dotted(placed.project.worded, detail.dueDay?.worded(seenOn: today), todo.dueTime?.text))
            }
            h2 { todo.title.text }
            if let minutes = todo.minutes {
                p(.class("meta")) {
                    L(
                        .spentOfTime(
                            spent: Phrase.length(minutes: todo.minutesSpent), time: Phrase.length(minutes: minutes)))
                }
            }
            p(.class("prose")) { todo.notes }
            ul(.class("rows")) {
                for subtask in detail.subtasks {
                    li(.class("row"), .record(subtask.id)) {
                        Tick(
                            kind: .subtask, title: subtask.title, isDone: subtask.isDone,
                            occurrence: detail.occurrence?.day)
                        Slot("title", text: subtask.title.text)
                    }
                }
            }
            span(.hidden()) {
                Slot("done", raw: nil)
                Slot("title", text: todo.title.text)
                if let cost = detail.cost.map({ CostSlots($0.coverage) }) {
                    for slot in cost.facts + cost.amounts { slot }
                }
            }
            CostValues(todo: todo)
            WriteForm(.update, .todo, .class("pair")) {
                if let day = detail.occurrence?.day { HiddenField(name: "occurrence", value: day.text) }
                HiddenField(name: "focusMinutes", value: "")
                button(.type("button"), .class("button quiet"), .part("swipe", key: "left")) { L(.skip) }
                button(.class("button"), .name("done"), .value("true"), .part("swipe", key: "right")) {
                    L(.markDone)
                }
            }
        }
    }
}
