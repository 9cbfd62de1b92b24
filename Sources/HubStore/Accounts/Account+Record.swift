import HubCore
import HubSQL

extension Language: SQLConvertible {}
extension Appearance: SQLConvertible {}
extension Palette: SQLConvertible {}
extension ProjectOrder: SQLConvertible {}
extension ProjectLayout: SQLConvertible {}
extension IdeaLayout: SQLConvertible {}
extension NoteOrder: SQLConvertible {}

extension Account: Record {
    public static let recordKind = RecordKind.account

    public init(row: Row) throws {
        try self.init(name: row["name"])
        id = try row["id"]
        inboxID = try row["inbox_id"]
        language = try row["language"]
        currency = try row["currency"]
        timeZone = try row["time_zone"]
        firstWeekday = try row["first_weekday"]
        dayEndHour = try row["day_end_hour"]
        appearance = try row["appearance"]
        accent = try row["accent"]
        projectOrder = try row["project_order"]
        projectLayout = try row["project_layout"]
        documentLayout = try row["document_layout"]
        ideaLayout = try row["idea_layout"]
        noteOrder = try row["note_order"]
        picture = try row["picture"]
        platforms = try (row["platforms"] as String).split(separator: ",").map { Platform(stored: String($0)) }
        palette = try row["palette"]
        hasPassword = try row["password_hash"] as String? != ""
        notices.sendsAlarms = try row["sends_alarms"]
        showsPoints = try row["shows_points"]
        notices.intentionWeekday = try row["intention_weekday"]
        notices.intentionTime = try row["intention_time"]
        notices.allDayTime = try row["reminder_time"]
        notices.summaryTime = try row["summary_time"]
        notices.whenAssigned = try row["notifies_assigned"]
        notices.whenAdded = try row["notifies_added"]
        notices.whenCompleted = try row["notifies_completed"]
    }

    public var columns: Columns {
        [
            "name": name, "name_key": name.key, "inbox_id": inboxID, "language": language, "currency": currency,
            "time_zone": timeZone, "first_weekday": firstWeekday, "day_end_hour": dayEndHour, "appearance": appearance,
            "accent": accent,
            "project_order": projectOrder, "project_layout": projectLayout, "document_layout": documentLayout,
            "idea_layout": ideaLayout, "note_order": noteOrder, "picture": picture,
            "platforms": platforms.map(\.text).joined(separator: ","), "palette": palette,
            "sends_alarms": notices.sendsAlarms, "shows_points": showsPoints,
            "intention_weekday": notices.intentionWeekday, "intention_time": notices.intentionTime,
            "reminder_time": notices.allDayTime,
            "summary_time": notices.summaryTime,
            "notifies_assigned": notices.whenAssigned, "notifies_added": notices.whenAdded,
            "notifies_completed": notices.whenCompleted,
        ]
    }
}

extension Connection {
    func account(_ id: Account.ID) throws -> Account {
        try first("SELECT * FROM accounts WHERE id = \(id)").orMissing()
    }
}
