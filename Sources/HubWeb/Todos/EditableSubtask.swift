import HubBrowser
import HubCore
import HubHTML
import HubStore

/// A step that can be ticked, rewritten and dragged. While it has the focus, it also has buttons.
struct EditableSubtask: Component {
    /// Nil in the template.
    var subtask: Subtask?

    var body: Markup {
        li(.class("row subtask"), .record(subtask?.id)) {
            Tick(kind: .subtask, title: subtask?.title, isDone: subtask?.isDone == true)
            WriteForm(.update, .subtask, .class("row-main"), Attribute(Mark.autosave, "change")) {
                textarea(.name("title"), .field("title"), .ariaLabel(L(.step)), Attribute("rows", "1"), .flag(.line)) {
                    subtask?.title.text ?? ""
                }
            }
            IconButton(icon: .up, name: L(.moveUp), action: .part("move", key: "up"))
            WriteForm(.remove, .subtask) {
                button(.class("icon-button soft"), .ariaLabel(L(.deleteStep))) { Icon.close }
            }
            span(.class("icon-button soft handle")) { Icon.grip }
        }
    }
}
