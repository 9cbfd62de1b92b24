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
    /// Until this hour of the night it is still the day before.
    public var dayEndHour = 0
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

    public static let dayEndHours = 0...6

    public mutating func apply(_ edit: SettingsEdit) {
        language = edit.language ?? language
        currency = edit.currency ?? currency
        timeZone = edit.timeZone ?? timeZone
        firstWeekday = edit.firstWeekday ?? firstWeekday
        dayEndHour = edit.dayEndHour ?? dayEndHour
        appearance = edit.appearance ?? appearance
        accent = edit.accent ?? accent
        projectOrder = edit.projectOrder ?? projectOrder
        projectLayout = edit.projectLayout ?? projectLayout
        documentLayout = edit.documentLayout ?? documentLayout
        ideaLayout = edit.ideaLayout ?? ideaLayout
        noteOrder = edit.noteOrder ?? noteOrder
        picture = edit.picture ?? picture
        platforms = edit.platforms?.applied(to: platforms) ?? platforms
        palette = edit.palette ?? palette
        showsPoints = edit.showsPoints ?? showsPoints
        notices.sendsAlarms = edit.sendsAlarms ?? notices.sendsAlarms
        notices.intentionWeekday = edit.intentionWeekday ?? notices.intentionWeekday
        notices.intentionTime = edit.intentionTime ?? notices.intentionTime
        notices.allDayTime = edit.reminderTime ?? notices.allDayTime
        notices.summaryTime = edit.summaryTime ?? notices.summaryTime
        notices.whenAssigned = edit.notifiesAssigned ?? notices.whenAssigned
        notices.whenAdded = edit.notifiesAdded ?? notices.whenAdded
        notices.whenCompleted = edit.notifiesCompleted ?? notices.whenCompleted
    }
}

public enum Language: String, Choice {
    case english = "en"
    case russian = "ru"
    case kazakh = "kk"

    public var decimalMark: Character { self == .english ? "." : "," }
}

/// The colours of pages and cards, in both light and dark.
public enum Palette: String, Choice {
    case sand, paper, mist, meadow, blossom
}

public enum Appearance: String, Choice {
    case system, light, dark
}

public struct SettingsEdit: Edit, Sendable {
    public var language: Language?
    public var currency: Currency?
    public var timeZone: ZoneName?
    public var firstWeekday: Weekday?
    public var dayEndHour: Int?
    public var appearance: Appearance?
    public var accent: Tint?
    public var projectOrder: ProjectOrder?
    public var projectLayout: ProjectLayout?
    public var documentLayout: ProjectLayout?
    public var ideaLayout: IdeaLayout?
    public var noteOrder: NoteOrder?
    public var picture: UploadHash??
    public var platforms: PlatformsEdit?
    public var palette: Palette?
    public var showsPoints: Bool?
    public var sendsAlarms: Bool?
    public var intentionWeekday: Weekday?
    public var intentionTime: TimeOfDay??
    public var reminderTime: TimeOfDay?
    public var summaryTime: TimeOfDay??
    public var notifiesAssigned: Bool?
    public var notifiesAdded: Bool?
    public var notifiesCompleted: Bool?

    public init() {}

    public init(_ fields: Fields) throws {
        language = try fields.value("language")
        currency = try fields.value("currency")
        timeZone = try fields.value("timeZone")
        firstWeekday = try fields.value("firstWeekday")
        dayEndHour = try fields.integer("dayEndHour", in: Account.dayEndHours)
        appearance = try fields.value("appearance")
        accent = try fields.value("accent")
        projectOrder = try fields.value("projectOrder")
        projectLayout = try fields.value("projectLayout")
        documentLayout = try fields.value("documentLayout")
        ideaLayout = try fields.value("ideaLayout")
        noteOrder = try fields.value("noteOrder")
        if try fields.flag("hasPicture") == false { picture = .some(nil) }
        platforms = try PlatformsEdit(fields)
        palette = try fields.value("palette")
        showsPoints = try fields.flag("showPoints")
        sendsAlarms = try fields.flag("sendAlarms")
        intentionWeekday = try fields.value("intentionWeekday")
        intentionTime = try fields.clearable("intentionTime")
        reminderTime = try fields.optional("reminderTime")
        summaryTime = try fields.clearable("summaryTime")
        notifiesAssigned = try fields.flag("notifyAssigned")
        notifiesAdded = try fields.flag("notifyAdded")
        notifiesCompleted = try fields.flag("notifyCompleted")
    }
}
