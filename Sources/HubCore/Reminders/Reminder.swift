import Foundation
import HubRules

/// One account's wish to be told of a todo or a payment.
public struct Reminder: Hashable, Sendable {
    /// Up to four weeks.
    public static let leads = 0...40_320

    package static let fieldName = "remindMinutesBefore"

    public let minutesBefore: Int

    public init(minutesBefore: Int) { self.minutesBefore = minutesBefore }

    /// Whole days go by the calendar, so "a day before" is at the same time also when the clocks change.
    public func instant(for day: Day, at time: TimeOfDay, in zone: TimeZone) -> Date {
        let (days, minutes) = minutesBefore.quotientAndRemainder(dividingBy: 1_440)
        return (day + -days).instant(at: time, in: zone) - Double(minutes * 60)
    }
}

/// What an account wants to be told of, beside its reminders.
public struct NoticeSettings: Hashable, Sendable {
    /// When to remind of what has a day but no time.
    public var allDayTime = TimeOfDay.morning
    /// Whether a todo with a time reminds at that time unasked, once a device gets notifications.
    public var remindsAtTimes = true
    /// Nil for no morning summary.
    public var summaryTime: TimeOfDay?
    /// When to ask an account that has platforms for the week's intention. With no time, it is never asked.
    public var intentionWeekday = Weekday.sunday
    public var intentionTime: TimeOfDay? = TimeOfDay(hour: 18)
    /// Whether CalDAV clients get reminders as alarms, and theirs become reminders.
    public var sendsAlarms = true
    public var whenAssigned = true
    public var whenAdded = false
    public var whenCompleted = false

    public init() {}
}

/// Something that an account has been told.
public struct Notice: Identifiable, Sendable {
    public enum Kind: String, Choice {
        case reminder, summary, intention, assigned, added, completed, cheered
        /// Sent on request, to see whether pushes arrive.
        case trial
        /// For the server's owner: its certificate ends on `day`, and has not been renewed.
        case certificate
        /// For the server's owner: phones look for it at an address that it no longer has.
        case address
        /// A project has fallen behind.
        case behind
        /// A comment names the account, or follows one of its own.
        case mentioned, commented
        /// A quote expires on `day`.
        case quote
        /// A guest has answered through a link.
        case replied
        /// A submission has had no answer by `day`.
        case submission
    }

    /// For how many minutes a reminder can be put off.
    public static let snoozes = 1...10_080

    public let id: Identifier<Notice>
    public let kind: Kind
    /// The todo or the payment that it is about.
    public var title: Title?
    public var project: Project?
    public var day: Day?
    public var time: TimeOfDay?
    public var amount: Money?
    /// Who did it.
    public var actor: Title?
    /// For a summary: how much is open on its day.
    public var count = 0
    /// Why its project is behind.
    package var reason: Outlook.Reason?

    public init(id: ID, kind: Kind) {
        self.id = id
        self.kind = kind
    }
}
