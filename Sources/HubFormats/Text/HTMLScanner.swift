internal import CLibXML

/// Reads HTML of any quality as a stream of events, without building its tree.
enum HTMLScanner {
    enum Event {
        case start(String, attributes: [String: String])
        case end(String)
        case text(String)
    }

    /// The page's own word on its encoding is ignored: `html` must be UTF-8.
    static func scan(utf8 html: [UInt8], _ handle: @escaping (Event) -> Void) {
        _ = isInitialised
        guard let context = htmlNewParserCtxt() else { return }
        defer { htmlFreeParserCtxt(context) }
        var handler = xmlSAXHandler()
        handler.startElement = { context, name, pairs in
            guard let name else { return }
            var attributes: [String: String] = [:]
            var next = pairs
            while let pair = next, let key = pair[0] {
                attributes[String(cString: key)] = pair[1].map { String(cString: $0) } ?? ""
                next = pair + 2
            }
            Receiver.of(context)?.handle(.start(String(cString: name), attributes: attributes))
        }
        handler.endElement = { context, name in
            if let name { Receiver.of(context)?.handle(.end(String(cString: name))) }
        }
        handler.characters = { context, text, count in
            Receiver.of(context)?.handle(
                .text(String(decoding: UnsafeBufferPointer(start: text, count: Int(count)), as: UTF8.self)))
        }
        handler.cdataBlock = { _, _, _ in }
        context.pointee.sax.pointee = handler

        let receiver = Receiver(handle: handle)
        context.pointee._private = Unmanaged.passUnretained(receiver).toOpaque()
        let options = [
            HTML_PARSE_RECOVER, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET, HTML_PARSE_IGNORE_ENC,
        ]
        withExtendedLifetime(receiver) {
            html.withUnsafeBytes { bytes in
                let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
                _ = htmlCtxtReadMemory(
                    context, start, Int32(bytes.count), nil, "UTF-8", Int32(options.reduce(0) { $0 | $1.rawValue }))
            }
        }
    }

    private static let isInitialised: Void = xmlInitParser()
}

private final class Receiver {
    let handle: (HTMLScanner.Event) -> Void

    init(handle: @escaping (HTMLScanner.Event) -> Void) { self.handle = handle }

    static func of(_ context: UnsafeMutableRawPointer?) -> Receiver? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private.map {
            Unmanaged.fromOpaque($0).takeUnretainedValue()
        }
    }
}
