import HubBrowser
import HubCore
import HubFormats
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addOtherApps() {
        direct("GET", Address.otherApps) { call, visit in try visit.otherAppsPage(call) }
        direct("POST", Address.otherApps) { call, visit in
            let account = try visit.signedIn()
            guard call.typed("make") == "feed" else {
                return try visit.otherAppsPage(
                    call, password: visit.hub.signIn.issue(.token, named: Title("CalDAV"), to: account))
            }
            let project = try visit.hub.store.read(as: account) { workspace in
                try call.fields.optional("project").map { (id: Project.ID) in try workspace.find(id) }
            }
            let secret = try visit.hub.signIn.issue(.feed, named: project?.name, to: account, in: project?.id)
            return try visit.otherAppsPage(call, feed: "\(visit.sharedOrigin)\(Address.feed)?key=\(secret)")
        }
        // The key is in the query, which is never logged.
        direct("GET", Address.feed) { call, visit in
            let (account, project) = try visit.hub.store.feed(secretHash: Crypto.hash(call.typed("key"))).orMissing()
            return Response(
                type: "text/calendar; charset=utf-8",
                try visit.hub.store.read(as: account) { try Feed.calendar(of: project, in: $0).bytes })
        }
        direct("GET", "/todos/:todo/google-calendar") { call, visit in
            .redirect(
                to: try visit.hub.store.read(as: visit.signedIn()) {
                    try Feed.googleAddress(of: $0.find(call.id("todo")), in: $0)
                })
        }
    }
}

extension Visit {
    fileprivate func otherAppsPage(_ call: Call, password: String? = nil, feed: String? = nil) throws -> Response {
        try page { workspace in
            let account = workspace.account
            let feeds = try workspace.accounts.credentials(of: [.feed])
            let projects = try workspace.projects.sorted(in: .name)
            return .accountPage(L(.otherApps)) {
                if let password { ShownOnce(title: L(.passwordShownOnce), secret: password) {} }
                if let feed {
                    ShownOnce(title: L(.feedShownOnce), secret: feed) {
                        LinkButton(L(.subscribe), to: "webcal" + feed.drop { $0 != ":" }, style: "button quiet")
                    }
                }
                SectionHeader(L(.davTitle))
                DirectForm(address: Address.otherApps, buttonTitle: L(.makeAppPassword)) {
                    p(.class("hint")) { L(.davHint) }
                    if !sharedOrigin.hasPrefix("https:") {
                        Callout(text: L(.davNeedsHTTPS))
                        PhoneSetupLink()
                    }
                    ol(.class("guide")) {
                        li { L(.davStep1) }
                        li { L(.davStep2) }
                        li {
                            L(.davStep3(name: account.name))
                            Copyable(text: sharedOrigin)
                        }
                    }
                }
                div(.record(account.id)) {
                    SettingsForm {
                        CheckField(name: "sendAlarms", title: L(.sendAlarms), isOn: account.notices.sendsAlarms)
                    }
                }
                SectionHeader(L(.feedTitle))
                DirectForm(address: Address.otherApps, buttonTitle: L(.makeFeed)) {
                    p(.class("hint")) { L(.feedHint) }
                    HiddenField(name: "make", value: "feed")
                    RecordMenu(
                        name: "project", title: L(.project), none: L(.allProjects),
                        choices: projects.map { ($0.id.text, $0.name) })
                }
                ul(.class("card rows")) {
                    for feed in feeds { CredentialRow(credential: feed, workspace: workspace) }
                }
            }
        }
    }
}
