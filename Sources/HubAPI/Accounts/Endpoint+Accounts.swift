import HubCore
import HubFront
import HubStore

extension Language: JSONValue {}
extension Weekday: JSONValue {}
extension Appearance: JSONValue {}
extension Palette: JSONValue {}
extension ProjectOrder: JSONValue {}
extension ProjectLayout: JSONValue {}
extension IdeaLayout: JSONValue {}
extension NoteOrder: JSONValue {}

private let account = Representation<Account>(
    "Account",
    [
        Property("id", .readOnly) { $0.id }, Property("name", .readOnly) { $0.name },
        Property("inboxID", .readOnly) { $0.inboxID }, Property("language") { $0.language },
        Property("currency") { $0.currency }, Property("timeZone") { $0.timeZone },
        Property("firstWeekday") { $0.firstWeekday },
        Property("dayEndHour") { $0.dayEndHour }.noting("Until this hour, from 0 to 6, it is still the day before."),
        Property("appearance") { $0.appearance },
        Property("accent") { $0.accent }, Property("projectOrder") { $0.projectOrder },
        Property("projectLayout") { $0.projectLayout }, Property("documentLayout") { $0.documentLayout },
        Property("ideaLayout") { $0.ideaLayout },
        Property("noteOrder") { $0.noteOrder },
        Property("palette") { $0.palette }, Property("showPoints") { $0.showsPoints },
        Property("platforms") { $0.platforms },
        Property("intentionWeekday") { $0.notices.intentionWeekday },
        Property("intentionTime") { $0.notices.intentionTime },
        Property("sendAlarms") { $0.notices.sendsAlarms }.noting("Whether reminders go to CalDAV clients as alarms."),
        Property("reminderTime") { $0.notices.allDayTime }.noting("When to remind of what has a day but no time."),
        Property("summaryTime") { $0.notices.summaryTime }.noting("Null for no morning summary."),
        Property("notifyAssigned") { $0.notices.whenAssigned }, Property("notifyAdded") { $0.notices.whenAdded },
        Property("notifyCompleted") { $0.notices.whenCompleted },
    ])

extension Endpoint {
    static let accounts = [
        Endpoint("GET", "/account", "Read the token's account and its settings", output: account.schema) {
            account.json($1.account)
        },
        Endpoint(
            "PATCH", "/account", "Change the settings that are sent", input: account.input(isNew: false),
            output: account.schema
        ) {
            account.json(try $1.updateSettings($0.edit()))
        },
    ]
}
