import Foundation

public struct Account: Identifiable, Hashable, Sendable {
    public var id = Identifier<Account>()
    public var name: Title
    public var inboxID = Identifier<Project>()
    public var language = Language.english
    /// The currency that new projects start with.
    public var currency = Currency.usDollar
    public var timeZone = ZoneName.utc
    public var firstWeekday = Weekday.monday
    /// How quick add reads `3/4`.
    public var dateOrder = DateOrder.dayFirst
    /// Until this hour of the night it is still the day before.
    public var dayEndHour = 0
    /// For all its projects together.
    public var hoursPerWeek: WeeklyHours?
    public var appearance = Appearance.system
    public var accent = Tint.coral
    public var projectOrder = ProjectOrder.name
    public var projectLayout = ProjectLayout.grid
    public var documentLayout = ProjectLayout.list
    public var ideaLayout = IdeaLayout.grid
    public var noteOrder = NoteOrder.modified
    public var picture: UploadHash?
    public var notices = NoticeSettings()
    public var platforms: [Platform] = []
    public var palette = Palette.sand
    public var showsPoints = true
    /// False for one that signs in only through a provider. The store keeps this.
    public var hasPassword = true

    public init(name: Title) { self.name = name }

    public func day(at instant: Date) -> Day { Day(instant, in: timeZone.zone, beginningAt: dayEndHour) }

    public func start(of day: Day) -> Date { day.instant(at: TimeOfDay(hour: dayEndHour), in: timeZone.zone) }

    /// The minutes since the midnight with which its day began, so more than a day's for one who stays up late.
    package func minuteOfDay(at instant: Date) -> Int {
        let minute = TimeOfDay(instant, in: timeZone.zone).minutes
        return minute < dayEndHour * 60 ? minute + 1_440 : minute
    }

    public static let dayEndHours = 0...6

    public mutating func apply(_ edit: SettingsEdit) {
        edit.changes.apply(to: &self)
        platforms = edit.platforms?.applied(to: platforms) ?? platforms
    }
}

public enum Language: String, Choice, FieldType {
    case english = "en"
    case russian = "ru"
    case kazakh = "kk"

    public var decimalMark: Character { self == .english ? "." : "," }
}

public enum DateOrder: String, Choice, FieldType {
    case dayFirst = "dmy"
    case monthFirst = "mdy"
}

/// The colours of pages and cards, in both light and dark.
public enum Palette: String, Choice, FieldType {
    case sand, paper, mist, meadow, blossom
}

public enum Appearance: String, Choice, FieldType {
    case system, light, dark
}

public struct SettingsEdit: Edit, Sendable {
    package var changes = FieldChanges<Account>()
    public var platforms: PlatformsEdit?

    public init() {}

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        platforms = try PlatformsEdit(fields)
    }
}
