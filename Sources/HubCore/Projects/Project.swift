public struct Project: Identifiable, Hashable, Sendable {
    public var id: Identifier<Project>
    public var ownerID: Account.ID
    public var name: Title
    public var rates: Rates
    public var isInbox = false
    public var kind = ProjectKind.plan
    public var description = ""
    public var color = Tint.slate
    public var emoji: Emoji?
    public var cover: UploadHash?
    public var startDay: Day?
    public var targetDay: Day?
    /// The work is to be finished so many days before the target.
    public var bufferDays = 0
    public var hoursPerWeek: WeeklyHours?
    /// The zone of its times, if not its owner's.
    public var timeZone: ZoneName?
    public var status = ProjectStatus.active
    public var budget: Money?
    public var writingGoal = WritingGoal()
    public var stamps = Stamps()

    public init(id: ID, ownerID: Account.ID, name: Title, currency: Currency) {
        self.id = id
        self.ownerID = ownerID
        self.name = name
        rates = Rates(home: currency)
    }

    /// The home currency, in which all its figures are given.
    public var currency: Currency { rates.home }

    public mutating func apply(_ edit: ProjectEdit) throws {
        guard !isInbox || (edit.name == nil && edit.status == nil) else { throw Refusal(.inboxIsFixed) }
        edit.changes.apply(to: &self)
        if let home = edit.currency, home != currency { rates = Rates(home: home) }
        for (foreign, rate) in edit.rates?.changes ?? [:] { rates[foreign] = rate }
        if let input = edit.budget { budget = try input?.nonNegativeMoney(in: currency, field: "budget") }
        if edit.startDay != nil || edit.targetDay != nil, let startDay, let targetDay, targetDay < startDay {
            throw Refusal(.targetBeforeStart, field: edit.targetDay == nil ? "startDay" : "targetDay")
        }
    }
}

/// A kind only chooses defaults, and which sections show first.
public enum ProjectKind: String, Choice, FieldType {
    case plan, list, habit, content, blank, novel, poetry, script, shortStory

    public var isWriting: Bool { [.blank, .novel, .poetry, .script, .shortStory].contains(self) }
}

public enum ProjectStatus: String, Choice, FieldType {
    case active, completed, archived
}

public enum ProjectOrder: String, Choice, FieldType {
    case name, created, modified, manual
}

public enum ProjectLayout: String, Choice, FieldType {
    case grid, list
}

public struct ProjectEdit: Edit, Sendable {
    package var changes = FieldChanges<Project>()
    /// One unit of the old home currency in the new, for a project that has amounts already.
    public var conversionRate: Rate?
    public var rates: RatesEdit?
    public var placement: Placement<Project>?

    public init() {}

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        conversionRate = try fields.optional("conversionRate")
        rates = try RatesEdit(fields)
        placement = try fields.value("before")
    }
}
