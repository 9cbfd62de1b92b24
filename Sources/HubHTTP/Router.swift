/// A table of routes. In a pattern such as `/todos/:todo`, a segment with a colon matches anything.
package struct Router<Handler: Sendable>: Sendable {
    package struct Route: Sendable {
        package let method: String
        package let pattern: String
        package let handler: Handler
        fileprivate let segments: [String]
    }

    package enum Match {
        case found(Route, parameters: [String: String])
        case wrongMethod(allowed: [String])
        case notFound
    }

    package private(set) var routes: [Route] = []

    private var byStart: [String: [Route]] = [:]

    package init() {}

    /// Of two routes that match, the one added first is taken.
    package mutating func add(_ method: String, _ pattern: String, _ handler: Handler) {
        let route = Route(
            method: method, pattern: pattern, handler: handler, segments: pattern.split(separator: "/").map(String.init)
        )
        precondition(!pattern.hasPrefix("/:"), "A route starts with a fixed segment.")
        routes.append(route)
        byStart[route.segments.first ?? "", default: []].append(route)
    }

    package func match(_ request: Request) -> Match {
        let isParameter = { (segment: String) in segment.utf8.first == UInt8(ascii: ":") }
        let candidates = (byStart[request.path.first ?? ""] ?? []).filter { route in
            route.segments.count == request.path.count
                && zip(route.segments, request.path).allSatisfy { isParameter($0) || $0 == $1 }
        }
        guard let route = candidates.first(where: { $0.method == (request.method == "HEAD" ? "GET" : request.method) })
        else {
            return candidates.isEmpty ? .notFound : .wrongMethod(allowed: candidates.map(\.method))
        }
        let parameters = zip(route.segments, request.path).filter { isParameter($0.0) }.map {
            (String($0.dropFirst()), $1)
        }
        return .found(route, parameters: Dictionary(uniqueKeysWithValues: parameters))
    }
}
