import HubAPI
import HubCore
import HubDAV
import HubFront
import HubHTTP
import HubServices
import HubWeb

/// Hands each request to its front, and does what is the same for all of them.
struct Application: Responder {
    private static let headers = [
        "Cache-Control": "no-store",
        "Content-Security-Policy":
            "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; frame-src 'self' "
            + PlatformLink.playerOrigins.joined(separator: " "),
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    ]

    let site: Site
    let web: WebApp
    let api: API
    let dav: CalDAV
    let log: Log

    func admitsLargeBody(of request: Request) -> Bool {
        (try? CalDAV.takes(request)
            ? dav.account(for: request) : isForAPI(request) ? api.account(for: request) : web.account(for: request))
            != nil
    }

    func isSlow(_ request: Request) -> Bool { request.takesLong || web.isSlow(request) }

    func respond(to request: Request) -> Response {
        let start = ContinuousClock.now
        var response = dispatch(request).compressed(for: request)
        response.headers.merge(Self.headers) { own, _ in own }
        // The query is left out: it holds search words and the set-up code.
        log.info("\(request.method) \(request.rawPath) \(response.status) \(Int((.now - start) / .milliseconds(1))) ms")
        return response
    }

    private func dispatch(_ request: Request) -> Response {
        if request.path == ["healthz"] { return .text("ok") }
        guard let origin = site.origin(of: request) else {
            return .text(
                "This server does not answer to that name. Start it with --public-url to add one.", status: 421)
        }
        var request = request
        request.peerAddress = site.clientAddress(of: request)
        if CalDAV.takes(request) { return dav.respond(to: request) }
        return isForAPI(request) ? api.respond(to: request) : web.respond(to: request, origin: origin)
    }

    private func isForAPI(_ request: Request) -> Bool { request.path.first == "api" }
}
