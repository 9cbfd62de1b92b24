import HubCore
import HubRules
import HubSQL

/// A todo as one account sees it on one day.
public struct TodoDetail: Sendable {
    public let todo: Todo
    /// For a repeat, they are ticked as they are in `occurrence`.
    public let subtasks: [Subtask]
    /// Nil for a one-off, and for a repeat that has ended.
    public let occurrence: Occurrence?
    public let isHiddenFromCalendar: Bool
    /// Nil for a todo with no price and no expenses.
    public var cost: Cost?
    public var picture: Picture?
    public var assignee: Title?
    /// Set where it is read on its own, and not with its whole project.
    public var isReadOnly = false
    public var reminder: Reminder?
    /// It does not remind by default.
    public var isSilent = false
    public var linkedNotes: [LinkedRecord] = []
    public var tags: [Title] = []
    public var remarks: [RemarkDetail] = []
    /// For a habit.
    package var standing: Standing?
    /// For a piece of content, when its next push is due.
    var pushDay: Day?
    public var waitsFor: [Todo.ID] = []
    package var place = WorkOrder.Place()

    public var steps: Tally { Tally(done: subtasks.count(where: \.isDone), total: subtasks.count) }
    public var repeats: Bool { todo.rule?.recurrence != nil && todo.format == nil }
    public var hasEnded: Bool { repeats && occurrence == nil }
    public var isDone: Bool { todo.isDone || occurrence?.mark == .done }
    public var isOpen: Bool { !todo.isDone && !todo.isDropped && !hasEnded && occurrence?.mark == nil }
    /// The day that its row shows.
    public var dueDay: Day? { repeats ? occurrence?.overdueSince ?? occurrence?.day : pushDay ?? todo.dueDay }
    /// The day on which it is to be done. For a repeat that was missed several times, the latest.
    package var plannedDay: Day? { repeats ? occurrence?.day : listedDay }
    /// The last day on which it can be done without holding up what follows.
    public var latestDay: Day? { place.latestDay.map(Day.init(civil:)) }
    /// One with no day of its own is listed on its latest day.
    package var listedDay: Day? { dueDay ?? (todo.isSomeday ? nil : latestDay) }
    /// Of a repeat after done.
    package var nextDay: Day? { todo.repeatsAfterDone ? todo.series?.first(from: Day(civil: .first)) : nil }
    package var isEvening: Bool { plannedDay.map(todo.isEvening(on:)) ?? todo.isEvening }

    public func isOverdue(on today: Day) -> Bool {
        repeats ? occurrence?.overdueSince != nil && !todo.isDropped : isOpen && listedDay.map { $0 < today } == true
    }
}

extension TodoOperations {
    public func detail(of todo: Todo) throws -> TodoDetail {
        try detail(of: todo, in: workspace.repeats.currentOccurrence(of: todo, on: today))
    }

    /// A repeat as it was, or will be, on one of its days.
    public func detail(of todo: Todo, on day: Day) throws -> TodoDetail {
        try detail(of: todo, in: Occurrence(on: day, in: workspace.repeats.history(of: todo, in: day...day)))
    }

    /// For a one-off, where its project's order is at hand.
    func detail(of todo: Todo, in order: WorkOrder) throws -> TodoDetail {
        try detail(of: todo, in: nil, place: order[todo.id.text])
    }

    private func detail(of todo: Todo, in occurrence: Occurrence?, place: WorkOrder.Place? = nil) throws -> TodoDetail {
        var detail = try detail(
            of: todo, subtasks: subtasks(of: todo.id), in: occurrence,
            isHidden: workspace.calendar.isHiddenFromCalendar(todo.id))
        if workspace.seesMoney(in: todo.projectID),
            try todo.estimate != nil || sql.exists("SELECT 1 FROM expenses WHERE todo_id = \(todo.id)")
        {
            detail.cost = try workspace.budget.cost(of: todo)
        }
        detail.waitsFor = try workspace.order.blockers(of: todo.id)
        detail.place = try place ?? workspace.order.place(of: todo)
        detail.isReadOnly = try workspace.role(in: todo.projectID) == .viewer
        detail.remind(minutesBefore: try workspace.notices.storedLead(of: RecordKey(todo.id)))
        detail.tags = try workspace.tags.all(on: RecordKey(todo.id)).map(\.name)
        detail.remarks = try workspace.remarks.all(about: RecordKey(todo.id))
        detail.linkedNotes = try workspace.notes.linkedNotes(in: todo.projectID, to: todo.id.text)[todo.id.text] ?? []
        return detail
    }

    func detail(of todo: Todo, subtasks: [Subtask], in occurrence: Occurrence?, isHidden: Bool) throws -> TodoDetail {
        var subtasks = subtasks
        for index in subtasks.indices where todo.rule?.recurrence != nil && todo.format == nil {
            subtasks[index].isDone = try sql.exists(
                "SELECT 1 FROM subtask_ticks WHERE subtask_id = \(subtasks[index].id) AND day = \(occurrence?.day)")
        }
        return TodoDetail(
            todo: todo, subtasks: subtasks, occurrence: occurrence, isHiddenFromCalendar: isHidden,
            picture: try todo.picture.flatMap(workspace.uploads.picture),
            assignee: try todo.assigneeID.flatMap(workspace.people.name),
            standing: try occurrence.flatMap { try workspace.habits.standing(of: todo, in: $0) },
            pushDay: try workspace.content.nextPushDay(of: todo))
    }
}

extension TodoDetail {
    mutating func remind(minutesBefore stored: Int?) {
        isSilent = stored == NoticeOperations.silence
        reminder = isSilent ? nil : stored.map(Reminder.init)
    }
}
