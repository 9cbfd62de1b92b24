extension Account: Described {
    public static let recordDescription = RecordDescription<Account>(
        "accounts", id: \.id, blank: Account(name: .untitled)
    ) {
        Field("name", \.name).readOnly()
        Field.derived("name_key") { $0.name.key }
        Field("inboxID", \.inboxID).readOnly()
        Field("language", \.language)
        Field("currency", \.currency)
        Field("timeZone", \.timeZone)
        Field("firstWeekday", \.firstWeekday)
        Field("dateOrder", \.dateOrder)
        Field("dayEndHour", \.dayEndHour, in: dayEndHours).noting("Until this hour it is still the day before.")
        Field("hoursPerWeek", \.hoursPerWeek).noting("For all its projects together.")
        Field("appearance", \.appearance)
        Field("accent", \.accent)
        Field("palette", \.palette)
        Field("projectOrder", \.projectOrder)
        Field("projectLayout", \.projectLayout)
        Field("documentLayout", \.documentLayout)
        Field("ideaLayout", \.ideaLayout)
        Field("noteOrder", \.noteOrder)
        Field.picture("hasPicture", \.picture, column: "picture")
        Field.stored(
            in: Column(
                "platforms", mendingText: { $0.split(separator: ",").map { Platform(nearest: String($0)) }.stored })
        ) { account, row in
            account.platforms = try (row["platforms"] as String).split(separator: ",").map {
                Platform(stored: String($0))
            }
        } store: { account in
            [.text(account.platforms.stored)]
        }
        Field("showPoints", \.showsPoints, column: "shows_points")
        Field("sendAlarms", \.notices.sendsAlarms, column: "sends_alarms").noting(
            "Whether reminders go to CalDAV clients as alarms.")
        Field("intentionWeekday", \.notices.intentionWeekday)
        Field("intentionTime", \.notices.intentionTime)
        Field("reminderTime", \.notices.allDayTime).ignoringBlank().noting(
            "When to remind of what has a day but no time.")
        Field("remindAtTimes", \.notices.remindsAtTimes, column: "reminds_at_times").noting(
            "Whether a todo with a time reminds unasked, once a device gets notifications.")
        Field("summaryTime", \.notices.summaryTime).noting("Null for no morning summary.")
        Field("notifyAssigned", \.notices.whenAssigned, column: "notifies_assigned")
        Field("notifyAdded", \.notices.whenAdded, column: "notifies_added")
        Field("notifyCompleted", \.notices.whenCompleted, column: "notifies_completed")
    }
}

extension [Platform] {
    fileprivate var stored: String { map(\.text).joined(separator: ",") }
}
