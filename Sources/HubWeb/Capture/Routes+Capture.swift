import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addCapture() {
        // The page is the same whatever was shared, so that it works offline. A script fills its sheet from the address.
        page(Address.capture) { call, workspace in
            let inbox = workspace.account.inboxID
            return Screen(title: L(.captureTitle), tab: .more, adds: .idea, isKeptOffline: call.fields.values.isEmpty) {
                div(.behaviour("add-shared")) {
                    EmptyState(.inbox, L(.captureTitle), L(.captureText), isPage: true) {
                        LinkButton(L(.inbox), to: "\(Address.projects)/\(inbox.text)/ideas", style: "button quiet")
                    }
                }
                RecordSheet(
                    kind: .idea, newTitle: L(.captureTitle), editTitle: L(.captureTitle), address: Address.capture,
                    isDeletable: false
                ) {
                    Labelled(L(.captureText)) {
                        textarea(.name("text"), Attribute("rows", "3"), .flag(.required))
                    }
                    PasteButton()
                    HiddenField(name: "title", value: "")
                    LongMenu(
                        name: "projectID", title: L(.project), source: Address.projectChoices,
                        selected: Option(value: inbox.text, title: L(.inbox)))
                }
            }
        }
        add(
            "POST", Address.capture,
            .telling { call, workspace in
                try workspace.captures.addOnce(call.newID(), call.fields) ? .linkAlreadyHere : nil
            })
        direct("GET", Address.captureGuide) { _, visit in try visit.page { _ in visit.captureGuide() } }
        direct("POST", Address.captureGuide) { _, visit in
            let token = try visit.hub.signIn.issue(.capture, to: visit.signedIn())
            return try visit.page { _ in visit.captureGuide(token: token) }
        }
    }
}

/// Puts the clipboard's text into its form's first field. A script hides it where the clipboard cannot be read.
struct PasteButton: Component {
    var body: Markup { ActionButton(L(.paste), icon: .copy, style: "button quiet", .behaviour("paste")) }
}

extension Visit {
    fileprivate func captureGuide(token: String? = nil) -> Screen {
        let bookmarklet =
            "javascript:void(open('\(origin)\(Address.capture)?'+new URLSearchParams({title:document.title,url:location.href,text:getSelection()})))"
        return .accountPage(L(.capture)) {
            SectionHeader(L(.shortcutTitle))
            if let token {
                ShownOnce(title: L(.shortcutAddressMade), secret: "\(sharedOrigin)/api/v1/capture?key=\(token)") {}
            } else {
                DirectForm(address: Address.captureGuide, buttonTitle: L(.makeShortcutAddress)) {
                    p { L(.shortcutHint) }
                    if hub.phones.sharedOrigin(visited: origin) == nil {
                        Callout(text: L(.shortcutOnlyHere))
                        PhoneSetupLink()
                    }
                }
            }
            div(.class("card padded stack")) {
                ol(.class("guide")) {
                    for step in [Phrase.shortcutStep1, .shortcutStep2, .shortcutStep3] { li { L(step) } }
                }
                p(.class("hint")) { L(.shortcutProject) }
            }
            SectionHeader(L(.bookmarkletTitle))
            div(.class("card padded stack")) {
                p { L(.bookmarkletHint) }
                LinkButton(L(.bookmarklet), to: bookmarklet, style: "button quiet")
            }
            p(.class("hint")) { L(.shareSheetHint) }
        }
    }
}
