/// The percent-encoding of paths, queries and forms.
package enum URLCoding {
    static let mostFields = 5_000

    package static func encode(_ text: String) -> String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(text.utf8.count)
        for byte in text.utf8 {
            switch Unicode.Scalar(byte) {
            case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": bytes.append(byte)
            default: bytes += ((byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)).utf8
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    static func pairs(in bytes: [UInt8]) throws -> Pairs {
        let fields = bytes.split(separator: UInt8(ascii: "&"), maxSplits: mostFields)
        guard fields.count <= mostFields else { throw Request.Failure.tooManyFields }
        return try fields.map { field in
            let name = field.prefix { $0 != UInt8(ascii: "=") }
            return try (
                text(decode(name, plusIsSpace: true)), text(decode(field.dropFirst(name.count + 1), plusIsSpace: true))
            )
        }
    }

    static func text(_ bytes: [UInt8]) throws -> String {
        guard let text = String(validating: bytes, as: UTF8.self) else { throw Request.Failure.malformed }
        return text
    }

    /// A percent sign that starts no escape stands for itself, as in browsers.
    static func decode(_ encoded: some Collection<UInt8>, plusIsSpace: Bool) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(encoded.count)
        var rest = encoded[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%"), let high = hex(rest.first), let low = hex(rest.dropFirst().first) {
                bytes.append(high << 4 | low)
                rest = rest.dropFirst(2)
            } else {
                bytes.append(plusIsSpace && byte == UInt8(ascii: "+") ? UInt8(ascii: " ") : byte)
            }
        }
        return bytes
    }

    private static func hex(_ byte: UInt8?) -> UInt8? {
        guard let byte else { return nil }
        return switch Unicode.Scalar(byte) {
        case "0"..."9": byte - 48
        case "A"..."F": byte - 55
        case "a"..."f": byte - 87
        default: nil
        }
    }
}
