import HubRules

/// What one typed line asks for: `Order fabric next friday 3pm !high #Wedding ~€120`.
///
/// Marks (`!`, `#`, `~`, `@`) count anywhere. Words of time count only at the start of the line and at its end, so that
/// "Paint the 3rd panel" stays whole.
public struct QuickAdd: Sendable {
    /// What can be understood, and so can be dismissed.
    public enum Part: String, Choice {
        case link, day, time, repeating, priority, project, estimate, length, tags
        /// The two readings of a bare hour. Dismissing one settles it.
        case beforeNoon, afterNoon
    }

    private let line: QuickLine
    /// With a link, it is an idea and not a todo.
    public let link: WebLink?
    public let project: Project?

    /// `home` is where it goes unless it names one of `projects`. The words of parts in `ignored` stay in the title.
    public init(
        _ text: String, home: Project, projects: [Project], account: Account, today: Day,
        ignoring ignored: Set<Part> = []
    ) {
        self.init(
            text, home: home, projects: projects, account: account, today: today, now: nil, tags: [], ignoring: ignored)
    }

    /// `now` is the account's `minuteOfDay`, from which "in an hour" counts. `tags` are those that exist.
    package init(
        _ text: String, home: Project, projects: [Project], account: Account, today: Day, now: Int?, tags: [Title],
        ignoring ignored: Set<Part>
    ) {
        let destination = { (project: Project) -> QuickLine.Destination in
            (project.name.text, project.currency.unit, project.mayKeepOtherTime(than: account))
        }
        var setting = QuickLine.Setting(
            today: today.civil, firstWeekday: account.firstWeekday.index, decimalMark: account.language.decimalMark,
            home: destination(home), projects: projects.map(destination))
        setting.isMonthFirst = account.dateOrder == .monthFirst
        setting.now = now
        setting.tags = tags.map(\.text)
        let parts = Set(ignored.compactMap { QuickLine.Part(rawValue: $0.rawValue) })
        let whole = QuickLine(text, in: setting, ignoring: parts)
        link = try? whole.link.map { try WebLink($0.address) }
        line = whole.link != nil && link == nil ? QuickLine(text, in: setting, ignoring: parts.union([.link])) : whole
        project = line.project.map { projects[$0] }
    }

    /// What is left for the title.
    public var title: String { line.title }
    public var day: Day? { line.timing.day.map(Day.init(civil:)) }
    /// The day was not named, and follows from a time or a repeat.
    public var isDayImplied: Bool { line.timing.isDayImplied }
    public var time: TimeOfDay? { try? line.timing.time.map { try TimeOfDay($0) } }
    public var recurrence: Recurrence? { line.timing.recurrence.map { Recurrence($0) } }
    public var repeatsAfterDone: Bool { line.timing.isAfterDone }
    public var tags: [Title] { line.tags.compactMap { Title(shortening: $0) } }
    public var weeklyQuota: Int? { line.timing.weeklyQuota }
    public var isEvening: Bool { line.timing.isEvening }
    public var isSomeday: Bool { line.timing.isSomeday }
    public var minutes: Int? { line.timing.length }
    public var priority: Priority? { line.priority.flatMap { Priority(rawValue: $0.rawValue) } }
    public var estimate: Money? { line.estimate.map(Money.init) }

    /// Lays what was understood over what the rest of the form says.
    public func apply(to edit: inout TodoEdit) throws {
        edit.title = try Refusal.naming("title") { try Title(title) }
        if let day, edit.dueDay == nil || !line.timing.isDayOpen { edit.dueDay = day }
        if let time { edit.dueTime = time }
        if isEvening { edit.changes[\.isEvening] = true }
        if isSomeday {
            edit.changes[\.isSomeday] = true
            edit.dueDay = nil
        }
        if let minutes { edit.changes[\.minutes] = minutes }
        if let recurrence {
            edit.rule = RepeatRule(recurrence)
            edit.repeatForm = nil
            edit.changes[\.repeatsAfterDone] = repeatsAfterDone
        }
        if let weeklyQuota {
            edit.weeklyQuota = weeklyQuota
            edit.isHabit = true
        }
        edit.addedTags += tags
        if let priority { edit.priority = priority }
        if let project {
            edit.projectID = project.id
            edit.checklistID = nil
        }
        if let estimate { edit.estimate = AmountInput(estimate.text, currency: estimate.currency) }
    }
}

extension Project {
    /// Its times are in its own zone, else in its owner's.
    package func mayKeepOtherTime(than account: Account) -> Bool {
        timeZone.map { $0 != account.timeZone } ?? (ownerID != account.id)
    }
}
