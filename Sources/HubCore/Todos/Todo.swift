import Foundation
import HubRules

public struct Todo: Identifiable, Hashable, Sendable {
    public var id: Identifier<Todo>
    public var projectID: Project.ID
    public var checklistID: Checklist.ID
    public var title: Title
    public var notes = ""
    /// For a repeat, its first day.
    public var dueDay: Day?
    public var dueTime: TimeOfDay?
    /// It is for the evening of its day, at no set time.
    public var isEvening = false
    /// How long it takes.
    public var minutes: Int?
    public var minutesSpent = 0
    /// How many days have to pass after it is done, before what follows can start.
    public var leadDays: Int?
    public var leadCause: LeadCause?
    /// It is neither done nor deleted, and is in no figure.
    public var isDropped = false
    /// Its estimate still counts once it is done, for as long as no expense covers it.
    public var isCostOpen = false
    /// Set when `dueDay` follows the project's target. Negative is after.
    public var daysBeforeTarget: Int?
    public var rule: RepeatRule?
    /// Each next day counts from the last tick.
    public var repeatsAfterDone = false
    /// The store keeps these two for a repeat after done.
    var lastTickedOn: Day?
    var tickCount = 0
    package var exceptions = RepeatExceptions()
    public var habit: Habit?
    /// The oldest first.
    public var formerSchedules: [FormerSchedule] = []
    /// It is put off to no day, and so has none.
    public var isSomeday = false
    public var isMilestone = false
    /// Where it happens.
    public var location: Title?
    public var format: ContentFormat?
    public var assigneeID: Account.ID?
    public var priority = Priority.unset
    public var color: Tint?
    /// The price of one, in any currency.
    public var estimate: Money?
    public var quantity = Quantity.one
    /// Its quantity is the expected guests, for as long as its cost is to come.
    public var isPerGuest = false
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

    package var lead: Lead { Lead(days: leadDays, cause: leadCause.flatMap { Lead.Cause(rawValue: $0.rawValue) }) }

    /// Moves the todo to `project`, if it is not there, and changes it.
    public mutating func apply(_ edit: TodoEdit, in project: Project, today: Day, zone: TimeZone) throws {
        let dayBefore = dueDay
        edit.changes.apply(to: &self)
        if edit.changes[\.isSomeday] == true { clearSchedule() }
        try applySchedule(of: edit, in: project, today: today, zone: zone)
        var placing = DayPlacing(isEvening: isEvening, isSomeday: isSomeday)
        var dating = dating
        placing.apply(
            (edit.changes[\.isEvening], edit.changes[\.isSomeday]), to: &dating, dayBefore: dayBefore?.civil,
            namesDay: edit.dueDay != nil, repeats: rule != nil, today: today.civil)
        dueDay = dating.day.map(Day.init(civil:))
        isEvening = placing.isEvening
        isSomeday = placing.isSomeday
        projectID = project.id
        if format == nil, edit.format == nil, edit.platforms?.applied(to: []).isEmpty == false { format = .short }
        if format != nil { habit = nil }
        try Refusal.naming("estimate") {
            let usual = edit.estimateCurrency ?? estimate?.currency ?? project.currency
            if let input = edit.estimate { estimate = try input?.money(usuallyIn: usual) }
            guard try estimate?.times(quantity).isNegative != true else { throw Refusal(.negativeAmount) }
        }
    }

    /// Obeys the rules again after something else than an edit has changed it.
    package mutating func settle(today: Day) {
        if dueDay == nil && rule != nil { dueDay = today }
        let hasDay = dueDay != nil || daysBeforeTarget != nil
        var placing = DayPlacing(isEvening: isEvening, isSomeday: isSomeday)
        placing.settle(hasDay: hasDay)
        isEvening = placing.isEvening
        isSomeday = placing.isSomeday
        if !hasDay { dueTime = nil }
        if series == nil { habit = nil }
    }

    /// A repeat is left alone, since its past days hang on its schedule.
    private mutating func clearSchedule() {
        guard rule == nil else { return }
        dueDay = nil
        daysBeforeTarget = nil
    }
}

public enum LeadCause: String, Choice, FieldType {
    case delivery, drying, reply
}

public enum Priority: String, Choice, FieldType {
    case unset = "none"
    case low, medium, high

    /// Higher is more urgent.
    public var rank: Int { Self.allCases.firstIndex { $0 == self } ?? 0 }

    /// It is stored as its rank, so that SQL can sort by it.
    package var storedValue: StoredValue { .integer(rank) }

    package init?(storedValue: StoredValue) {
        guard case .integer(let rank) = storedValue, Self.allCases.indices.contains(rank) else { return nil }
        self = Self.allCases[rank]
    }
}
