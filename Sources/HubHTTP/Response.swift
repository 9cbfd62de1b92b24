package struct Response: Sendable {
    package enum Body: Sendable {
        case bytes([UInt8])
        case file(path: String)
        case events(EventStream)
    }

    package var status: Int
    package var headers: [String: String] = [:]
    package var body = Body.bytes([])

    package init(status: Int) { self.status = status }

    package init(status: Int = 200, type: String, _ bytes: [UInt8]) {
        self.status = status
        headers["Content-Type"] = type
        body = .bytes(bytes)
    }

    package init(file path: String, type: String) {
        status = 200
        headers["Content-Type"] = type
        body = .file(path: path)
    }

    package init(events: EventStream) {
        status = 200
        headers["Content-Type"] = "text/event-stream"
        body = .events(events)
    }

    package static func text(_ text: String, status: Int = 200) -> Response {
        Response(status: status, type: "text/plain; charset=utf-8", Array("\(text)\n".utf8))
    }

    package static func redirect(to location: String) -> Response { Response(status: 303).with("Location", location) }

    package func with(_ header: String, _ value: String?) -> Response {
        var response = self
        response.headers[header] = value
        return response
    }

    /// Compressed, if that is worth it and the client can read it.
    package func compressed(for request: Request) -> Response {
        guard case .bytes(let bytes) = body, bytes.count > 200, headers["Content-Encoding"] == nil,
            let type = headers["Content-Type"],
            type.hasPrefix("text/") || type.hasSuffix("json") || type.hasSuffix("xml")
        else { return self }
        var response = with("Vary", "Accept-Encoding")
        guard request.acceptsGzip,
            let packed = Gzip.compress(bytes, isThorough: headers["Cache-Control"]?.hasSuffix("immutable") == true)
        else { return response }
        response.body = .bytes(packed)
        return response.with("Content-Encoding", "gzip")
    }
}

extension Request {
    fileprivate var acceptsGzip: Bool {
        headers["accept-encoding", default: ""].split(separator: ",").contains { coding in
            let parts = coding.filter { $0 != " " }.split(separator: ";")
            return parts.first == "gzip" && (parts.count == 1 || Double(parts[1].dropFirst(2)) != 0)
        }
    }
}
