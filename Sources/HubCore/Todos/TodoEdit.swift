import HubRules

public struct TodoEdit: Edit, Sendable {
    package var changes = FieldChanges<Todo>()
    public var repeatForm: RepeatForm?
    public var isHabit: Bool?
    public var platforms: PlatformsEdit?
    public var estimateCurrency: Currency?
    public var isDone: Bool?
    /// The day of a repeat that `isDone` or `when` is about.
    public var occurrence: Day?
    public var placement: Placement<Todo>?
    /// The whole list, in order. Subtasks that it leaves out go to the trash.
    public var subtasks: [(id: Subtask.ID?, edit: SubtaskEdit)]?

    /// All of its tags, by name. A name that the project lacks makes a new tag.
    public var tags: [Title]?
    public var addedTags: [Title] = []
    /// All the todos that it waits for.
    public var waitsFor: [Todo.ID]?
    /// When its day moves, so do those of the open todos that wait for it, however distantly.
    public var movesDependents = false
    /// They are added to its minutes spent, and to the day's focus.
    public var focusMinutes: Int?
    /// One of `When.Name`, or a day. Of a repeat it moves one day alone.
    package var when: String?
    /// Pauses a habit for so many days, today included.
    package var pauseDays: Int?

    /// What a form's menu of reminders sends for none at all.
    package static let silence = "off"

    package var isSilent: Bool? { changes[named: "silent"] }

    var setsGoal: Bool {
        (changes[\.habitFollows] ?? nil) != nil || (dailyTarget ?? 1) > 1 || (weeklyQuota ?? nil) != nil
            || (changes[\.habitAmount] ?? nil) != nil
    }

    /// It changes nothing but what is the account's own, so a viewer may make it.
    public var isPersonal: Bool { changes.isPersonal }

    public init() {}

    public init(_ fields: Fields) throws {
        let silenced: [String: JSON] = [Reminder.fieldName: .null, "silent": true]
        let asksForSilence = fields.values[Reminder.fieldName] == .string(Self.silence)
        changes = try FieldChanges(
            asksForSilence ? fields.replacingValues(with: fields.values.merging(silenced) { $1 }) : fields)
        tags = try IdeaTag.names(in: fields, "tags")
        addedTags = try IdeaTag.names(in: fields, "addTags") ?? []
        // A form has them in one field, with spaces between.
        waitsFor = try fields.list("waitsFor") {
            try String(json: $0).split(separator: " ").map { try Todo.ID(String($0)) }
        }?.flatMap { $0 }
        movesDependents = try fields.flag("moveDependents") ?? false
        focusMinutes = try fields.clearableInteger("focusMinutes", in: QuickLine.lengths) ?? nil
        when = try fields.optional("when")
        pauseDays = try fields.integer("pauseDays", in: RepeatExceptions.pauseLengths)
        repeatForm = RepeatForm(fields)
        isHabit = try fields.flag("habit")
        platforms = try PlatformsEdit(fields)
        estimateCurrency = try fields.optional("estimateCurrency")
        isDone = try fields.flag("done")
        occurrence = try fields.optional("occurrence")
        placement = try fields.value("before")
        subtasks = try fields.list("subtasks") { json in
            let subtask = if case .object(let members) = json { Fields(members) } else { Fields(["title": json]) }
            do { return (try subtask.value("id"), try SubtaskEdit(subtask)) } catch let refusal as Refusal {
                throw Refusal(refusal.cause, field: "subtasks")
            }
        }
    }
}

extension TodoEdit {
    package mutating func setGoal(of habit: Habit) {
        dailyTarget = habit.dailyTarget
        weeklyQuota = habit.weeklyQuota
        changes[\.habitAmount] = habit.targetAmount
        changes[\.habitUnit] = habit.unit
        changes[\.habitPeriod] = habit.targetPeriod
        changes[\.habitIsAtMost] = habit.isAtMost
    }

    /// Says `when` in the fields of a todo that does not repeat. One that stays on its day keeps following the target.
    package mutating func set(_ when: When, for todo: Todo) {
        let day = when.day.map(Day.init(civil:))
        if day == nil || day != todo.dueDay { dueDay = .some(day) }
        changes[\.isEvening] = when.isEvening
        changes[\.isSomeday] = when.isSomeday
        if let time = todo.dueTime, !when.keeps(time: time.text) { dueTime = .some(nil) }
    }
}
