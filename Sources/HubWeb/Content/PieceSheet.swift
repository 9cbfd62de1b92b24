import HubBrowser
import HubCore
import HubHTML
import HubWording

struct PieceSheet: Component {
    let name: String
    let platforms: [Platform]
    /// Where a new piece goes, if that is settled.
    let project: Project?
    let inbox: Project.ID

    var body: Markup {
        RecordSheet(kind: .todo, newTitle: L(.newPiece), editTitle: L(.piece), name: name, address: "/pieces") {
            TitleField(title: L(.pieceTitle))
            span(.onlyWhenNew, .hidden()) { HiddenField(name: "ideaID", value: "") }
            Segments(name: "format", title: L(.contentFormat), selected: ContentFormat.short)
            PlatformButtons(title: L(.platforms), choices: platforms.isEmpty ? Platform.known : platforms, chosen: [])
            div(.class("pair")) {
                DayField(name: "dueDay", title: L(.date))
                TimeField(name: "dueTime", title: L(.dueTime))
            }
            Fold {
                LongTextField(name: "notes", title: L(.ideaDump))
                FileField(name: "picture", title: L(.picture), accepts: FileField.pictures)
                ReminderMenu(isForTodo: true)
                RepeatFields(purpose: .piece)
                TagsField(name: "tags")
                LongMenu(
                    name: "projectID", title: L(.project), source: Address.projectChoices,
                    selected: Option(value: (project?.id ?? inbox).text, title: project?.title ?? L(.inbox)))
            }
        }
    }
}

/// Checkboxes that take their platform's colour when they are on.
struct PlatformButtons: Component {
    let title: Text
    let choices: [Platform]
    let chosen: [Platform]

    var body: Markup {
        fieldset(.class("field")) {
            legend(.class("field-name")) { title }
            div(.class("platform-buttons")) {
                for platform in choices {
                    label(platform.colour) {
                        input(
                            .type("checkbox"), Attribute("name", "platform.\(platform.text)" as String),
                            .checked(chosen.contains(platform)))
                        span { L(platform.worded) }
                    }
                }
            }
        }
    }
}

struct PlatformMark: Component {
    let platform: Platform
    var isPosted = false

    var body: Markup {
        span(.class("mark"), platform.colour) {
            if isPosted { span(.role("img"), .ariaLabel(L(.markDone))) { "✓ " } }
            L(platform.worded)
        }
    }
}

extension Platform {
    var worded: any Worded {
        text == "blog"
            ? Phrase.platformBlog
            : ["youtube": "YouTube", "tiktok": "TikTok"][text]
                ?? (isKnown ? text.prefix(1).uppercased() + text.dropFirst() : text)
    }

    var colour: Attribute { .look("platform", isKnown ? text : "own") }
}

extension ContentFormat: Named {
    var phrase: Phrase { self == .story ? .formatStory : self == .short ? .formatShort : .formatLong }
    var title: Text { L(phrase) }
    var tint: Tint { self == .story ? .amber : self == .short ? .berry : .blue }
}
