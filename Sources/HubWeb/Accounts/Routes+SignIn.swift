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
            return isSetUp ? try visit.signInPage(call) : visit.setupNeededPage()
        }
        direct("POST", Address.signIn) { call, visit in
            try visit.refusing(with: { try visit.signInPage(call, refusal: $0) }) {
                let account = try visit.hub.signIn.account(
                    named: call.typed("name"), password: call.typed("password"), from: call.request.peerAddress)
                let isFirstVisit = try visit.hub.store.takeFirstVisit(of: account.id)
                return try visit.startSession(
                    for: account, then: isFirstVisit ? Address.welcome(step: 1) : call.returnAddress)
            }
        }
        direct("POST", Address.signOut) { _, visit in try visit.endSession() }

        direct("GET", Address.setup) { call, visit in
            try visit.detour(fromSetup: call) ?? visit.setupPage(call)
        }
        direct("POST", Address.setup) { call, visit in
            try visit.detour(fromSetup: call)
                ?? visit.refusing(with: { visit.setupPage(call, refusal: $0) }) {
                    try visit.startSession(for: visit.makeAccount(call, asFirst: true), then: Address.welcome(step: 1))
                }
        }
        direct("GET", Address.signUp) { call, visit in
            try visit.hub.store.isSignUpOpen() ? visit.signUpPage(call) : .redirect(to: Address.signIn)
        }
        direct("POST", Address.signUp) { call, visit in
            guard try visit.hub.store.isSignUpOpen() else { throw Refusal(.missing) }
            return try visit.refusing(with: { visit.signUpPage(call, refusal: $0) }) {
                try visit.startSession(for: visit.makeAccount(call), then: Address.welcome(step: 1))
            }
        }
        direct("GET", Address.recover) { call, visit in visit.recoveryPage(call) }
        direct("POST", Address.recover) { call, visit in
            try visit.refusing(with: { visit.recoveryPage(call, refusal: $0) }) {
                try visit.startSession(
                    for: visit.hub.signIn.recover(with: call.typed("code"), newPassword: call.typed("password")),
                    then: Address.today)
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

    /// From `NewAccountFields`, in the browser's language.
    func makeAccount(_ call: Call, asFirst: Bool = false, furnish: (Workspace) throws -> Void = { _ in }) throws
        -> Account
    {
        var account = Account(name: try call.fields.required("name"))
        account.language = language
        account.dateOrder = dateOrder
        account.currency = currency ?? account.currency
        account.timeZone = (try? call.fields.optional("timeZone")) ?? .utc
        try hub.signIn.addAccount(account, password: call.typed("password"), asFirst: asFirst, furnish: furnish)
        _ = try hub.store.takeFirstVisit(of: account.id)
        return account
    }

    /// Nil when the first account may be made: there is none yet, and the link is the one that was printed.
    fileprivate func detour(fromSetup call: Call) throws -> Response? {
        if try hub.store.hasAccounts() { return .redirect(to: Address.signIn) }
        return call.hasCode(app.settings.setupCode) ? nil : setupNeededPage(refusal: Refusal(.forbidden))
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
