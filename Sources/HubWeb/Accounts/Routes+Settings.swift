import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore

extension Routes {
    mutating func addSettings() {
        page(Address.more) { _, workspace in .more(workspace.account) }
        page(Address.settings) { _, workspace in .settings(workspace.account) }
        write(Address.settings) { try $1.updateSettings($0.edit()) }
        for step in 1...Welcome.stepCount {
            page(Address.welcome(step: step)) { _, workspace in
                Screen(title: L(.welcomeTitle), tab: nil, hasAddButton: false) {
                    Welcome(step: step, account: workspace.account)
                }
            }
        }
        direct("GET", Address.currencyChoices) { _, visit in
            try visit.options(Currency.all.map { Option(value: $0.code, title: L($0)) })
        }

        direct("GET", Address.zoneChoices) { _, visit in try visit.options(Option.zones(selected: nil)) }

        page(Address.password) { call, _ in .password(isChanged: call.typed("changed") == "true") }
        direct("POST", Address.password) { call, visit in
            let account = try visit.signedIn()
            return try visit.refusing(with: { refusal in
                try visit.page(status: refusal.status) { _ in .password(refusal: refusal) }
            }) {
                try visit.hub.signIn.changePassword(
                    of: account, from: call.typed("currentPassword"), to: call.typed("password"),
                    client: call.request.peerAddress)
                return try visit.startSession(for: account, then: "\(Address.password)?changed=true")
            }
        }

        page(Address.tokens) { _, workspace in .tokens(try workspace.tokens()) }
        direct("POST", Address.tokens) { call, visit in
            let account = try visit.signedIn()
            return try visit.refusing(with: { refusal in
                try visit.page(status: refusal.status) {
                    .tokens(try $0.tokens(), typedName: call.typed("name"), refusal: refusal)
                }
            }) {
                let secret = try visit.hub.signIn.issue(
                    .token, named: call.fields.required("name") as Title, to: account)
                return try visit.page { .tokens(try $0.tokens(), newSecret: secret) }
            }
        }
        direct("POST", "\(Address.tokens)/:token/delete") { call, visit in
            try visit.hub.store.write(as: visit.signedIn()) { try $0.revokeToken(call.id("token")) }
            return .redirect(to: Address.tokens)
        }
    }
}

extension Visit {
    /// The options of a `LongMenu`.
    func options(_ options: [Option]) throws -> Response {
        _ = try signedIn()
        return Response(
            type: "text/html; charset=utf-8", Markup(list: options.map(\.body)).render(language: language.rawValue)
        )
        .with("Keep-Offline", "true")
    }
}
