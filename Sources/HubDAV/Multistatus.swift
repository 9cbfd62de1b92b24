import HubFormats
import HubHTTP

/// The name of a property, with the prefix that our answers give its namespace.
struct PropertyName: Hashable {
    static let prefixes = [
        "DAV:": "D", "urn:ietf:params:xml:ns:caldav": "C", "http://calendarserver.org/ns/": "CS",
        "http://apple.com/ns/ical/": "A",
    ]

    /// Such as `D:getetag`.
    let text: String
    /// Set for a namespace that has no prefix of ours.
    private var declaration = ""

    init(_ text: String) { self.text = text }

    init(_ element: XMLElement) {
        text = Self.prefixes[element.namespace].map { "\($0):\(element.name)" } ?? element.name
        if Self.prefixes[element.namespace] == nil { declaration = " xmlns=\"\(escaped(element.namespace.utf8))\"" }
    }

    var element: String { "<\(text)\(declaration)/>" }

    func write(_ content: String, to xml: inout String) {
        guard !content.isEmpty else { return xml += element }
        for part in ["<", text, ">", content, "</", text, ">"] { xml += part }
    }
}

/// An answer about many things.
struct Multistatus {
    private var bytes: [UInt8] = []

    /// `groups` are properties as XML, by the status that they get.
    mutating func add(_ address: String, _ groups: [(status: String, properties: String)]) {
        write("<D:response><D:href>", address, "</D:href>")
        let filled = groups.filter { !$0.properties.isEmpty }
        for (status, properties) in filled.isEmpty ? [("200 OK", "")] : filled {
            write(
                "<D:propstat><D:prop>", properties, "</D:prop><D:status>HTTP/1.1 ", status, "</D:status></D:propstat>")
        }
        write("</D:response>")
    }

    /// What `value` has nothing for is answered as not found.
    mutating func add(_ address: String, _ names: [PropertyName], value: (String) throws -> String?) rethrows {
        var (found, missing) = ("", "")
        found.reserveCapacity(1_024)
        for name in names {
            if let content = try value(name.text) { name.write(content, to: &found) } else { missing += name.element }
        }
        add(address, missing.isEmpty ? [("200 OK", found)] : [("200 OK", found), ("404 Not Found", missing)])
    }

    mutating func addMissing(_ address: String) {
        write(
            "<D:response><D:href>", escaped(address.utf8),
            "</D:href><D:status>HTTP/1.1 404 Not Found</D:status></D:response>")
    }

    mutating func write(_ parts: String...) { for part in parts { bytes += part.utf8 } }

    var response: Response { Self.document("D:multistatus", bytes, status: 207) }

    static func document(_ root: String, _ content: [UInt8], status: Int) -> Response {
        let namespaces = PropertyName.prefixes.map { " xmlns:\($1)=\"\($0)\"" }.sorted().joined()
        return Response(
            status: status, type: "application/xml",
            Array("<?xml version=\"1.0\" encoding=\"utf-8\"?><\(root)\(namespaces)>".utf8) + content
                + Array("</\(root)>".utf8))
    }
}

/// By bytes, so that a combining mark cannot hide a bracket.
func escaped(_ text: some Collection<UInt8>) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.count + 16)
    for byte in text {
        switch byte {
        case 38: bytes += "&amp;".utf8
        case 60: bytes += "&lt;".utf8
        case 62: bytes += "&gt;".utf8
        case 34: bytes += "&quot;".utf8
        // XML has no U+FFFE or U+FFFF, and one would spoil the whole answer.
        case 0xBE...0xBF where bytes.suffix(2) == [0xEF, 0xBF]: bytes.append(0xBD)
        default: if byte >= 32 || byte == 9 || byte == 10 || byte == 13 { bytes.append(byte) }
        }
    }
    return String(decoding: bytes, as: UTF8.self)
}
