import HubBrowser
import HubCore
import HubHTML
import HubWording

/// A choice of one of a project's folders, or of none.
struct FolderMenu: Component {
    let tree: DocumentTree
    let selected: Document.ID?

    var body: Markup {
        Labelled(L(.inFolder)) {
            select(.name("folderID"), .field("folderID")) {
                Option(value: "", title: L(.documents))
                for (choice, _) in tree.descendants(of: nil) where choice.kind == .folder {
                    Option(
                        value: choice.id.text, title: tree.wordedPath(to: choice.id), isSelected: choice.id == selected)
                }
            }
        }
    }
}
