extension String {
    /// Puts what `transform` answers in place of each short stretch of one line that stands between `open` and `close`.
    /// With nil, the stretch stays as it is.
    package func replacingStretches(between open: String, and close: String, _ transform: (String) -> String?) -> String
    {
        let bytes = Array(utf8)
        let opener = open.utf8.first
        var result: [UInt8] = []
        var copied = 0
        var next = 0
        while let start = bytes[next...].firstIndex(where: { $0 == opener }) {
            next = start + 1
            guard bytes[start...].starts(with: open.utf8) else { continue }
            let line = bytes[(start + open.utf8.count)...].prefix(600).prefix { $0 != 10 && $0 != opener }
            guard let end = line.indices.first(where: { bytes[$0...].starts(with: close.utf8) }),
                let replacement = transform(String(decoding: line[..<end], as: UTF8.self))
            else { continue }
            result += bytes[copied..<start] + replacement.utf8
            next = end + close.utf8.count
            copied = next
        }
        return copied == 0 ? self : String(decoding: result + bytes[copied...], as: UTF8.self)
    }
}
