internal import CLibXML
import HubCore

/// An element of a small XML document. One with a DTD, which could hold entities, is refused, and so is one nested too deeply.
package struct XMLElement: Sendable {
    package let name: String
    package let namespace: String
    package private(set) var attributes: [String: String] = [:]
    package private(set) var children: [XMLElement] = []
    package private(set) var text = ""

    package init?(parsing bytes: [UInt8]) {
        xmlInitParser()
        let options =
            XML_PARSE_NONET.rawValue | XML_PARSE_NOERROR.rawValue | XML_PARSE_NOWARNING.rawValue
            | XML_PARSE_NOCDATA.rawValue
        let document = bytes.withUnsafeBytes {
            xmlReadMemory(
                $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count), nil, nil, Int32(options))
        }
        defer { xmlFreeDoc(document) }
        guard let root = xmlDocGetRootElement(document), document?.pointee.intSubset == nil else { return nil }
        self.init(root.pointee, depth: 1)
    }

    /// For a file that is decoded already: what it says of its encoding and its DTD is dropped.
    init?(decoded text: String) {
        let prologue = text.prefix(1_000).prefixMatch(of: /\s*(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE[^>\[]*>)?/)
        self.init(parsing: Array(text[(prologue?.range.upperBound ?? text.startIndex)...].utf8))
    }

    private init?(_ node: xmlNode, depth: Int) {
        guard depth <= Limit.nestingDepth else { return nil }
        namespace = node.ns?.pointee.href.map { String(cString: $0) } ?? ""
        name = String(cString: node.name)
        for attribute in sequence(first: node.properties, next: { $0?.pointee.next }).compactMap({ $0?.pointee }) {
            attributes[String(cString: attribute.name)] = attribute.children?.pointee.content.map {
                String(cString: $0)
            }
        }
        for child in sequence(first: node.children, next: { $0?.pointee.next }).compactMap({ $0?.pointee }) {
            if child.type == XML_ELEMENT_NODE {
                guard let element = XMLElement(child, depth: depth + 1) else { return nil }
                children.append(element)
            }
            if child.type == XML_TEXT_NODE, let content = child.content { text += String(cString: content) }
        }
    }

    /// The elements of that name inside this one, at any depth.
    package func all(_ name: String) -> [XMLElement] {
        children.flatMap { ($0.name == name ? [$0] : []) + $0.all(name) }
    }
}
