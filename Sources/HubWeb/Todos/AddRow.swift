import HubBrowser
import HubCore
import HubHTML
import HubStore

/// The last row of a list, in which Enter adds a record and stays ready for the next. Pasted lines add one each.
struct AddRow: Component {
    let kind: RecordKind
    let scope: StaticString
    let title: Text
    var field: StaticString = "title"

    var body: Markup {
        WriteForm(
            .create, kind, .class("add-row needs-script"), .flag(.takesLines)
        ) {
            HiddenField(name: scope)
            label(.class("row")) {
                Icon.plus
                input(
                    .name(field), .placeholder(title), .ariaLabel(title), Attribute("autocomplete", "off"),
                    Attribute("enterkeyhint", "enter"))
            }
            if kind == .guest { HiddenField(name: "line", value: "true") }
            if kind == .todo {
                // In a list of tasks a link stays a task.
                HiddenField(name: "ignore", value: QuickAdd.Part.link.rawValue)
                QuickAddChips()
            }
        }
    }
}

/// It has its form's title read by quick add, and shows what is understood.
struct QuickAddChips: Component {
    var body: Markup {
        span(.onlyWhenNew, .hidden()) { HiddenField(name: "quickAdd", value: "true") }
        div(.class("chips-found"), .onlyWhenNew, .behaviour("quick-add"), Attribute("aria-live", "polite"))
    }
}
