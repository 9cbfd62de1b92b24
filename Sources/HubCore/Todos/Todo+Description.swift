import HubRules

extension Todo: Described {
    public static let recordDescription = RecordDescription<Todo>(
        "todos", id: \.id, stamps: \.stamps,
        blank: Todo(id: .init(), projectID: .init(), checklistID: .init(), title: .untitled)
    ) {
        Field("title", \.title).required().searched(as: .title)
        Field("projectID", \.projectID).ruled().ignoringBlank().noting(
            "The Inbox, if neither this nor a checklist is given.")
        Field("checklistID", \.checklistID).ruled().ignoringBlank()
        Field.text("notes", \.notes).searched(as: .body)
        Field("dueDay", \.dueDay).ruled().searched(as: .day)
        Field("dueTime", \.dueTime).ruled()
        Field("evening", \.isEvening, column: "is_evening").noting(
            "True makes it today's if it has no day. Another day, or none, makes it false.")
        Field("minutes", \.minutes, in: QuickLine.lengths).noting("How long it takes.")
        Field("minutesSpent", \.minutesSpent, in: Ledger.Todo.spentMinutes).whenBlank(0)
        Field("leadDays", \.leadDays, in: WorkOrder.leadDays).noting(
            "How many days have to pass after it is done, before what waits for it can start.")
        Field("leadCause", \.leadCause)
        Field("dropped", \.isDropped, column: "is_dropped").noting("It is then not done, and in no figure.")
        Field("costOpen", \.isCostOpen, column: "is_cost_open").ruled().noting(
            "Its estimate counts although it is done, until an expense covers it.")
        Field("daysBeforeTarget", \.daysBeforeTarget, in: offsets).ruled().noting(
            "Makes `dueDay` follow the project's target. Negative is after.")
        Field("repeat", \.rule, column: "rule").ruled().noting("An RRULE, which starts on `dueDay`.")
        Field("dailyTarget", \.habitTarget, in: Habit.dailyTargets).ruled()
        Field("weeklyQuota", \.habitQuota, in: Habit.weeklyQuotas).ruled()
        Field("targetAmount", \.habitAmount).ruled().noting("It takes the place of `dailyTarget`.")
        Field("unit", \.habitUnit).ruled()
        Field("targetPeriod", \.habitPeriod).ruled()
        Field("atMost", \.habitIsAtMost).ruled().noting("The target is the most that is allowed.")
        Field("pausedUntil", \.habitPausedUntil).ruled().noting("Pauses a habit from today through this day.")
        Field("follows", \.habitFollows).ruled().noting("The work that adds to a habit by itself.")
        Field("followedProjectID", \.habitFollowedProject).ruled().noting("Where that work is. Null for anywhere.")
        Field("followerID", \.habitFollower).hidden()
        Field("repeatsAfterDone", \.repeatsAfterDone).noting(
            "Each next day counts from the last completion, which is kept under the day on which it was made.")
        Field("lastTickedOn", \.lastTickedOn).hidden().keptByStore()
        Field("tickCount", \.storedTickCount, in: 0...Int(Int32.max)).hidden().keptByStore()
        Field.stored(in: Column("exceptions", mendingText: { try RepeatExceptions(stored: $0).text })) { todo, row in
            todo.exceptions = try RepeatExceptions(stored: row["exceptions"] as String? ?? "")
        } store: { todo in
            [todo.exceptions == RepeatExceptions() ? .null : .text(todo.exceptions.text)]
        }
        Field.stored(in: Column("former_schedules", mendingText: { try [FormerSchedule](stored: $0).stored })) {
            todo, row in
            todo.formerSchedules = try (row["former_schedules"] as String?).map([FormerSchedule].init(stored:)) ?? []
        } store: { todo in
            [todo.formerSchedules.isEmpty ? .null : .text(todo.formerSchedules.stored)]
        }
        Field("someday", \.isSomeday, column: "is_someday").noting(
            "True takes its day away, and a day makes it false. A repeat always has a day.")
        Field("milestone", \.isMilestone, column: "is_milestone")
        Field("format", \.format).noting("It makes the todo a piece of content.")
        Field("assigneeID", \.assigneeID).noting("A member of its project.")
        Field("priority", \.priority)
        Field("color", \.color)
        Field.money("estimate", \.estimate, currencyColumn: "estimate_currency")
        Field("quantity", \.statedQuantity)
        Field("perGuest", \.isPerGuest, column: "is_per_guest").noting("Its quantity is then the expected guests.")
        Field("location", \.location).searched(as: .body).noting("Where it happens.")
        Field("categoryID", \.categoryID)
        Field("ideaID", \.ideaID).readOnly()
        Field("url", \.link).readOnly()
        Field.picture("hasPicture", \.picture, column: "picture")
        Field.position(\.position)
        Field("doneOn", \.doneOn).readOnly().keptByStore()
        Field.reminder
        Field.beside("silent", Bool.self).personal().noting("It does not remind by default, although it has a time.")
        Field.beside("hiddenFromCalendar", Bool.self).personal()
    }

    /// A todo is a habit just when it has this.
    var habitTarget: Int? {
        get { habit?.dailyTarget }
        set {
            habit = newValue == nil ? nil : habit ?? Habit()
            habit?.dailyTarget = newValue ?? 1
        }
    }

    var habitQuota: Int? {
        get { habit?.weeklyQuota }
        set { habit?.weeklyQuota = newValue }
    }

    var habitAmount: HabitAmount? {
        get { habit?.targetAmount }
        set { habit?.targetAmount = newValue }
    }

    var habitUnit: Title? {
        get { habit?.unit }
        set { habit?.unit = newValue }
    }

    var habitPeriod: Habit.Period {
        get { habit?.targetPeriod ?? .day }
        set { habit?.targetPeriod = newValue }
    }

    var habitIsAtMost: Bool {
        get { habit?.isAtMost == true }
        set { habit?.isAtMost = newValue }
    }

    var habitPausedUntil: Day? {
        get { habit?.pausedUntil }
        set { habit?.pausedUntil = newValue }
    }

    var habitFollows: Habit.Work? {
        get { habit?.follows }
        set { habit?.follows = newValue }
    }

    package var habitFollowedProject: Project.ID? {
        get { habit?.followedProjectID }
        set { habit?.followedProjectID = newValue }
    }

    private var habitFollower: Account.ID? {
        get { habit?.followerID }
        set { habit?.followerID = newValue }
    }

    private var storedTickCount: Int? {
        get { tickCount }
        set { tickCount = newValue ?? 0 }
    }

    /// One goes without saying.
    package var statedQuantity: Quantity? {
        get { quantity == .one ? nil : quantity }
        set { quantity = newValue ?? .one }
    }
}

extension RepeatExceptions {
    fileprivate init(stored: String) throws {
        guard let read = Self(stored) else { throw StoredRow.Unreadable(column: "exceptions") }
        self = read
    }
}
