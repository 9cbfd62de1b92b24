import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addReminders() {
        direct("GET", Address.notifications) { _, visit in
            _ = try visit.signedIn()
            let key = try visit.hub.push.publicKey
            return try visit.page { .notifications($0.account, pushKey: key) }
        }
        direct("POST", Address.pushSubscription) { call, visit in
            let subscription = try PushSubscription(
                accountID: visit.signedIn().id, endpoint: call.fields.required("endpoint"),
                publicKey: call.typed("p256dh"),
                secret: call.typed("auth"), origin: visit.origin)
            try visit.hub.push.subscribe(subscription, session: visit.sessionSecret)
            return Response(status: 204)
        }
        write("/notices") { _, workspace in try workspace.notices.sendTrialNotice() }
        write("/notices/:notice/delete") { call, workspace in try workspace.notices.dismiss(call.id("notice")) }
        write("/notices/:notice/snooze") { call, workspace in
            let minutes = try call.fields.integer("minutes", in: Notice.snoozes) ?? 10
            try workspace.notices.snooze(call.id("notice"), forMinutes: minutes)
        }
        // Where a tap on a notification leads. One that no longer holds leads to Today.
        direct("GET", Address.notice) { call, visit in
            let found = try visit.hub.store.read(as: visit.signedIn()) {
                try $0.notices.find(call.fields.required("id"))
            }
            return .redirect(to: found?.address ?? Address.today)
        }
    }
}

extension Screen {
    fileprivate static func notifications(_ account: Account, pushKey: String) -> Screen {
        accountPage(L(.notifications)) {
            PushCard(key: pushKey)
            div(.class("stack"), .record(account.id)) {
                SettingsForm {
                    CheckField(name: "remindAtTimes", title: L(.remindAtTimes), isOn: account.notices.remindsAtTimes)
                    TimeMenu(name: "reminderTime", title: L(.reminderTime), selected: account.notices.allDayTime)
                    TimeMenu(
                        name: "summaryTime", title: L(.summaryTime), selected: account.notices.summaryTime,
                        none: L(.noSummary))
                }
                SectionHeader(L(.inSharedProjects))
                SettingsForm {
                    CheckField(name: "notifyAssigned", title: L(.whenAssigned), isOn: account.notices.whenAssigned)
                    CheckField(name: "notifyAdded", title: L(.whenAdded), isOn: account.notices.whenAdded)
                    CheckField(name: "notifyCompleted", title: L(.whenCompleted), isOn: account.notices.whenCompleted)
                }
            }
        }
    }
}

/// A menu of half hours: an iPhone's time field cannot always be emptied, and saves at each turn of its wheel.
struct TimeMenu: Component {
    let name: StaticString
    let title: Text
    let selected: TimeOfDay?
    var none: Text?

    var body: Markup {
        let times = Set(
            (0..<48).map { "\(($0 / 2).padded(to: 2)):\($0 % 2 * 3)0" } + [selected?.text].compactMap { $0 })
        Labelled(title) {
            select(.name(name), .field(name)) {
                if let none { Option(value: "", title: none) }
                for time in times.sorted() {
                    Option(value: time, title: .plain(time), isSelected: time == selected?.text)
                }
            }
        }
    }
}
