import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// A row leaves out the parts that its todo lacks. The template has them all, and a waiting change takes them from there.
struct TodoRow: Component {
    private static let otherSlots = FieldSlots<Todo>(besides: [
        "title", "notes", "milestone", "format", "assigneeID", "priority", "color", "quantity", "categoryID",
        "hasPicture", "evening", "someday", "minutes", "repeatsAfterDone", "dropped", "leadDays",
    ])

    let detail: TodoDetail
    let today: Day
    /// Named where the todo is shown away from it.
    var project: Project?
    /// False in the calendar, where the day stands over the list.
    var showsDay = true
    /// A repeat's row leads to its history, except on that page itself.
    var isOnItsPage = false
    /// A button of its own moves it to that day.
    var replansTo: Day?

    var body: Markup {
        let todo = detail.todo
        let cost = CostSlots(detail.cost?.coverage ?? todo.bareCoverage)
        let opensSheet = !(detail.repeats || todo.format != nil) || isOnItsPage
        li(
            .class(todo.habit == nil ? "row todo" : "row todo habit"), .id(project == nil ? todo.id.text : nil),
            .record(todo.id),
            .occurrence(detail.occurrence), .readOnly(detail.isReadOnly)
        ) {
            TodoControl(detail: detail)
            if todo.link != nil || detail.picture != nil { origin }
            a(
                .class("row-main"),
                .href(
                    opensSheet
                        ? "#" : Address.todo(todo.id) + (showsDay ? "" : "?day=\(detail.occurrence?.day.text ?? "")")),
                Attribute(Mark.edit, literal: opensSheet ? "todo" : nil)
            ) {
                span(.class("row-title")) {
                    Slot("title", text: todo.title.text)
                    if let color = todo.color { Slot("color", color.title, raw: color.rawValue, class: "dot") }
                }
                span(.class("meta")) {
                    state
                    filled(cost.facts)
                    facts
                }
            }
            if !detail.remarks.isEmpty { CommentList(comments: detail.remarks, today: today) }
            if project != nil || hasTiming || detail.cost != nil || todo.priority != .unset || !detail.tags.isEmpty
                || detail.latestDay != nil
            {
                span(.class("row-end")) {
                    whenButton(isEnabled: todo.habit == nil && !detail.hasEnded && !detail.isReadOnly) { timing }
                    Slot.latestDay(
                        detail.place.latestDay, dueDay: detail.dueDay?.civil, lead: todo.lead, today: today.civil
                    ).ifFilled
                    filled(cost.amounts)
                    if todo.priority != .unset {
                        Slot("priority", todo.priority.title, raw: todo.priority.rawValue, class: "priority")
                    }
                    Slot.tags(detail.tags.map(\.text)).ifFilled
                }
            }
            if let replansTo { replanButton(to: replansTo) }
            if !todo.notes.isEmpty || !detail.subtasks.isEmpty {
                div(.class("row-more")) {
                    Slot("notes", text: todo.notes, class: "prose")
                    subtaskList(detail.subtasks)
                }
            }
            if detail.cost != nil || todo.quantity != .one || todo.categoryID != nil {
                CostValues(todo: todo)
            }
            if !detail.linkedNotes.isEmpty {
                span(.hidden()) { LinkedList(links: detail.linkedNotes, project: todo.projectID) }
            }
            Self.otherSlots.of(todo)
            if detail.isSilent { span(.hidden()) { Slot("remindMinutesBefore", raw: TodoEdit.silence) } }
            if isOnItsPage { RepeatValues(todo: todo) }
            if detail.isHiddenFromCalendar { span(.hidden()) { Slot("hiddenFromCalendar", raw: "true") } }
        }
    }

    /// The picture and link of the idea that it was made from. The row shows the picture, and its sheet both.
    private var origin: Markup {
        div(.class("todo-origin"), Attribute(Mark.part, "preview")) {
            if let thumbnail = detail.picture?.thumbnail {
                img(
                    .src(Address.picture(of: RecordKey(detail.todo.id), thumbnail)), Attribute("alt", ""),
                    Attribute("loading", "lazy"))
            }
            if let link = detail.todo.link { SourceLink(link: link) }
        }
    }

    private func replanButton(to day: Day) -> WriteForm {
        WriteForm(.update, .todo, .class("replan")) {
            if let occurrence = detail.occurrence { HiddenField(name: "occurrence", value: occurrence.day.text) }
            button(.class("text-button strong"), .name("when"), .value(day.text)) {
                L(day == today ? .moveToToday : .replanTo(day: WrittenDay(day, .shortDate, seenOn: today)))
            }
        }
    }

    private var isOverdue: Bool { showsDay && detail.isOverdue(on: today) }

    private var hasTiming: Bool {
        detail.dueDay != nil || detail.todo.dueDay != nil || detail.todo.isSomeday || detail.todo.minutes != nil
            || detail.todo.daysBeforeTarget != nil
    }

    @MarkupBuilder private var timing: Markup {
        let todo = detail.todo
        let shown = showsDay ? detail.dueDay?.civil : nil
        filled([
            .dueDay(todo.dueDay?.civil, showing: shown, isOverdue: isOverdue, today: today.civil),
            .dueTime(todo.dueTime?.text), .evening(todo.isEvening, showing: detail.isEvening), .someday(todo.isSomeday),
            .minutes(todo.minutes),
        ])
    }

    @MarkupBuilder private var state: Markup {
        let todo = detail.todo
        filled([
            .dropped(todo.isDropped), .doneOn(todo.doneOn?.civil, today: today.civil),
            .skipped(detail.occurrence?.mark == .skipped),
            .overdue(isOverdue), .daysBeforeTarget(todo.daysBeforeTarget),
            .next(detail.isOpen ? nil : detail.nextDay?.civil, today: today.civil),
            .waitsFor(detail.waitsFor.map(\.text), heldBy: detail.place.heldBy), .lead(todo.lead),
        ])
        if todo.rule != nil { Slot("rule", L(todo.writtenRepeat ?? .ruleNotUnderstood)) }
        if let standing = detail.standing, !standing.goal.isTappedIn { standing.inWords }
        if let habit = todo.habit, habit.pausedUntil != nil || isOnItsPage, let series = todo.series {
            series.schedule.pauseNote(today: today.civil)
        }
    }

    @MarkupBuilder private var facts: Markup {
        let todo = detail.todo
        if let format = todo.format { span { format.title } }
        if todo.isMilestone { Slot("milestone", L(.milestone), raw: "true") }
        if let project { Slot("projectID", project.isInbox ? nil : project.title, raw: project.id.text) }
        Slot.steps(detail.steps.count).ifFilled
        if !todo.notes.isEmpty || !detail.linkedNotes.isEmpty { span { L(.hasNote) } }
        if let name = detail.assignee { Slot("assigneeID", L(name), raw: todo.assigneeID?.text, class: "assignee") }
        if let reminder = detail.reminder { reminder.slot }
    }

    private func filled(_ slots: [Slot]) -> Markup { Markup(list: slots.map(\.ifFilled)) }
}

extension Todo {
    /// For one with no price and no expenses.
    fileprivate var bareCoverage: Coverage {
        Coverage(price: nil, quantity: quantity.exact, repeats: false, expenses: [], rates: RateTable(home: .usDollar))
    }
}

struct TodoRowTemplates: FixedComponent {
    var content: Markup {
        RowTemplate(kind: .todo, completesRows: true) {
            li(.class("row todo")) {
                Tick(kind: .todo)
                a(.class("row-main"), .href("#"), .opensEdit(.todo)) {
                    span(.class("row-title")) { slots(["title": nil, "color": "dot"]) }
                    span(.class("meta")) {
                        slots([
                            "dropped": nil, "doneOn": nil, "skipped": nil, "overdue": "overdue",
                            "daysBeforeTarget": "due", "next": nil,
                            "waitsFor": nil, "leadDays": nil, "rule": nil, "line": nil, "left": nil, "milestone": nil,
                            "projectID": nil, "stepCount": nil,
                            "assigneeID": "assignee", "remindMinutesBefore": "reminder",
                        ])
                    }
                }
                CommentList(comments: [], today: nil)
                span(.class("row-end")) {
                    whenButton(isEnabled: true) {
                        slots(["dueDay": "due", "dueTime": "due", "evening": "due", "someday": nil, "minutes": nil])
                    }
                    slots([
                        "latestDay": "by-day", "actual": "actual", "estimate": "estimate", "priority": "priority",
                        "tags": "task-tags",
                    ])
                }
                div(.class("row-more")) {
                    slots(["notes": "prose"])
                    subtaskList([])
                }
            }
        }
        RowTemplate(kind: .subtask) { subtaskRow(nil) }
        CommentTemplate()
        PurchaseSheet()
        FollowersQuestion()
    }

    private func slots(_ styles: KeyValuePairs<StaticString, StaticString?>) -> Markup {
        Markup(list: styles.map { Slot($0.key, text: nil, class: $0.value).body })
    }
}

private func whenButton(isEnabled: Bool, @MarkupBuilder slots: () -> Markup) -> Markup {
    button(.type("button"), .class("when"), .part("when"), Attribute("disabled", when: !isEnabled)) {
        span(.class("unseen")) { L(.when) }
        slots()
    }
}

private func subtaskList(_ subtasks: [Subtask]) -> Markup {
    ul(Attribute(Mark.list, "subtask"), Attribute(Mark.scope, "todoID")) {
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

extension Priority: Named {
    var title: Text { L(phrase) }

    var phrase: Phrase {
        switch self {
        case .unset: .priorityNone
        case .low: .priorityLow
        case .medium: .priorityMedium
        case .high: .priorityHigh
        }
    }
}
