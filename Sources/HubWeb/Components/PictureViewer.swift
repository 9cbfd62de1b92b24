import HubBrowser
import HubHTML
import HubWording

/// Shows the page's pictures at full size, one at a time.
struct PictureViewer: FixedComponent {
    /// It follows a picture's thumbnail, and lies over it. `address` is that of the whole file.
    static func opener(of address: String) -> Markup {
        button(
            .type("button"), .class("view-picture"), .part("view-picture"), Attribute(Mark.address, address),
            .ariaLabel(L(.viewFullSize)))
    }

    var content: Markup {
        span(.hidden(), .behaviour("pictures"))
        template(Attribute(Mark.row, "viewer")) {
            dialog(.class("viewer"), .ariaLabel(L(.picture))) {
                div(.class("viewer-stage")) { img(Attribute("alt", L(.picture)), Attribute("draggable", "false")) }
                div(.class("viewer-tools")) {
                    IconButton(icon: .back, name: L(.previousPicture), action: .part("step", key: "-1"))
                    IconButton(icon: .minus, name: L(.zoomOut), action: .part("zoom", key: "0.5"))
                    IconButton(icon: .close, name: L(.done), action: .part("leave"))
                    IconButton(icon: .plus, name: L(.zoomIn), action: .part("zoom", key: "2"))
                    IconButton(icon: .forward, name: L(.nextPicture), action: .part("step", key: "1"))
                }
            }
        }
    }
}
