import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// A record's comments. In its row the style sheet shows just their number, and its sheet mirrors them.
struct CommentList: Component {
    let comments: [RemarkDetail]
    let today: Day?
    var style: StaticString = "comments"

    var body: Markup {
        ul(.class(style), Attribute(Mark.list, RecordKind.comment.rawValue), Attribute(Mark.scope, "recordID")) {
            for comment in comments { CommentRow(detail: comment, today: today) }
        }
    }
}

struct CommentTemplate: FixedComponent {
    var content: Markup { RowTemplate(kind: .comment) { CommentRow(detail: nil, today: nil) } }
}

/// The comments of the record that it is inside, and a box for the next. With nobody to talk to, it waits for the first.
struct CommentThread: Component {
    /// The other members.
    var others: [Member] = []
    /// Given on a record's own page. A sheet takes them from the record's row.
    var list: CommentList?

    var body: Markup {
        section(.class(others.isEmpty ? "thread unless-silent" : "thread"), .onlyWhenEditing) {
            (list == nil ? h3 : h2)(.class("list-heading")) { L(.comments) }
            div(.class("card")) {
                if let list { list } else { ul(.class("rows"), Attribute(Mark.mirror, RecordKind.comment.rawValue)) }
                WriteForm(.create, .comment, .class("comment-box needs-script"), .personal) {
                    HiddenField(name: "recordID")
                    div(.class("row")) {
                        input(
                            .name("text"), .placeholder(L(.addComment)), .ariaLabel(L(.addComment)),
                            Attribute("autocomplete", "off"),
                            Attribute("enterkeyhint", "send"))
                        button(.class("text-button strong")) { L(.sendComment) }
                    }
                    if !others.isEmpty { mentions }
                }
            }
        }
    }

    private var mentions: Markup {
        div(.class("pills chips wrapping"), .behaviour("mention")) {
            for member in others { button(.type("button")) { span { "@" + member.name.text } } }
        }
    }
}

private struct CommentRow: Component {
    /// Nil in the template.
    let detail: RemarkDetail?
    let today: Day?

    var body: Markup {
        li(.class("row comment"), .record(detail?.remark.id)) {
            span(.class("row-main")) {
                if let detail, let today {
                    span(.class("meta")) {
                        L(
                            Dotted(
                                detail.author ?? Phrase.someone as any Worded,
                                WrittenDay(detail.day, .shortDate, seenOn: today)))
                    }
                }
                Slot("text", text: detail?.remark.text, class: "prose")
            }
            if detail?.isDeletable != false {
                WriteForm(.remove, .comment, .personal) {
                    button(.class("icon-button soft"), .ariaLabel(L(.deleteComment))) { Icon.close }
                }
            }
        }
    }
}
