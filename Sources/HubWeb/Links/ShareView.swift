import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubRules
import HubStore
import HubWording

/// The parts of a project that can go to people with no account. Any member gets PDFs, and the owner also links.
struct ShareView: Component {
    private typealias Offer = (excerpt: Excerpt, title: Text)

    private static let mostDays = 14

    private let project: Project
    /// Nil where people outside cannot reach the server.
    private let publicOrigin: String?
    private let isOwner: Bool
    private let links: [ShareLink]
    private let parts: [Offer]
    private let runSheets: [Offer]
    private let households: [Offer]
    private let account: Account
    private let today: Day

    init(_ project: Project, publicOrigin: String?, _ workspace: Workspace) throws {
        let today = workspace.today
        let guests = try workspace.guests.list(in: project.id)
        var parts: [Offer] = try workspace.todos.lists(in: project.id).map {
            (Excerpt(.checklist, $0.id.text), $0.shownTitle)
        }
        if try workspace.projects.count(.idea, in: project.id, upTo: 1) > 0 {
            parts.append((Excerpt(.moodboard), L(.moodboard)))
        }
        if !guests.guests.isEmpty { parts.append((Excerpt(.guests), L(.guestList))) }
        self.parts = parts
        self.project = project
        self.publicOrigin = publicOrigin
        self.today = today
        account = workspace.account
        isOwner = project.ownerID == account.id
        links = isOwner ? try workspace.links.all(in: project.id) : []
        runSheets = try workspace.links.runSheetDays(of: project, limit: Self.mostDays).map {
            (Excerpt(.runSheet, $0.text), L(WrittenDay($0, .withWeekday, seenOn: today)))
        }
        households = guests.groups(by: .households).flatMap { group -> [Offer] in
            group.name.map { [(Excerpt(.reply, $0), .plain($0))] }
                ?? group.guests.map { (Excerpt(.reply, $0.id), .plain($0.name)) }
        }
    }

    private var makesLinks: Bool { isOwner && publicOrigin != nil }

    var body: Markup {
        let offered = Set((parts + runSheets + households).map(\.excerpt))
        let others = Set(links.map(\.excerpt)).subtracting(offered).sorted { $0.subject < $1.subject }
        PageHeader(L(.shareOutside), back: (Address.project(project), project.title))
        div(.class("narrow stack")) {
            p(.class("hint")) { L(.shareOutsideHint) }
            list(parts)
            SectionHeader(L(.runSheet))
            p(.class("hint")) { L(.runSheetHint) }
            list(runSheets)
            if !households.isEmpty, makesLinks || !links.isEmpty {
                SectionHeader(L(.replyLinks))
                p(.class("hint")) { L(.replyLinksHint) }
                list(households)
            }
            // Their part is no longer on offer, but they may still work.
            list(others.map { ($0, L(.link)) })
            if isOwner && !makesLinks {
                p(.class("hint")) { L(.linksNeedAddress) }
                PhoneSetupLink()
            }
        }
    }

    private func list(_ offers: [Offer]) -> Markup {
        ul(.class("card rows")) {
            for (excerpt, title) in offers {
                let own = links.filter { $0.excerpt == excerpt }
                li(.class("row wraps excerpt")) {
                    span(.class("row-main")) { title }
                    if excerpt.kind != .reply {
                        a(.class("text-button"), .href(Address.handout(excerpt, of: project)), Attribute("download")) {
                            "PDF"
                        }
                    }
                    if makesLinks && own.isEmpty { maker(of: excerpt) }
                    for link in own { row(link) }
                }
            }
        }
    }

    private func maker(of excerpt: Excerpt) -> WriteForm {
        WriteForm(.update, to: Address.project(project, page: .links), attributes: [.quiet]) {
            HiddenField(name: "kind", value: excerpt.kind.rawValue)
            HiddenField(name: "subject", value: excerpt.subject)
            button(.class("text-button")) { L(.makeLink) }
        }
    }

    private func row(_ link: ShareLink) -> Markup {
        div(.class("share-link"), .record(link.id)) {
            Copyable(text: (publicOrigin ?? "") + link.path)
            WriteForm(.remove, to: "/links/:id/delete", attributes: [.class("spread"), .quiet]) {
                span(.class("meta")) { L(.linkLasts(day: WrittenDay(account.day(at: link.expiresAt), seenOn: today))) }
                button(.class("text-button danger")) { L(.revoke) }
            }
        }
    }
}
