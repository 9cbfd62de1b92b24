import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore
import HubWording

/// Who did what in a project, by day.
struct ActivityView: Component {
    static let pageSize = 50

    let project: Project
    /// One more than `limit`, if there are more.
    let entries: [Activity]
    let limit: Int
    let members: [Member]
    let account: Account
    let today: Day

    var body: Markup {
        let days = Dictionary(grouping: entries.prefix(limit)) { account.day(at: $0.time) }.sorted { $0.key > $1.key }
        PageHeader(L(.activity), back: (Address.project(project), project.title))
        div(.class("narrow")) {
            for (day, entries) in days {
                SectionHeader(L(day.worded(seenOn: today)))
                ul(.class("card rows")) { for entry in entries { row(entry) } }
            }
            if entries.isEmpty { EmptyState(.list, L(.nothingHere), L(.noActivityHint)) }
            if entries.count > limit {
                ShowMore(Address.project(project, page: .activity), after: limit)
            }
        }
    }

    private func row(_ entry: Activity) -> Markup {
        let address = entry.isGone ? nil : Address.record(entry.key, in: project.id)
        return li(.class("row wraps activity")) {
            Avatar(id: entry.actorID, name: entry.actor, picture: members.first { $0.id == entry.actorID }?.picture)
            (address == nil ? span : a)(.class("row-main"), .href(address)) {
                span(.class("row-title")) { entry.label.map(Text.plain) ?? L(entry.key.kind.phrase) }
                span(.class("meta")) {
                    L(
                        Dotted(
                            entry.verb.phrase, entry.actor ?? Phrase.someone,
                            TimeOfDay(entry.time, in: account.timeZone.zone).text))
                }
                if !entry.cheers.isEmpty {
                    span(.class("meta good")) {
                        L(.cheeredBy(names: entry.cheers.map(\.name.text).joined(separator: ", ")))
                    }
                }
            }
            if let completion = entry.completion, entry.actorID != account.id {
                cheer(completion, isOn: entry.cheers.contains { $0.id == account.id })
            }
        }
    }

    private func cheer(_ completion: Completion.ID, isOn: Bool) -> WriteForm {
        WriteForm(.update, to: "/completions/:id/cheer", attributes: [.record(completion), .autosave, .personal]) {
            label(.class("icon-button toggle")) {
                input(.type("checkbox"), .name("cheered"), .field("cheered"), .checked(isOn), .ariaLabel(L(.cheer)))
                Icon.heart
            }
        }
    }
}

extension Activity.Verb {
    fileprivate var phrase: Phrase {
        switch self {
        case .joined: .didJoin
        case .imported: .didImport
        case .deleted: .didDelete
        case .restored: .didRestore
        case .added: .didAdd
        case .completed: .didComplete
        case .paid: .didPay
        case .commented: .didComment
        case .changed: .didChange
        }
    }
}
