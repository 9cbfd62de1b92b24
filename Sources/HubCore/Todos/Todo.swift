import Foundation

public struct Todo: Identifiable, Hashable, Sendable {
    public var id: Identifier<Todo>
    public var projectID: Project.ID
    public var checklistID: Checklist.ID
    public var title: Title
    public var notes = ""
    /// For a repeat, its first day.
    public var dueDay: Day?
    public var dueTime: TimeOfDay?
    /// Set when `dueDay` follows the project's target. Negative is after.
    public var daysBeforeTarget: Int?
    public var rule: RepeatRule?
    public var habit: Habit?
    /// The oldest first.
    public var formerSchedules: [FormerSchedule] = []
    public var isMilestone = false
    public var format: ContentFormat?
    public var assigneeID: Account.ID?
    public var priority = Priority.unset
    public var color: Tint?
    /// The price of one, in any currency.
    public var estimate: Money?
    public var quantity = Quantity.one
    public var categoryID: ExpenseCategory.ID?
    /// The idea that it was made from. It has that idea's link and picture for its own.
    public var ideaID: Idea.ID?
    public var link: WebLink?
    public var picture: UploadHash?
    public var position = 0
    /// The day on which a one-off was done. Ticking adds a `Completion`; the store keeps this in step.
    public var doneOn: Day?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, checklistID: Checklist.ID, title: Title) {
        self.id = id
        self.projectID = projectID
        self.checklistID = checklistID
        self.title = title
    }

    public var isDone: Bool { doneOn != nil }

    /// Moves the todo to `project`, if it is not there, and changes it.
    public mutating func apply(_ edit: TodoEdit, in project: Project, today: Day, zone: TimeZone) throws {
        title = edit.title ?? title
        notes = edit.notes?.applied(to: notes) ?? notes
        try applySchedule(of: edit, in: project, today: today, zone: zone)
        projectID = project.id
        isMilestone = edit.isMilestone ?? isMilestone
        assigneeID = edit.assigneeID ?? assigneeID
        picture = edit.picture ?? picture
        format = edit.format ?? format ?? (edit.platforms?.applied(to: []).isEmpty == false ? .short : nil)
        guard format == nil || rule == nil else {
            throw Refusal(.pieceRepeats, field: edit.format == nil ? "repeat" : "format")
        }
        priority = edit.priority ?? priority
        color = edit.color ?? color
        quantity = edit.quantity.map { $0 ?? .one } ?? quantity
        categoryID = edit.categoryID ?? categoryID
        try Refusal.naming("estimate") {
            let usual = edit.estimateCurrency ?? estimate?.currency ?? project.currency
            if let input = edit.estimate { estimate = try input?.money(usuallyIn: usual) }
            guard try estimate?.times(quantity).isNegative != true else { throw Refusal(.negativeAmount) }
        }
    }
}

public enum Priority: String, Choice {
    case unset = "none"
    case low, medium, high

    /// Higher is more urgent.
    public var rank: Int { Self.allCases.firstIndex { $0 == self } ?? 0 }
}

/// That a todo was done on a day, by whom and when.
public struct Completion: Identifiable, Hashable, Sendable {
    public var id = Identifier<Completion>()
    public var todoID: Todo.ID
    public var day: Day
    public var accountID: Account.ID
    public var completedAt: Date
    /// It is one day of a repeat. Those stay as history if the todo stops repeating, and do not make it done.
    public var isOccurrence = false
    public var isSkipped = false

    public init(todoID: Todo.ID, day: Day, accountID: Account.ID, completedAt: Date) {
        self.todoID = todoID
        self.day = day
        self.accountID = accountID
        self.completedAt = completedAt
    }
}

public struct TodoEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var checklistID: Checklist.ID?
    public var title: Title?
    public var notes: TextEdit?
    public var dueDay: Day??
    public var dueTime: TimeOfDay??
    public var daysBeforeTarget: Int??
    public var rule: RepeatRule??
    public var repeatForm: RepeatForm?
    public var isHabit: Bool?
    public var dailyTarget: Int?
    public var weeklyQuota: Int??
    public var isMilestone: Bool?
    public var format: ContentFormat??
    public var platforms: PlatformsEdit?
    public var picture: UploadHash??
    public var assigneeID: Account.ID??
    public var reminder: Reminder??
    /// It changes nothing but what is the account's own, so a viewer may make it.
    public private(set) var isPersonal = false
    public var isHiddenFromCalendar: Bool?
    /// The day of a repeat that `isDone` is about.
    public var occurrence: Day?
    public var priority: Priority?
    public var color: Tint??
    public var estimate: AmountInput??
    public var estimateCurrency: Currency?
    public var quantity: Quantity??
    public var categoryID: ExpenseCategory.ID??
    public var isDone: Bool?
    public var placement: Placement<Todo>?
    /// The whole list, in order. Subtasks that it leaves out go to the trash.
    public var subtasks: [(id: Subtask.ID?, edit: SubtaskEdit)]?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.optional("projectID")
        checklistID = try fields.optional("checklistID")
        title = try fields.value("title")
        notes = try fields.text("notes")
        dueDay = try fields.clearable("dueDay")
        dueTime = try fields.clearable("dueTime")
        daysBeforeTarget = try fields.clearableInteger("daysBeforeTarget", in: Todo.offsets)
        rule = try fields.clearable("repeat")
        repeatForm = RepeatForm(fields)
        isHabit = try fields.flag("habit")
        dailyTarget = try fields.clearableInteger("dailyTarget", in: Habit.dailyTargets).map { $0 ?? 1 }
        weeklyQuota = try fields.clearableInteger("weeklyQuota", in: Habit.weeklyQuotas)
        isMilestone = try fields.flag("milestone")
        assigneeID = try fields.clearable("assigneeID")
        reminder = try fields.reminder()
        format = try fields.clearable("format")
        platforms = try PlatformsEdit(fields)
        if try fields.flag("hasPicture") == false { picture = .some(nil) }
        isPersonal =
            !fields.values.isEmpty
            && fields.values.keys.allSatisfy(["remindMinutesBefore", "hiddenFromCalendar"].contains)
        isHiddenFromCalendar = try fields.flag("hiddenFromCalendar")
        occurrence = try fields.optional("occurrence")
        priority = try fields.value("priority")
        color = try fields.clearable("color")
        estimate = try fields.amount("estimate")
        estimateCurrency = try fields.optional("estimateCurrency")
        quantity = try fields.clearable("quantity")
        categoryID = try fields.clearable("categoryID")
        isDone = try fields.flag("done")
        placement = try fields.value("before")
        subtasks = try fields.list("subtasks") { json in
            let subtask = if case .object(let members) = json { Fields(members) } else { Fields(["title": json]) }
            do { return (try subtask.value("id"), try SubtaskEdit(subtask)) } catch let refusal as Refusal {
                throw Refusal(refusal.cause, field: "subtasks")
            }
        }
    }
}
