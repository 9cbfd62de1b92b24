import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct IdeaSheets: Component {
    let project: Project?
    let tags: [IdeaTag]
    let isOnBoard: Bool
    let account: Account
    let others: [Member]

    var body: Markup {
        RecordSheet(kind: .idea, newTitle: L(.newIdea), editTitle: L(.idea), fields: { fields }, extras: extras)
        if makesPieces {
            PieceSheet(name: "piece", platforms: account.platforms, project: project, inbox: account.inboxID)
        }
        RecordSheet(kind: .todo, newTitle: L(.buyThis), editTitle: L(.buyThis), name: "buy", address: "/purchase-plans")
        {
            HiddenField(name: "ideaID", value: "")
            input(.type("hidden"), .name("list"), Attribute("value", L(.toBuy)))
            TitleField(title: L(.todoTitle), isRequired: false)
            div(.class("pair")) {
                AmountField(name: "estimate", title: L(.estimatedCost), currency: nil)
                CurrencyMenu(name: "estimateCurrency", rates: project?.rates)
                AmountField(name: "quantity", title: L(.quantity), currency: nil)
            }
        }
    }

    private var makesPieces: Bool { !account.platforms.isEmpty || project?.kind == .content }

    @MarkupBuilder private var extras: Markup {
        LinkedMirror()
        CommentThread(others: others)
        WriteForm(.update, to: "/ideas/:id/todos", attributes: [.id("make-todo"), .hidden(), .onlyWhenEditing]) {}
    }

    @MarkupBuilder private var fields: Markup {
        if let project { span(.onlyWhenNew, .hidden()) { HiddenField(name: "projectID", value: project.id.text) } }
        div(.class("idea-preview"), .onlyWhenEditing, Attribute(Mark.mirror, "preview"))
        TitleField(title: L(.ideaTitle), isRequired: false)
        div(.class("pair"), .onlyWhenEditing) {
            button(.class("button quiet"), Attribute("form", "make-todo")) { L(.makeTodo) }
            button(
                .type("button"), .class("button quiet money-only"), Attribute(Mark.new, "buy"), .flag(.copies),
                Attribute(Mark.presets, "ideaID=:id")
            ) { L(.buyThis) }
            if makesPieces {
                button(
                    .type("button"), .class("button quiet"), Attribute(Mark.new, "piece"), .flag(.copies),
                    Attribute(Mark.presets, "ideaID=:id")
                ) { L(.makePiece) }
            }
        }
        div(.class("field")) { LinkInput(placeholder: L(.link)) }
        FileField(name: "picture", title: L(.picture), accepts: FileField.pictures)
        Fold {
            LongTextField(name: "notes", title: L(.notes))
            Labelled(L(.tags), hint: L(.tagsHint)) {
                input(.name("tags"), Attribute("autocomplete", "off"), Attribute("autocapitalize", "none"))
            }
            div(.class("suggestions"), .behaviour("suggest-tags"), Attribute(Mark.value, "tags")) {
                for tag in tags {
                    button(.type("button"), .value(tag.name.text), .tint(tag.color)) {
                        span(.class("tag")) { "#\(tag.name.text)" }
                    }
                }
            }
            div(.class("fields"), .onlyWhenEditing) { editingFields }
        }
    }

    @MarkupBuilder private var editingFields: Markup {
        LongMenu(
            name: "projectID", title: L(.project), source: Address.projectChoices,
            selected: Option(value: project?.id.text ?? "", title: project?.title ?? ""))
        if isOnBoard {
            div(.class("pair")) {
                NumberField(name: "boardX", title: L(.boardX))
                NumberField(name: "boardY", title: L(.boardY))
            }
        }
        label(.class("check-field if-pictured")) {
            input(.type("checkbox"), .name("hasPicture"), .value("false"))
            L(.removePicture)
        }
    }
}

struct LinkInput: Component {
    let placeholder: Text

    var body: Markup {
        input(
            .name("url"), .placeholder(placeholder), .ariaLabel(placeholder), Attribute("inputmode", "url"),
            Attribute("autocomplete", "off"),
            Attribute("autocapitalize", "none"), Attribute("enterkeyhint", "done"))
    }
}
