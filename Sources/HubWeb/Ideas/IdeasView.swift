import HubCore
import HubHTML
import HubStore

struct IdeasView: Component {
    let project: Project
    let ideas: [IdeaDetail]
    let tags: [IdeaTag]
    let filter: IdeaTag.ID?

    var body: Markup {
        let used = tags.filter { tag in ideas.contains { $0.tags.contains(tag) } }
        let filter = used.first { $0.id == self.filter }
        WriteForm(.create, .idea, .class("paste-box needs-script"), .behaviour("send-on-paste")) {
            HiddenField(name: "projectID")
            label(.class("box")) {
                Icon.link
                LinkInput(placeholder: L(.pasteLink))
            }
        }
        if !used.isEmpty { tagFilter(used, selected: filter) }
        RecordList(kind: .idea, scope: "projectID", style: "masonry", addsFirst: true) {
            Markup.each(ideas.filter { filter.map($0.tags.contains) ?? true }) { IdeaCard(detail: $0) }
        }
        div(.class("if-list-empty")) { EmptyState(.bulb, L(.noIdeasTitle), L(.noIdeasHint)) }
        if !tags.isEmpty { tagList }

        RowTemplate(kind: .idea) { IdeaCard(detail: nil) }
        IdeaSheet(project: project, tags: tags)
        RecordSheet(kind: .tag, newTitle: L(.tag), editTitle: L(.tag)) {
            TitleField(name: "name", title: L(.tagName))
            TintPicker()
        }
    }

    private func tagFilter(_ tags: [IdeaTag], selected: IdeaTag?) -> Markup {
        let address = Address.project(project, .ideas)
        return nav(.class("pills chips"), .ariaLabel(L(.tags))) {
            a(.href(address), .ariaCurrent(selected == nil)) { span { L(.filterAll) } }
            for tag in tags {
                a(.href("\(address)?tag=\(tag.id.text)"), .ariaCurrent(tag == selected), .tint(tag.color)) {
                    span { "#\(tag.name.text)" }
                }
            }
        }
    }

    private var tagList: Markup {
        details(.class("fold narrow")) {
            summary { L(.editTags) }
            RecordList(kind: .tag, scope: "projectID") {
                for tag in tags {
                    li(.class("row"), .record(tag.id)) {
                        Slot("color", tag.color.title, raw: tag.color.rawValue, class: "dot")
                        a(.class("row-main"), .href("#"), .opensEdit(.tag)) { Slot("name", text: tag.name.text) }
                    }
                }
            }
        }
    }
}

private struct LinkInput: Component {
    let placeholder: Text

    var body: Markup {
        input(
            .name("url"), .placeholder(placeholder), .ariaLabel(placeholder), Attribute("inputmode", "url"),
            Attribute("autocomplete", "off"), Attribute("autocapitalize", "none"), Attribute("enterkeyhint", "done"))
    }
}

private struct IdeaSheet: Component {
    let project: Project
    let tags: [IdeaTag]

    var body: Markup {
        RecordSheet(kind: .idea, newTitle: L(.newIdea), editTitle: L(.idea)) {
            span(.onlyWhenNew, .hidden()) { HiddenField(name: "projectID", value: project.id.text) }
            div(.class("idea-preview"), .onlyWhenEditing, Attribute("data-mirror", "preview"))
            TitleField(title: L(.ideaTitle), isRequired: false)
            div(.class("field")) { LinkInput(placeholder: L(.link)) }
            Fold {
                LongTextField(name: "notes", title: L(.notes))
                Labelled(L(.tags), hint: L(.tagsHint)) {
                    input(.name("tags"), Attribute("autocomplete", "off"), Attribute("autocapitalize", "none"))
                }
                div(.class("suggestions"), .behaviour("suggest-tags")) {
                    for tag in tags {
                        button(.type("button"), .value(tag.name.text), .tint(tag.color)) {
                            span(.class("tag")) { "#\(tag.name.text)" }
                        }
                    }
                }
                div(.onlyWhenEditing) {
                    LongMenu(
                        name: "projectID", title: L(.project), source: Address.projectChoices,
                        selected: Option(value: project.id.text, title: project.title))
                }
            }
        }
    }
}
