import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct IdeaCard: Component {
    /// Nil in the template.
    let detail: IdeaDetail?
    var project: Project?
    var namesProject = false
    var reader: (id: Account.ID, today: Day)?
    /// With nobody to share them with, there are no hearts to give.
    var isShared = false

    var body: Markup {
        let idea = detail?.idea
        let isText = idea != nil && idea?.link == nil && detail?.picture == nil
        li(
            .class(isText ? "idea card jotted" : "idea card"), .id(idea?.id.text), .record(idea?.id),
            .pending(isWaiting)
        ) {
            div(Attribute(Mark.part, "preview"), .waitingPicture) {
                if let post = idea?.link.flatMap(PlatformLink.init) {
                    div(
                        .class(post.isTall ? "player tall" : "player"), .behaviour("player"),
                        Attribute(Mark.address, post.player), Attribute(Mark.message, L(.player)))
                }
                if !isText { picture }
                if let link = idea?.link { SourceLink(link: link) }
            }
            a(.class("row-main"), .href("#"), .opensEdit(.idea)) {
                Slot("title", text: idea?.title?.text, class: "row-title")
                Slot("url", text: idea?.link?.text, class: "idea-address")
                Slot("notes", text: idea?.notes, class: "meta idea-notes")
                tags
                facts
            }
            div(.class("reactions")) {
                if isShared || detail?.hearts.isEmpty == false { heart }
                CommentList(comments: detail?.remarks ?? [], today: reader?.today)
            }
            if idea?.preview == .waiting { p(.class("meta idea-state")) { L(.previewWaiting) } }
            if idea?.preview == .walled && idea?.title == nil { p(.class("meta idea-state")) { L(.previewWalled) } }
            if idea?.preview == .failed { failure }
            span(.hidden()) {
                Slot("boardX", raw: idea?.boardX.map(String.init))
                Slot("boardY", raw: idea?.boardY.map(String.init))
                if let project {
                    LinkedList(
                        links: (detail?.todo.map { [LinkedRecord(todo: $0.todo)] } ?? []) + (detail?.notes ?? []),
                        project: project.id)
                }
            }
        }
    }

    /// It has the count both with my heart and without, so that a tap shows at once.
    private var heart: WriteForm {
        let hearts = detail?.hearts ?? []
        let others = hearts.count { $0 != reader?.id }
        return WriteForm(.update, to: "/ideas/:id/heart", attributes: [.class("heart"), .autosave, .personal]) {
            label(.class("icon-button toggle")) {
                input(
                    .type("checkbox"), .name("hearted"), .field("hearted"), .checked(others < hearts.count),
                    .ariaLabel(L(.giveHeart)))
                Icon.heart
            }
            span(.class("unless-hearted")) { others > 0 ? String(others) : "" }
            span(.class("if-hearted")) { String(others + 1) }
        }
    }

    private var isWaiting: Bool { detail?.idea.preview == .waiting || detail?.picture?.isWaiting == true }

    @MarkupBuilder private var picture: Markup {
        if let idea = detail?.idea, let thumbnail = detail?.picture?.thumbnail {
            img(
                .src(Address.picture(of: RecordKey(idea.id), thumbnail)), Attribute("alt", ""),
                Attribute("loading", "lazy"), Attribute("draggable", "false"),
                Attribute("width", String(thumbnail.width)), Attribute("height", String(thumbnail.height)))
            PictureViewer.opener(of: "/ideas/\(idea.id.text)/original/\(thumbnail.hash.text.prefix(12))")
        } else if let source = detail?.idea.link?.source, let name = source.siteName {
            div(.class("idea-blank platform"), .look("platform", source.rawValue), .ariaHidden) {
                source == .pinterest ? Icon.pin : source == .instagram ? Icon.picture : Icon.play
                name
            }
        } else {
            // Each site keeps its colour, so that its cards can be told at a glance.
            let domain = detail?.idea.link?.domain ?? ""
            div(.class("idea-blank"), .tint(.following(domain.utf8.reduce(0) { $0 + Int($1) })), .ariaHidden) {
                if let letter = domain.first, letter.isLetter {
                    letter.uppercased()
                } else {
                    detail?.picture == nil ? Icon.link : Icon.picture
                }
            }
        }
    }

    private var tags: Markup {
        span(
            .class("tags"), .field("tags"),
            Attribute(Mark.value, detail?.tags.map(\.name.text).joined(separator: ", "))
        ) {
            for tag in detail?.tags ?? [] { span(.class("tag"), .tint(tag.color)) { "#\(tag.name.text)" } }
        }
    }

    @MarkupBuilder private var facts: Markup {
        if let todo = detail?.todo {
            let price = todo.cost?.actual ?? todo.cost?.estimate
            let state: Phrase =
                price == nil ? (todo.isDone ? .markDone : .defaultChecklist) : todo.isDone ? .bought : .toBuy
            span(.class(todo.isDone ? "idea-todo good" : "idea-todo")) { L(Dotted(state, price)) }
        }
        span(.class("meta")) {
            if detail?.duplicateOf != nil { span(.class("bad")) { L(.duplicateIdea) } }
            if detail?.notes.isEmpty == false { span { L(.hasNote) } }
            if namesProject, let project { Slot("projectID", project.title, raw: project.id.text) }
            // A link's name, for a card that is only a picture.
            if detail?.idea.label == "" { span(.class("unseen")) { L(.picture) } }
        }
    }

    private var failure: WriteForm {
        WriteForm(.update, to: "/ideas/:id/preview", attributes: [.class("idea-state"), .quiet]) {
            span(.class("meta")) { L(.previewFailed) }
            button(.class("text-button")) { L(.tryAgain) }
        }
    }
}

/// Opens a link's own page, in the browser.
struct SourceLink: Component {
    let link: WebLink

    var body: Markup {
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
}

extension IdeaSource {
    var siteName: String? {
        switch self {
        case .youtube: "YouTube"
        case .tiktok: "TikTok"
        case .instagram: "Instagram"
        case .pinterest: "Pinterest"
        case .vimeo: "Vimeo"
        case .web: nil
        }
    }
}
