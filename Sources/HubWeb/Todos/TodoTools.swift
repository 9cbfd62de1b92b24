import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// What every page with rows of todos brings: their templates, Edit mode, and the sheets for one row or several.
struct TodoTools: Component {
    /// Where a todo can be moved to without leaving the page's project.
    var checklists: [Checklist] = []

    var body: Markup {
        SharedTools()
        MenuSheet(name: "move", title: L(.moveTo)) {
            if checklists.count > 1 {
                rowsForm(.flag(.sends)) {
                    Labelled(L(.checklist)) { ChecklistMenu(checklists: checklists, asks: true) }
                }
            }
            rowsForm(.flag(.sends)) {
                LongMenu(
                    name: "projectID", title: L(.project), source: Address.projectChoices,
                    selected: Option(value: "", title: L(.choose)))
            }
        }
    }
}

private struct SharedTools: FixedComponent {
    var content: Markup {
        TodoRowTemplates()
        AmountSheet()
        EditTools(kind: "todo", isSelectable: true)
        selectionBar
        MenuSheet(name: "when", title: L(.when)) {
            rowsForm(.flag(.sends)) {
                HiddenField(name: "when", value: "")
                div(.class("fields"), .behaviour("when"))
                ActionButton(L(.clear), style: "text-button strong unless-repeating", WhenChoices.clearing)
            }
            rowsForm(.look("inline")) {
                Labelled(L(.goToDay)) { PickerInput.day(.name("when"), .required, .ariaLabel(L(.goToDay))) }
                button(.class("button quiet")) { L(.setDay) }
            }
        }
        MenuSheet(name: "add-tags", title: L(.tags)) {
            rowsForm(.group([])) {
                TagsField(name: "addTags")
                button(.class("button")) { L(.add) }
            }
        }
    }

    private var selectionBar: WriteForm {
        WriteForm(
            .update, to: "/todos/selection", attributes: [.class("selection-bar if-editing"), .flag(.takesRows)]
        ) {
            p(.class("hint")) { L(.selectHint) }
            selectionButton(.when, .calendar, .type("button"), .part("for-rows", key: "when"))
            selectionButton(.move, .folder, .type("button"), .part("for-rows", key: "move"))
            selectionButton(.tag, .tag, .type("button"), .part("for-rows", key: "add-tags"))
            selectionButton(.complete, .check, .name("done"), .value("true"))
            selectionButton(
                .delete, .trash, Attribute("formaction", "/todos/selection/delete"), Attribute(Mark.write, "remove"))
        }
    }
}

/// It is about the rows that its sheet was opened for.
private func rowsForm(_ attribute: Attribute, @MarkupBuilder fields: () -> Markup) -> WriteForm {
    WriteForm(
        .update, to: "/todos/selection", attributes: [.class("fields"), .flag(.takesRows), attribute], content: fields)
}

/// The names of tags, over buttons for those that exist.
struct TagsField: Component {
    let name: StaticString

    var body: Markup {
        Labelled(L(.tags), hint: L(.tagsHint)) {
            input(.name(name), Attribute("autocomplete", "off"), Attribute("autocapitalize", "none"))
        }
        div(.class("suggestions"), .behaviour("suggest-tags"), Attribute(Mark.value, literal: name))
    }
}
