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
        name = edit.name ?? name
        kind = edit.kind ?? kind
        description = edit.description?.applied(to: description) ?? description
        color = edit.color ?? color
        emoji = edit.emoji ?? emoji
        cover = edit.cover ?? cover
        startDay = edit.startDay ?? startDay
        targetDay = edit.targetDay ?? targetDay
        status = edit.status ?? status
        timeZone = edit.timeZone ?? timeZone
        writingGoal.words = edit.wordGoal ?? writingGoal.words
        writingGoal.deadline = edit.goalDay ?? writingGoal.deadline
        writingGoal.isWeekdaysOnly = edit.isGoalWeekdaysOnly ?? writingGoal.isWeekdaysOnly
        if let home = edit.currency, home != currency { rates = Rates(home: home) }
        for (foreign, rate) in edit.rates?.changes ?? [:] { rates[foreign] = rate }
        if let input = edit.budget { budget = try input?.nonNegativeMoney(in: currency, field: "budget") }
        if edit.startDay != nil || edit.targetDay != nil, let startDay, let targetDay, targetDay < startDay {
            throw Refusal(.targetBeforeStart, field: edit.targetDay == nil ? "startDay" : "targetDay")
        }
    }
}

/// A kind only chooses defaults, and which sections show first.
public enum ProjectKind: String, Choice {
    case plan, list, habit, content, blank, novel, poetry, script, shortStory

    public var isWriting: Bool { [.blank, .novel, .poetry, .script, .shortStory].contains(self) }
}

public enum ProjectStatus: String, Choice {
    case active, completed, archived
}

public enum ProjectOrder: String, Choice {
    case name, created, modified, manual
}

public enum ProjectLayout: String, Choice {
    case grid, list
}

public struct ProjectEdit: Edit, Sendable {
    public var name: Title?
    public var kind: ProjectKind?
    public var description: TextEdit?
    public var color: Tint?
    public var emoji: Emoji??
    public var cover: UploadHash??
    public var startDay: Day??
    public var targetDay: Day??
    public var status: ProjectStatus?
    public var currency: Currency?
    /// One unit of the old home currency in the new, for a project that has amounts already.
    public var conversionRate: Rate?
    public var rates: RatesEdit?
    public var timeZone: ZoneName??
    public var budget: AmountInput??
    public var wordGoal: Int??
    public var goalDay: Day??
    public var isGoalWeekdaysOnly: Bool?
    public var isPinned: Bool?
    public var isHiddenFromCalendar: Bool?
    public var placement: Placement<Project>?

    public init() {}

    public init(_ fields: Fields) throws {
        name = try fields.value("name")
        kind = try fields.value("kind")
        description = try fields.text("description")
        color = try fields.optional("color")
        emoji = try fields.clearable("emoji")
        if try fields.flag("hasCover") == false { cover = .some(nil) }
        startDay = try fields.clearable("startDay")
        targetDay = try fields.clearable("targetDay")
        status = try fields.value("status")
        currency = try fields.value("currency")
        conversionRate = try fields.optional("conversionRate")
        rates = try RatesEdit(fields)
        timeZone = try fields.clearable("timeZone")
        budget = try fields.amount("budget")
        wordGoal = try fields.clearableInteger("wordGoal", in: WritingGoal.wordCounts)
        goalDay = try fields.clearable("goalDay")
        isGoalWeekdaysOnly = try fields.flag("goalWeekdaysOnly")
        isPinned = try fields.flag("pinned")
        isHiddenFromCalendar = try fields.flag("hiddenFromCalendar")
        placement = try fields.value("before")
    }
}
