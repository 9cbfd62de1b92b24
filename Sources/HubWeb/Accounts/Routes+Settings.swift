import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubStore
import HubWording

extension Routes {
    mutating func addSettings() {
        page(Address.more) { _, workspace in .more(workspace.account).openingFromKeptCopy() }
        page(Address.settings) { call, workspace in
            try .settings(
                workspace.account, picture: workspace.people.picture(of: workspace.account.id),
                backups: workspace.accounts.ownsServer ? call.hub.backups : nil)
        }
        write(Address.settings) { call, workspace in
            var edit: SettingsEdit = try call.edit()
            if let picture = try call.picture(in: workspace) { edit.picture = picture }
            try workspace.accounts.updateSettings(edit)
        }
        page(Address.privacy) { _, _ in .privacy }
        for step in 1...Welcome.stepCount {
            page(Address.welcome(step: step)) { _, workspace in
                try Screen(title: L(.welcomeTitle), tab: nil, hasAddButton: false) {
                    try Welcome(step: step, account: workspace.account, ownsServer: workspace.accounts.ownsServer)
                }
            }
        }
        direct("GET", Address.currencyChoices) { _, visit in
            try visit.options(Currency.all.map { Option(value: $0.code, title: L($0)) })
        }
        direct("GET", Address.zoneChoices) { _, visit in
            try visit.options(Option.zones(selected: nil, in: visit.language))
        }
    }
}

extension Visit {
    /// The options of a `LongMenu`.
    func options(_ options: [Option]) throws -> Response { try fragment(Markup(list: options.map(\.body))) }

    /// A part that a script puts into pages.
    func fragment(_ markup: Markup) throws -> Response {
        _ = try signedIn()
        return Response(type: "text/html; charset=utf-8", markup.render(language: language.rawValue))
            .with("Keep-Offline", "true")
    }
}
