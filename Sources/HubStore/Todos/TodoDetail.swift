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
        let key = RecordKey(todo.id)
        let has = try belongings(of: todo.id)
        var detail = try detail(
            of: todo, subtasks: has.subtasks ? subtasks(of: todo.id) : [], in: occurrence, isHidden: has.hiding)
        if workspace.seesMoney(in: todo.projectID), todo.estimate != nil || has.expenses {
            detail.cost = try workspace.budget.cost(of: todo)
        }
        if has.waits || todo.leadDays != nil {
            detail.waitsFor = try workspace.order.blockers(of: todo.id)
            detail.place = try place ?? workspace.order.place(of: todo)
        }
        detail.isReadOnly = try workspace.role(in: todo.projectID) == .viewer
        if has.reminder { detail.remind(minutesBefore: try workspace.notices.storedLead(of: key)) }
        if has.tags { detail.tags = try workspace.tags.all(on: key).map(\.name) }
        if has.remarks { detail.remarks = try workspace.remarks.all(about: key) }
        if has.notes {
            detail.linkedNotes = try workspace.notes.linkedNotes(in: todo.projectID, to: key.id)[key.id] ?? []
        }
        return detail
    }

    /// Most todos have none of these, which one query finds out for the price of two.
    private func belongings(of id: Todo.ID) throws -> Belongings {
        try sql.first(
            """
            SELECT EXISTS (SELECT 1 FROM subtasks WHERE todo_id = own) AS subtasks,
                EXISTS (SELECT 1 FROM todo_hidings WHERE todo_id = own AND account_id = me) AS hiding,
                EXISTS (SELECT 1 FROM expenses WHERE todo_id = own) AS expenses,
                EXISTS (SELECT 1 FROM todo_waits WHERE todo_id = own UNION ALL SELECT 1 FROM todo_waits WHERE blocker_id = own) AS waits,
                EXISTS (SELECT 1 FROM reminders WHERE record_id = own AND account_id = me) AS reminder,
                EXISTS (SELECT 1 FROM todo_taggings WHERE todo_id = own) AS tags,
                EXISTS (SELECT 1 FROM remarks WHERE todo_id = own) AS remarks,
                EXISTS (SELECT 1 FROM note_links WHERE target_id = own) AS notes
            FROM (SELECT \(id) AS own, \(account.id) AS me)
            """
        ).orMissing()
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

/// Which of the things that can belong to a todo it has any of.
private struct Belongings: RowDecodable {
    let subtasks: Bool
    let hiding: Bool
    let expenses: Bool
    /// It waits, or is waited for.
    let waits: Bool
    let reminder: Bool
    let tags: Bool
    let remarks: Bool
    let notes: Bool

    init(row: HubSQL.Row) throws {
        subtasks = try row["subtasks"]
        hiding = try row["hiding"]
        expenses = try row["expenses"]
        waits = try row["waits"]
        reminder = try row["reminder"]
        tags = try row["tags"]
        remarks = try row["remarks"]
        notes = try row["notes"]
    }
}
