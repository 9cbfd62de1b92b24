import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore

extension Routes {
    mutating func addSignIn() {
        direct("GET", Address.signIn) { call, visit in
            guard visit.account == nil else { return .redirect(to: call.returnAddress) }
            let isSetUp = try visit.hub.store.hasAccounts()
            return isSetUp ? visit.html(SignInPage(call, visit)) : visit.html(SetupNeededPage(language: visit.language))
        }
        direct("POST", Address.signIn) { call, visit in
            try visit.refusing(with: { visit.html(SignInPage(call, visit, refusal: $0), status: $0.status) }) {
                let account = try visit.hub.signIn.account(
                    named: call.typed("name"), password: call.typed("password"), from: call.request.peerAddress)
                let isFirstVisit = try visit.hub.store.takeFirstVisit(of: account.id)
                return try visit.startSession(
                    for: account, then: isFirstVisit ? Address.welcome(step: 1) : call.returnAddress)
            }
        }
        direct("POST", Address.signOut) { _, visit in try visit.endSession() }

        direct("GET", Address.setup) { call, visit in
            try visit.detour(fromSetup: call) ?? visit.html(SetupPage(call, visit))
        }
        direct("POST", Address.setup) { call, visit in
            try visit.detour(fromSetup: call)
                ?? visit.refusing(with: { visit.html(SetupPage(call, visit, refusal: $0), status: $0.status) }) {
                    var account = Account(name: try call.fields.required("name"))
                    account.language = visit.language
                    account.timeZone = (try? call.fields.optional("timeZone")) ?? .utc
                    try visit.hub.signIn.addAccount(account, password: call.typed("password"), asFirst: true)
                    _ = try visit.hub.store.takeFirstVisit(of: account.id)
                    return try visit.startSession(for: account, then: Address.welcome(step: 1))
                }
        }
        direct("GET", Address.demo) { call, visit in
            guard let demo = visit.app.settings.demo, call.hasCode(demo.code) else {
                return .redirect(to: Address.signIn)
            }
            return try visit.startSession(for: visit.hub.store.account(demo.account), then: Address.today)
        }
    }
}

extension Visit {
    /// Runs `work`. If it is refused over a field, answers with the form again.
    func refusing(with form: (Refusal) throws -> Response, _ work: () throws -> Response) throws -> Response {
        do { return try work() } catch let refusal as Refusal where refusal.field != nil { return try form(refusal) }
    }

    /// Nil when the first account may be made: there is none yet, and the link is the one that was printed.
    fileprivate func detour(fromSetup call: Call) throws -> Response? {
        if try hub.store.hasAccounts() { return .redirect(to: Address.signIn) }
        return call.hasCode(app.settings.setupCode) ? nil : html(SetupNeededPage(language: language), status: 403)
    }
}

extension Call {
    /// A field exactly as it was typed, spaces and all.
    func typed(_ name: String) -> String {
        if case .string(let text) = fields.values[name] { text } else { "" }
    }

    /// Only a path on this server, so that a link to the sign-in page cannot lead elsewhere.
    var returnAddress: String {
        let next = typed("next")
        let isPlain = next.utf8.allSatisfy { (33...126).contains($0) && $0 != UInt8(ascii: "\\") }
        return isPlain && next.hasPrefix("/") && !next.hasPrefix("//") ? next : Address.today
    }

    /// Hashes are compared, so that the time taken tells nothing of the code.
    fileprivate func hasCode(_ code: String) -> Bool { Crypto.hash(typed("code")) == Crypto.hash(code) }
}
