import HubRules

/// What makes a repeat a habit. A habit is never overdue.
public struct Habit: Hashable, Sendable {
    public enum Period: String, Choice, FieldType {
        case day, week
    }

    public enum Work: String, Choice, FieldType {
        case words, focusMinutes, todos, pieces
    }

    public static let dailyTargets = 1...100_000
    public static let weeklyQuotas = Routine.weeklyQuotas

    /// How many entries make a day: 8 for eight glasses.
    public var dailyTarget = 1
    /// On how many days of a week it is to be done, whichever they are.
    public var weeklyQuota: Int?
    /// It takes the place of `dailyTarget`.
    public var targetAmount: HabitAmount?
    public var unit: Title?
    public var targetPeriod = Period.day
    /// The target is the most that is allowed.
    public var isAtMost = false
    /// The last day of its latest pause.
    public var pausedUntil: Day?
    /// The work that adds to it by itself.
    public var follows: Work?
    /// Nil for work in any project.
    public var followedProjectID: Project.ID?
    /// Whose work counts.
    package var followerID: Account.ID?

    public init(dailyTarget: Int = 1, weeklyQuota: Int? = nil) {
        self.dailyTarget = dailyTarget
        self.weeklyQuota = weeklyQuota
    }

    public var isCounted: Bool { goal.isCounted }

    package var goal: Goal {
        var goal = Goal()
        goal.amount = targetAmount?.portion ?? Portion(count: dailyTarget)
        goal.isWeekly = targetPeriod == .week
        goal.isLimit = isAtMost
        goal.unit = unit?.text
        return goal
    }

    /// Of a target that is sent in both ways, as in a record sent back whole, the one that differs counts.
    mutating func apply(_ changes: FieldChanges<Todo>) throws {
        if let amount = changes[\.habitAmount], amount != targetAmount {
            targetAmount = amount
            dailyTarget = (amount?.portion.count ?? (changes[\.habitTarget] ?? nil) ?? 1).clamped(to: Self.dailyTargets)
        } else if let target = changes[\.habitTarget].map({ $0 ?? 1 }), target != dailyTarget {
            dailyTarget = target
            targetAmount = nil
        }
        weeklyQuota = changes[\.habitQuota] ?? weeklyQuota
        unit = changes[\.habitUnit] ?? unit
        targetPeriod = changes[\.habitPeriod] ?? targetPeriod
        isAtMost = changes[\.habitIsAtMost] ?? isAtMost
        follows = changes[\.habitFollows] ?? follows
        followedProjectID = follows == nil ? nil : changes[\.habitFollowedProject] ?? followedProjectID
        // A week's total may be reached on any number of days.
        if targetPeriod == .week { weeklyQuota = nil }
        guard goal.amount > .zero || (isAtMost && goal.amount == .zero) else {
            throw Refusal(.notAQuantity, field: "targetAmount")
        }
    }
}

/// One glass, or several. Each has its own id, so that those from two phones add up.
public struct HabitEntry: Identifiable, Hashable, Sendable {
    /// A negative count takes some back.
    public static let counts = Routine.entryCounts

    public var id: Identifier<HabitEntry>
    public var todoID: Todo.ID
    public var day: Day
    /// Its amount, to the nearest whole one.
    public var count: Int
    /// Nil where it is just its count.
    public var amount: HabitAmount?

    public init(id: ID, todoID: Todo.ID, day: Day, count: Int) {
        self.id = id
        self.todoID = todoID
        self.day = day
        self.count = count
    }
}

extension HabitEntry: Described {
    public static let recordDescription = RecordDescription<HabitEntry>(
        "habit_entries", id: \.id, blank: HabitEntry(id: .init(), todoID: .init(), day: Day(number: 0), count: 1)
    ) {
        Field("todoID", \.todoID).readOnly()
        Field("day", \.day).required()
        Field("count", \.count, in: counts).noting("1 if not given. A negative one takes some back.")
        Field("amount", \.amount).noting("It takes the place of `count`.")
    }
}
