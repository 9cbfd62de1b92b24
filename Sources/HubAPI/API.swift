import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore

/// The JSON API under `/api/v1`.
package struct API: Sendable {
    static let root = "/api/v1"
    static let endpoints = [
        Endpoint.accounts, Endpoint.projects, Endpoint.outlooks, Endpoint.todos, Endpoint.ideas, Endpoint.expenses,
        Endpoint.budget,
        Endpoint.documents, Endpoint.imports, [Endpoint.receiptReading], Endpoint.notes,
        Endpoint.days, Endpoint.search, Endpoint.changes, Endpoint.people, Endpoint.notices, Endpoint.content,
        Endpoint.insights, Endpoint.plans, Endpoint.importsAndExports, Endpoint.capture, Endpoint.phones,
        Endpoint.comments, Endpoint.guests, Endpoint.payers, Endpoint.quotes, Endpoint.shareLinks, Endpoint.submissions,
    ].flatMap { $0 }

    private let hub: Hub
    private let live: LiveUpdates
    private(set) var router = Router<Endpoint>()

    package init(hub: Hub, live: LiveUpdates) {
        self.live = live
        self.hub = hub
        for endpoint in Self.endpoints { router.add(endpoint.method, Self.root + endpoint.path, endpoint) }
    }

    /// For the command line, whose JSON is the API's.
    package static func call(
        _ method: String, _ path: String, _ values: [String: JSON], as account: Account, in hub: Hub
    ) throws -> JSON {
        let request = Request(method: method, target: root + path)
        guard case .found(let route, let parameters) = API(hub: hub, live: LiveUpdates(hub: hub)).router.match(request),
            case .json(let work) = route.handler.work
        else { throw Refusal(.missing) }
        let call = Call(request, parameters: parameters, fields: Fields(values), hub: hub)
        return try
            (request.isRead
            ? hub.store.read(as: account) { try work(call, $0) } : hub.store.write(as: account) { try work(call, $0) })
            ?? .null
    }

    package func account(for request: Request) throws -> Account? {
        let words = request.headers["authorization", default: ""].split(separator: " ")
        let bearer = words.count == 2 && words[0].lowercased() == "bearer" ? String(words[1]) : nil
        if let account = try hub.signIn.account(with: .token, secret: bearer) { return account }
        guard Endpoint.capture.contains(where: { Self.root + $0.path == request.rawPath }) else { return nil }
        // A capture token can do so little that it may stand in an address, which is all that a Shortcut then needs.
        let key = try request.query.first { $0.name == "key" }?.value
        return try hub.signIn.account(with: .capture, secret: bearer ?? key)
    }

    package func respond(to request: Request) -> Response {
        do {
            if request.isRead && request.rawPath == "\(Self.root)/openapi.json" { return try .json(OpenAPI.document) }
            switch router.match(request) {
            case .notFound: throw Refusal(.missing)
            case .wrongMethod(let allowed):
                return Refusal(.wrongMethod).response(in: .english).with("Allow", allowed.joined(separator: ", "))
            case .found(let route, let parameters):
                guard let account = try account(for: request) else { throw Refusal(.signedOut) }
                let call = Call(
                    request, parameters: parameters, fields: try route.handler.fields(of: request), hub: hub)
                return try perform(route.handler, call, as: account)
            }
        } catch {
            let refusal = hub.refusal(for: error)
            return refusal.response(in: .english).with("WWW-Authenticate", refusal.status == 401 ? "Bearer" : nil)
        }
    }

    private func perform(_ endpoint: Endpoint, _ call: Call, as account: Account) throws -> Response {
        switch endpoint.work {
        case .picture(let find):
            return try hub.response(
                with: hub.store.read(as: account) { try find(call, $0) }, cacheControl: "private, no-cache")
        case .events:
            return try live.response(to: call, as: account) { [request = call.request] in
                (try? self.account(for: request)) != nil
            }
        case .response(let make): return try make(call, account)
        case .json(let work) where call.request.isRead:
            return try .json(hub.store.read(as: account) { try work(call, $0) } ?? .null)
        case .json(let work):
            return try hub.write(call, as: account, intake: endpoint.intake) { call in
                { workspace in (endpoint.status, try work(call, workspace)) }
            }.response
        case .prepared(let prepare):
            return try hub.write(call, as: account, intake: endpoint.intake) { call in
                let transaction = try prepare(call, account)
                return { workspace in (endpoint.status, try transaction(workspace)) }
            }.response
        }
    }
}

extension Response {
    static func json(_ json: JSON, status: Int = 200) throws -> Response {
        Response(status: status, type: "application/json", try json.encoded())
    }
}
