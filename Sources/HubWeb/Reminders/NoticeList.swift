import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore
import HubWording

/// The reminders that are due, and what other members have done that concerns me.
struct NoticeList: Component {
    let notices: [PlacedNotice]
    let today: Day

    var body: Markup {
        ul(
            .class("card rows notice-list narrow"), .ariaLabel(L(.reminders)), Attribute(Mark.list, "notice"),
            Attribute(Mark.scope, "none")
        ) {
            for placed in notices {
                li(.class("row"), .record(placed.notice.id), .tint(placed.notice.project?.color)) {
                    span(.class("badge")) { placed.notice.kind.icon }
                    a(.class("row-main"), .href(placed.address)) {
                        strong { L(placed.notice.headline) }
                        span(.class("meta")) { L(placed.notice.detail(seenOn: today)) }
                    }
                    if placed.notice.kind == .reminder {
                        IconButton(icon: .clock, name: L(.snooze), action: .opensEdit(sheet: "snooze"))
                    }
                    WriteForm(.remove, to: "/notices/:id/delete", attributes: [.quiet]) {
                        button(.class("icon-button soft"), .ariaLabel(L(.dismissNotice(name: placed.notice.headline))))
                        { Icon.close }
                    }
                }
            }
        }
        if notices.contains(where: { $0.notice.kind == .reminder }) {
            MenuSheet(name: "snooze", title: L(.snooze)) {
                WriteForm(.remove, to: "/notices/:id/snooze", attributes: [.class("card rows"), .quiet]) {
                    for minutes in [10, 30, 60, 180, 1_440] {
                        let length: Phrase = minutes < 1_440 ? .length(minutes: minutes) : .dayCount(count: 1)
                        SetButton(title: L(length), icon: .clock, field: "minutes", value: String(minutes))
                    }
                }
            }
        }
    }
}

extension Notice.Kind {
    fileprivate var icon: Icon {
        switch self {
        case .reminder, .intention, .summary, .trial, .quote, .submission: .bell
        case .assigned, .added, .completed, .mentioned, .commented, .replied: .people
        case .cheered: .heart
        case .certificate, .address, .behind: .warning
        }
    }
}

extension PlacedNotice {
    var address: String {
        if notice.kind == .certificate || notice.kind == .address { return Address.phoneSetup }
        if notice.kind == .intention, let day = notice.day { return Address.week(day) }
        return record.flatMap { key in notice.project.map { Address.record(key, in: $0.id) } } ?? Address.today
    }
}

/// A reminder is the account's own, so a viewer may set one too.
struct ReminderMenu: Component {
    /// A todo with a time reminds unasked.
    var isForTodo = false

    var body: Markup {
        Labelled(L(.remindMe)) {
            select(.name("remindMinutesBefore"), .personal) {
                if isForTodo { Option(value: "", title: L(.remindByDefault)) }
                Option(value: isForTodo ? TodoEdit.silence : "", title: L(.remindNever))
                for minutes in [0, 10, 30, 60, 180, 1_440, 2_880, 10_080] {
                    Option(value: String(minutes), title: L(Reminder(minutesBefore: minutes).phrase))
                }
            }
        }
    }
}

extension Reminder {
    var slot: Slot { Slot("remindMinutesBefore", L(phrase), raw: String(minutesBefore), class: "reminder") }

    fileprivate var phrase: Phrase {
        if minutesBefore == 0 { return .remindAtTime }
        if minutesBefore.isMultiple(of: 1_440) { return .daysBefore(count: minutesBefore / 1_440) }
        return minutesBefore.isMultiple(of: 60)
            ? .hoursBefore(count: minutesBefore / 60) : .minutesBefore(count: minutesBefore)
    }
}
