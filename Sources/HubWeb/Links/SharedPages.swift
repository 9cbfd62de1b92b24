import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubServices
import HubStore
import HubWording

struct HandoutView: Component {
    let handout: Handout
    let link: ShareLink

    var body: Markup {
        PageHeader(.plain(handout.title), eyebrow: handout.project.title)
        ul(.class("shared-pictures")) {
            for (idea, thumbnail) in handout.pictures {
                li(.class("card")) {
                    img(
                        .src("\(link.path)/pictures/\(idea.id.text)"), Attribute("alt", ""),
                        Attribute("loading", "lazy"),
                        Attribute("width", String(thumbnail.width)), Attribute("height", String(thumbnail.height)))
                    if let title = idea.title { p(.class("meta")) { title.text } }
                }
            }
        }
        for part in handout.sections {
            if let heading = part.heading { SectionHeader(.plain(heading)) }
            ul(.class("card rows")) { for item in part.rows { row(item) } }
        }
        if handout.sections.isEmpty && handout.pictures.isEmpty { p(.class("hint")) { L(.nothingHere) } }
    }

    private func row(_ row: Handout.Row) -> Markup {
        li(.class("row")) {
            if !row.lead.isEmpty { strong { row.lead } }
            span(.class("row-main")) {
                span(.class("row-title")) { row.title }
                span(.class("meta prose")) { row.details.asLines }
            }
            span(.class("meta prose")) { row.end.asLines }
        }
    }
}

/// A household answers for its own rows. It needs no script.
struct ReplyForm: Component {
    let project: Project
    let guests: [Guest]
    let address: String
    let isSaved: Bool
    let refusal: Refusal?

    var body: Markup {
        PageHeader(project.title, eyebrow: project.targetDay.map { L(WrittenDay($0, withYear: .date)) })
        if isSaved { Callout(text: L(.replySaved), isWarning: false) }
        if let refusal { Callout(text: L(refusal)) }
        DirectForm(address: address, buttonTitle: L(.sendReply)) {
            for guest in guests {
                fieldset(.class("fields")) {
                    legend { strong { guest.name.text } }
                    answer(of: guest)
                    Labelled(L(.meal)) {
                        input(field("meal", of: guest), .value(guest.meal?.text), Attribute("maxlength", "100"))
                    }
                }
            }
        }
    }

    private func answer(of guest: Guest) -> Labelled {
        guard guest.count > 1 else {
            return Labelled(L(.willYouCome)) {
                select(field("rsvp", of: guest)) {
                    Option(value: "", title: L(.choose))
                    for reply in [Guest.Reply.yes, .no, .maybe] {
                        Option(value: reply.rawValue, title: reply.title, isSelected: reply == guest.reply)
                    }
                }
            }
        }
        let coming = [Guest.Reply.yes: guest.count, .no: 0][guest.reply]
        return Labelled(L(.howManyComing)) {
            select(field("coming", of: guest)) {
                Option(value: "", title: L(.choose))
                for count in Array(0...guest.count) {
                    Option(
                        value: String(count), title: L(.countOf(done: count, total: guest.count)),
                        isSelected: count == coming)
                }
            }
        }
    }

    private func field(_ name: String, of guest: Guest) -> Attribute {
        Attribute("name", "\(name).\(guest.id.text)" as String)
    }
}
