import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

/// What a link opens, for anybody who has it.
extension Routes {
    mutating func addSharedPages() {
        shared("GET", "", cost: .page) { link, owner, call, visit in
            try visit.sharedPage(link, owner: owner, isSaved: call.fields.values["saved"] != nil, refusal: nil)
        }
        shared("POST", "", cost: .attempt) { link, owner, call, visit in
            guard link.excerpt.kind == .reply else { throw Refusal(.missing) }
            do {
                try visit.hub.store.write(as: owner) { try $0.links.reply(through: link, call.fields) }
            } catch let refusal as Refusal {
                return try visit.sharedPage(link, owner: owner, isSaved: false, refusal: refusal)
            }
            visit.hub.jobs.wake()
            return .redirect(to: link.path + "?saved=true")
        }
        shared("GET", "/pictures/:idea", cost: .picture) { link, owner, call, visit in
            let picture = try visit.hub.store.read(as: owner) { workspace in
                let idea: Idea = try workspace.find(call.id("idea"))
                guard link.excerpt.kind == .moodboard, idea.projectID == link.projectID else { throw Refusal(.missing) }
                return try workspace.ideas.detail(of: idea).picture
            }
            return try visit.hub.response(with: picture, cacheControl: "private, max-age=600")
        }
    }

    private mutating func shared(
        _ method: String, _ rest: String, cost: LinkLimiter.Cost,
        _ work: @escaping @Sendable (ShareLink, Account, Call, Visit) throws -> Response
    ) {
        direct(method, "\(ShareLink.root)/:secret\(rest)") { call, visit in
            let charge = {
                try visit.hub.linkLimiter.charge($0, to: visit.request.peerAddress, at: visit.hub.store.clock())
            }
            try charge(cost)
            do {
                let (link, owner) = try visit.hub.store.link(secret: call.parameter("secret"))
                return try work(link, owner, call, visit).with("X-Robots-Tag", "noindex")
            } catch let refusal as Refusal where refusal.cause == .missing {
                try? charge(.attempt)
                let page = PlainFrame(title: L(.linkGoneTitle), language: visit.language) {
                    EmptyState(.link, L(.linkGoneTitle), L(.linkGoneHint), isPage: true)
                }
                return visit.html(page, status: refusal.status)
            }
        }
    }
}

extension Visit {
    fileprivate func sharedPage(_ link: ShareLink, owner: Account, isSaved: Bool, refusal: Refusal?) throws -> Response
    {
        let page = try hub.store.read(as: owner) { workspace in
            let project = try workspace.find(link.projectID)
            let content: Markup
            if link.excerpt.kind == .reply {
                let guests = try workspace.links.guests(of: link.excerpt, in: project.id)
                guard !guests.isEmpty else { throw Refusal(.missing) }
                content =
                    ReplyForm(project: project, guests: guests, address: link.path, isSaved: isSaved, refusal: refusal)
                    .body
            } else {
                content = try HandoutView(
                    handout: Handout(link.excerpt, of: project, in: workspace, language: language), link: link
                ).body
            }
            return PlainFrame(title: project.title, language: language) {
                div(.class("stack shared"), .tint(project.color)) { content }
            }
        }
        return html(page, status: refusal?.status ?? 200)
    }
}
