import HubCore
import HubHTML
import HubStore

struct IdeaCard: Component {
    /// Nil in the template.
    let detail: IdeaDetail?

    var body: Markup {
        let idea = detail?.idea
        let isText = idea != nil && idea?.link == nil && detail?.picture == nil
        li(
            .class(isText ? "idea card jotted" : "idea card"), .id(idea?.id.text), .record(idea?.id),
            .pending(isWaiting)
        ) {
            div(Attribute("data-mirrored", "preview")) {
                if !isText { picture }
                if let link = idea?.link { source(link) }
            }
            a(.class("row-main"), .href("#"), .opensEdit(.idea)) {
                Slot("title", text: idea?.title?.text, class: "row-title")
                Slot("url", text: idea?.link?.text, class: "idea-address")
                Slot("notes", text: idea?.notes, class: "meta idea-notes")
                tags
            }
            if idea?.preview == .waiting { p(.class("meta idea-state")) { L(.previewWaiting) } }
            if idea?.preview == .failed { failure }
        }
    }

    private var isWaiting: Bool { detail?.idea.preview == .waiting || detail?.picture?.isWaiting == true }

    @MarkupBuilder private var picture: Markup {
        if let idea = detail?.idea, let thumbnail = detail?.picture?.thumbnail {
            img(
                .src("/ideas/\(idea.id.text)/picture/\(thumbnail.hash.text.prefix(12))"), Attribute("alt", ""),
                Attribute("loading", "lazy"),
                Attribute("width", String(thumbnail.width)), Attribute("height", String(thumbnail.height)))
        } else {
            // Each site keeps its colour, so that its cards can be told at a glance.
            let domain = detail?.idea.link?.domain ?? ""
            div(.class("idea-blank"), .tint(.following(domain.utf8.reduce(0) { $0 + Int($1) })), .ariaHidden) {
                if let letter = domain.first, letter.isLetter { letter.uppercased() } else { Icon.link }
            }
        }
    }

    private func source(_ link: WebLink) -> Markup {
        a(
            .class("idea-source"), .href(link.text), Attribute("target", "_blank"),
            Attribute("rel", "noopener noreferrer")
        ) {
            span {
                span { link.source.siteName ?? link.domain }
                Icon.open
            }
        }
    }

    private var tags: Markup {
        span(
            .class("tags"), .field("tags"),
            Attribute("data-value", detail?.tags.map(\.name.text).joined(separator: ", "))
        ) {
            for tag in detail?.tags ?? [] { span(.class("tag"), .tint(tag.color)) { "#\(tag.name.text)" } }
        }
    }

    private var failure: WriteForm {
        WriteForm(.update, to: "/ideas/:id/preview", attributes: [.class("idea-state"), Attribute("data-quiet")]) {
            span(.class("meta")) { L(.previewFailed) }
            button(.class("text-button")) { L(.tryAgain) }
        }
    }
}

extension IdeaSource {
    fileprivate var siteName: String? {
        switch self {
        case .youtube: "YouTube"
        case .tiktok: "TikTok"
        case .instagram: "Instagram"
        case .pinterest: "Pinterest"
        case .web: nil
        }
    }
}
