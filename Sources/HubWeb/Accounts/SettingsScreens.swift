import Foundation
import HubBrowser
import HubCore
import HubHTML
import HubServices
import HubStore
import HubWording

extension Screen {
    static func more(_ account: Account) -> Screen {
        Screen(title: L(.more), tab: .more) {
            PageHeader(L(.more), eyebrow: L(.signedInAs(name: account.name)))
            div(.class("narrow stack")) {
                ul(.class("card rows")) {
                    LinkRow(icon: .ring, title: L(.habits), address: Address.habits)
                    LinkRow(icon: .play, title: L(.content), address: Address.content)
                    LinkRow(icon: .flag, title: L(.weeklyReview), address: Address.review)
                    LinkRow(icon: .chart, title: L(.insights), address: Address.insights)
                    LinkRow(icon: .note, title: L(.journal), address: Address.journal)
                    LinkRow(icon: .target, title: L(.focus), address: Address.focus)
                    LinkRow(icon: .copy, title: L(.templates), address: Address.templates)
                }
                ul(.class("card rows")) {
                    LinkRow(icon: .inbox, title: L(.inbox), address: "\(Address.projects)/\(account.inboxID.text)")
                    LinkRow(icon: .list, title: L(.allTodos), address: Address.allTodos)
                    LinkRow(icon: .archive, title: L(.someday), address: Address.someday)
                    LinkRow(icon: .check, title: L(.logbook), address: Address.logbook)
                    LinkRow(icon: .tag, title: L(.tags), address: Address.tags)
                    LinkRow(icon: .people, title: L(.assignedToMe), address: Address.assigned)
                    LinkRow(icon: .bulb, title: L(.allIdeas), address: Address.ideas)
                    // It is loaded afresh, so that it has its own name on a home screen.
                    LinkRow(icon: .edit, title: L(.quickNote), address: Address.quickNote, reloads: true)
                    LinkRow(icon: .link, title: L(.captureTitle), address: Address.capture)
                    LinkRow(icon: .trash, title: L(.trash), address: Address.trash)
                }
                ul(.class("card rows")) {
                    LinkRow(icon: .settings, title: L(.settings), address: Address.settings)
                    LinkRow(icon: .plus, title: L(.joinProject), address: Address.join)
                    LinkRow(icon: .info, title: L(.help), address: Address.help)
                    LinkRow(icon: .spark, title: L(.welcomeTour), address: Address.welcome(step: 1))
                }
                form(
                    .class("card"), Attribute("method", "post"), Attribute("action", Address.signOut),
                    .behaviour("sign-out")
                ) {
                    DangerButton(title: L(.signOut), icon: .leave)
                }
            }
        }
    }

    /// Only the server's owner is given `backups`.
    static func settings(_ account: Account, picture: Picture?, backups: DailyBackups?) -> Screen {
        let status = backups?.status
        return Screen(title: L(.settings), tab: .more, hasAddButton: false) {
            PageHeader(L(.settings), back: (Address.more, L(.more)))
            if let warning = status?.warning { Callout(text: L(warning)) }
            div(.class("columns"), .record(account.id)) {
                section {
                    Profile(account: account, picture: picture)
                    ul(.class("card rows")) {
                        LinkRow(icon: .spark, title: L(.phoneSetup), address: Address.phoneSetup)
                        LinkRow(icon: .play, title: L(.myPlatforms), address: Address.platforms)
                        LinkRow(icon: .device, title: L(.thisDevice), address: Address.device)
                        LinkRow(icon: .bell, title: L(.notifications), address: Address.notifications)
                        LinkRow(icon: .link, title: L(.capture), address: Address.captureGuide)
                        LinkRow(icon: .calendar, title: L(.otherApps), address: Address.otherApps)
                        LinkRow(icon: .swap, title: L(.importAndExport), address: Address.imports)
                    }
                    SectionHeader(L(.languageAndRegion))
                    RegionSettings(account: account)
                }
                section {
                    SectionHeader(L(.appearance))
                    SettingsForm {
                        Segments(name: "appearance", title: L(.theme), selected: account.appearance)
                        ChoiceMenu(name: "palette", title: L(.palette), selected: account.palette)
                        TintPicker(name: "accent", title: L(.accentColor), selected: account.accent)
                    }
                    SectionHeader(L(.account))
                    ul(.class("card rows")) {
                        LinkRow(icon: .lock, title: L(.changePassword), address: Address.password)
                        LinkRow(icon: .people, title: L(.signInMethods), address: Address.signInMethods)
                        LinkRow(icon: .restore, title: L(.recoveryCode), address: Address.recoveryCode)
                        LinkRow(icon: .device, title: L(.devices), address: Address.devices)
                        LinkRow(icon: .key, title: L(.apiTokens), address: Address.tokens)
                        if backups != nil { LinkRow(icon: .cloud, title: L(.server), address: Address.server) }
                        LinkRow(icon: .info, title: L(.privacy), address: Address.privacy)
                        LinkRow(icon: .trash, title: L(.deleteAccount), address: Address.deleteAccount)
                    }
                    if let backups, let status { BackupStatus(backups: backups, status: status, account: account) }
                }
            }
        }
    }

    static var privacy: Screen {
        let parts: [(Phrase, Phrase)] = [
            (.privacyStoredTitle, .privacyStored), (.privacySharedTitle, .privacyShared),
            (.privacyLeavesTitle, .privacyLeaves), (.outsideServices, .privacyServices),
            (.privacyDeviceTitle, .privacyDevice), (.privacyErasedTitle, .privacyErased),
        ]
        return accountPage(L(.privacy)) {
            for (title, text) in parts {
                section(.class("card padded stack")) {
                    h2 { L(title) }
                    p { L(text) }
                }
            }
        }
    }
}

private struct Profile: Component {
    let account: Account
    let picture: Picture?

    var body: Markup {
        div(.class("card padded stack profile")) {
            div(.class("row")) {
                Avatar(id: account.id, name: account.name, picture: picture)
                h2(.class("row-main")) { account.name.text }
            }
            WriteForm(.update, to: Address.settings, attributes: [.flag(.sends)]) {
                FileField(name: "picture", title: L(.profilePicture), accepts: FileField.pictures)
            }
            if picture != nil {
                WriteForm(.update, to: Address.settings) {
                    button(.class("text-button danger"), .name("hasPicture"), .value("false")) { L(.removePicture) }
                }
            }
        }
    }
}

/// Settings are saved as they are changed. The form must be inside an element that is the account's record.
struct SettingsForm: Component {
    @MarkupBuilder let fields: () -> Markup

    var body: Markup {
        WriteForm(
            .update, to: Address.settings, attributes: [.class("card fields padded"), .autosave], content: fields)
    }
}

struct RegionSettings: Component {
    let account: Account
    var asksForHours = true

    var body: Markup {
        SettingsForm {
            ChoiceMenu(name: "language", title: L(.language), selected: account.language)
            Labelled(L(.currency), hint: L(.currencyHint)) {
                select(.name("currency"), .field("currency")) {
                    for currency in Currency.all {
                        Option(value: currency.code, title: L(currency), isSelected: currency == account.currency)
                    }
                }
            }
            Labelled(L(.timeZone)) {
                select(.name("timeZone"), .field("timeZone")) {
                    for zone in Option.zones(selected: account.timeZone, in: account.language) { zone }
                }
            }
            button(.type("button"), .class("button quiet"), .behaviour("offer-zone"), .hidden()) {
                L(.useDeviceZone(zone: "{zone}"))
            }
            if asksForHours {
                Labelled(L(.myHoursPerWeek), hint: L(.myHoursHint)) {
                    input(
                        .name("hoursPerWeek"), .field("hoursPerWeek"), Attribute("inputmode", "decimal"),
                        Attribute("value", account.hoursPerWeek.map { L($0.portion.exact) }))
                }
            }
            ChoiceMenu(name: "firstWeekday", title: L(.firstWeekday), selected: account.firstWeekday)
            ChoiceMenu(name: "dateOrder", title: L(.typedDates), selected: account.dateOrder)
            Labelled(L(.dayEndsAt), hint: L(.dayEndsHint)) {
                select(.name("dayEndHour"), .field("dayEndHour")) {
                    for hour in Account.dayEndHours {
                        Option(
                            value: String(hour), title: .plain("0\(hour):00"), isSelected: hour == account.dayEndHour)
                    }
                }
            }
        }
    }

}

extension Option {
    static func zones(selected: ZoneName?, in language: Language) -> [Option] {
        let zones = Set(TimeZone.knownTimeZoneIdentifiers.compactMap { try? ZoneName($0) } + [.utc, selected ?? .utc])
        return zones.map { (zone: $0, name: $0.text(in: language)) }.sorted {
            ($0.name, $0.zone.text) < ($1.name, $1.zone.text)
        }.map {
            Option(value: $0.zone.text, title: .plain($0.name), isSelected: $0.zone == selected)
        }
    }
}

extension Language: Named {
    var title: Text { .plain(ownName) }
}

extension Weekday: Named {
    var title: Text { L(self) }
}

extension Palette: Named {
    var title: Text {
        switch self {
        case .sand: L(.paletteSand)
        case .paper: L(.palettePaper)
        case .mist: L(.paletteMist)
        case .meadow: L(.paletteMeadow)
        case .blossom: L(.paletteBlossom)
        }
    }
}

extension Appearance: Named {
    var title: Text {
        switch self {
        case .system: L(.themeSystem)
        case .light: L(.themeLight)
        case .dark: L(.themeDark)
        }
    }
}

extension DateOrder: Named {
    var title: Text { self == .dayFirst ? L(.thirdOfApril) : L(.fourthOfMarch) }
}
