import Foundation
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore

/// Who is asking, and how to answer them.
struct Visit {
    static let cookieName = "creativityhub_session"

    let app: WebApp
    let request: Request
    let origin: String
    var account: Account?

    var hub: Hub { app.hub }
    var sessionSecret: String { request.cookie(Self.cookieName) ?? "" }
    var isSecure: Bool { origin.hasPrefix("https:") }
    /// The address to hand to other people and apps.
    var sharedOrigin: String { hub.phones.sharedOrigin(visited: origin) ?? origin }

    /// The account's language, else the first of the browser's that we have.
    var language: Language {
        account?.language
            ?? request.headers["accept-language", default: ""].split(separator: ",").lazy
            .compactMap { Language(rawValue: $0.drop { $0 == " " }.prefix { $0.isLetter }.lowercased()) }.first
            ?? .english
    }

    /// The browser's first language, such as `en-gb`.
    private var languageTag: String {
        request.headers["accept-language", default: ""].prefix { $0 != "," && $0 != ";" }.lowercased()
    }

    var dateOrder: DateOrder { ["-us", "-ph"].contains(where: languageTag.hasSuffix) ? .monthFirst : .dayFirst }

    /// That of the country where the browser's first language is mostly spoken, unless it names another.
    var currency: Currency? {
        let country = Locale(identifier: Locale.Language(identifier: languageTag).maximalIdentifier)
        return country.currency.flatMap { try? Currency($0.identifier) }
    }

    /// Browsers say where a write comes from. One that says nothing is no browser, and carries no cookie unasked.
    var isFromOurPages: Bool {
        if let site = request.headers["sec-fetch-site"] { return site == "same-origin" || site == "none" }
        return request.headers["origin"].map { $0.lowercased() == origin } ?? true
    }

    func signedIn() throws -> Account {
        guard let account else { throw Refusal(.signedOut) }
        return account
    }

    /// A screen inside the app's frame.
    func page(status: Int = 200, _ make: (Workspace) throws -> Screen) throws -> Response {
        let frame = try hub.store.read(as: signedIn(), on: keptDay()) { try AppFrame(make($0), in: $0) }
        let isKept = status == 200 && request.isRead && frame.screen.isKeptOffline
        let manner = frame.screen.opensFromKeptCopy ? "at-once" : "true"
        return html(frame, status: status).with("Keep-Offline", isKept ? manner : nil)
    }

    /// With `on`, a device asks for a page as it will be on one of the days that it keeps.
    private func keptDay() throws -> Day? {
        guard let day = try request.query.first(where: { $0.name == "on" }).flatMap({ try? Day($0.value) }) else {
            return nil
        }
        return try KeepingList.days.contains(day - signedIn().day(at: hub.store.clock())) ? day : nil
    }

    func html(_ component: some Component, status: Int = 200) -> Response {
        Response(status: status, type: "text/html; charset=utf-8", component.body.render(language: language.rawValue))
    }

    func response(refusing refusal: Refusal) -> Response {
        if ["application/json", "text/event-stream"].contains(request.headers["accept"]) {
            return refusal.response(in: language)
        }
        if refusal.cause == .signedOut {
            return .redirect(to: Address.signIn(returningTo: request.isRead ? request.target : nil))
        }
        let framed = try? page(status: refusal.status) { _ in
            Screen(title: L(.problemTitle), tab: nil) { Problem(refusal: refusal) }
        }
        return framed
            ?? html(
                PlainFrame(title: L(.problemTitle), language: language) { Problem(refusal: refusal) },
                status: refusal.status)
    }

    /// Signs the browser in, and sends it on.
    func startSession(for account: Account, then destination: String) throws -> Response {
        let secret = try hub.signIn.issue(.session, named: Title(shortening: request.deviceName), to: account)
        return Response.redirect(to: destination).with("Set-Cookie", cookie(secret, days: Credential.sessionDays))
    }

    func endSession() throws -> Response {
        if let secret = request.cookie(Self.cookieName) { try hub.signIn.endSession(secret: secret) }
        return Response.redirect(to: Address.signIn).with("Set-Cookie", cookie("", days: 0))
    }

    private func cookie(_ value: String, days: Int) -> String {
        "\(Self.cookieName)=\(value); Path=/; Max-Age=\(days * 86_400); HttpOnly; SameSite=Lax"
            + (isSecure ? "; Secure" : "")
    }
}

extension Request {
    /// Such as "iPhone · Safari". Browsers name each other too, so the order matters.
    fileprivate var deviceName: String {
        let agent = headers["user-agent", default: ""]
        let systems: KeyValuePairs = [
            "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Mac": "Mac", "Windows": "Windows",
            "Linux": "Linux",
        ]
        let browsers: KeyValuePairs = [
            "Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Chrom": "Chrome", "CriOS": "Chrome",
            "Safari": "Safari",
        ]
        return [systems, browsers].compactMap { $0.first { agent.contains($0.key) }?.value }.joined(separator: " · ")
    }
}
