import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore

/// The web app: pages, the forms that they send, and their assets.
package struct WebApp: Sendable {
    package struct Settings: Sendable {
        /// The secret in the link that makes the first account.
        let setupCode: String
        /// The secret in the link that signs in to the demo, and the account that it opens.
        let demo: (code: String, account: Account.ID)?

        package init(setupCode: String, demo: (code: String, account: Account.ID)? = nil) {
            self.setupCode = setupCode
            self.demo = demo
        }
    }

    let hub: Hub
    let live: LiveUpdates
    let settings: Settings
    private(set) var router = Routes()

    package init(hub: Hub, live: LiveUpdates, settings: Settings) {
        self.live = live
        self.hub = hub
        self.settings = settings
        router.addAssets()
        router.addSignIn()
        router.addSettings()
        router.addSecurity()
        router.addBackups()
        router.addPhoneSetup()
        router.addPhoneArrival()
        router.addPeople()
        router.addJoining()
        router.addReminders()
        router.addCapture()
        router.addOffline()
        router.addBlankProject()
        router.addToday()
        router.addLists()
        router.addReview()
        router.addPlaces()
        router.addProjects()
        router.addTodos()
        router.addQuickAdd()
        router.addRepeats()
        router.addCalendar()
        router.addFocus()
        router.addJournal()
        router.addTemplates()
        router.addIdeas()
        router.addBudget()
        router.addPayers()
        router.addQuotes()
        router.addGuests()
        router.addLinks()
        router.addSharedPages()
        router.addCurrencies()
        router.addImports()
        router.addDocuments()
        router.addDesk()
        router.addCompiling()
        router.addSubmissions()
        router.addNotes()
        router.addVersions()
        router.addContent()
        router.addAnalytics()
        router.addYouTube()
        router.addInsights()
        router.addPlans()
        router.addServices()
        router.addOpenID()
        router.addOtherApps()
        router.addFileImports()
        router.addSearch()
        router.addTrash()
        router.addHelp()
    }

    package func account(for request: Request) throws -> Account? {
        try hub.signIn.account(with: .session, secret: request.cookie(Visit.cookieName))
    }

    /// Whether it asks for something that a phone needs before it trusts the household's authority.
    package func helpsToTrust(_ request: Request) -> Bool {
        let addresses = [Address.phone, Address.householdCertificate, Address.householdProfile]
        return request.isRead && (addresses.contains(request.rawPath) || request.path.first == "assets")
    }

    /// Whether answering means hashing a password.
    package func isSlow(_ request: Request) -> Bool {
        let hashing = [
            Address.signIn, Address.setup, Address.signUp, Address.join, Address.recover, Address.password,
            Address.recoveryCode, Address.deleteAccount, Address.server,
        ]
        return !request.isRead && hashing.contains("/" + request.path.joined(separator: "/"))
    }

    /// `origin` is the scheme and host by which the browser reached the server.
    package func respond(to request: Request, origin: String) -> Response {
        var visit = Visit(app: self, request: request, origin: origin)
        do {
            switch router.match(request) {
            case .notFound:
                visit.account = try account(for: request)
                throw Refusal(.missing)
            case .wrongMethod(let allowed):
                return visit.response(refusing: Refusal(.wrongMethod)).with("Allow", allowed.joined(separator: ", "))
            case .found(let route, let parameters):
                if case .asset(let serve) = route.handler { return try serve(request) }
                visit.account = try account(for: request)
                // A provider posts the browser back from its own site. That route checks a cookie of its own.
                guard request.isRead || visit.isFromOurPages || route.pattern == Address.openIDReturn else {
                    throw Refusal(.otherSite)
                }
                let pairs = try request.isRead ? request.query : request.form
                let fields = Fields(pairs: pairs, notation: .typed(decimalMark: visit.language.decimalMark))
                return try perform(
                    route.handler, Call(request, parameters: parameters, fields: fields, hub: hub), visit)
            }
        } catch {
            return visit.response(refusing: hub.refusal(for: error))
        }
    }

    private func perform(_ handler: Handler, _ call: Call, _ visit: Visit) throws -> Response {
        switch handler {
        case .asset(let serve): return try serve(call.request)
        case .direct(let work): return try work(call, visit)
        case .page(let make):
            guard try !call.asksForUnchangedPage(of: visit.signedIn()) else { return Response(status: 204) }
            return try visit.page { try make(call, $0) }
        case .picture(let find):
            // Its address holds the picture's hash, so a new picture has a new address.
            let picture = try hub.store.read(as: visit.signedIn()) { try find(call, $0) }
            return try hub.response(with: picture, cacheControl: "private, max-age=31536000, immutable")
        case .write(let prepare):
            let account = try visit.signedIn()
            // A change that waited in a browser is never applied to whoever has signed in there since.
            guard (call.request.headers["action-account"] ?? account.id.text) == account.id.text else {
                throw Refusal(.signedOut)
            }
            let answer = try hub.write(call, as: account, intake: call.request.intake) { call in
                let transaction = try prepare(call, account)
                return { workspace in
                    workspace.leavesCostsOpen = true
                    let notice = try transaction(workspace)?.text(in: account.language)
                    return (
                        200,
                        [
                            "cursor": try workspace.cursor.json,
                            "follows": try workspace.offline.version(of: .ledger).json, "notice": notice.json,
                        ]
                    )
                }
            }
            return answer.response
        }
    }
}

extension Request {
    /// A form says what its file must be by the name of the file's field.
    fileprivate var intake: Intake {
        ["cover": .picture, "picture": .picture, "receipt": .receipt][file?.field] ?? .anything
    }
}
