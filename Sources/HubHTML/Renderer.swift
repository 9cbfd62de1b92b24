/// Writes markup into a buffer of its own. A page is thousands of short writes, which cost several times as much in an array.
struct Renderer: ~Copyable {
    private let language: String
    private var capacity = 64 << 10
    private var start: UnsafeMutablePointer<UInt8>
    private var count = 0

    init(language: String) {
        self.language = language
        start = .allocate(capacity: capacity)
    }

    deinit { start.deallocate() }

    var bytes: [UInt8] { Array(UnsafeBufferPointer(start: start, count: count)) }

    mutating func write(_ markup: borrowing Markup) {
        switch markup.node {
        case .empty: break
        case .text(let text): write(escaping: text)
        case .trusted(let html): write(html)
        case .rendered(let find):
            let html = find(language)
            room(for: html.count).update(from: html, count: html.count)
        case .list(let parts): for index in parts.indices { write(parts[index]) }
        case .each(let count, let make): for index in 0..<count { write(make(index)) }
        case .element(let name, let attributes, let content):
            write("<")
            write(name)
            write(attributes)
            write(">")
            guard let content else { return }
            write(content)
            write("</")
            write(name)
            write(">")
        }
    }

    private mutating func write(_ attributes: [Attribute]) {
        var words: [(name: StaticString, text: String)] = []
        write(attributes, gathering: &words)
        for (name, text) in words { write(attribute: name, .plain(text)) }
    }

    private mutating func write(_ attributes: [Attribute], gathering words: inout [(name: StaticString, text: String)])
    {
        for attribute in attributes {
            switch attribute.value {
            case .absent: break
            case .bare: write(attribute: attribute.name)
            case .literal(let value):
                write(attribute: attribute.name)
                write("=\"")
                write(value)
                write("\"")
            case .text(let text): write(attribute: attribute.name, text)
            case .group(let members): write(members, gathering: &words)
            case .word(let word):
                if let index = words.firstIndex(where: { $0.name.description == attribute.name.description }) {
                    words[index].text += " " + word
                } else {
                    words.append((attribute.name, word))
                }
            }
        }
    }

    private mutating func write(attribute name: StaticString, _ value: Text? = nil) {
        write(" ")
        write(name)
        guard let value else { return }
        write("=\"")
        write(escaping: value)
        write("\"")
    }

    /// By bytes, not by characters: a quote with a combining mark after it is a different character, and still a quote.
    private mutating func write(escaping text: Text) {
        var string = text.text(in: language)
        string.withUTF8 { source in
            // Nearly all text needs no escaping, and is copied in one go.
            let isSpecial = { (byte: UInt8) in byte == 34 || byte == 38 || byte == 60 || byte == 62 }
            if let first = source.baseAddress, !source.contains(where: isSpecial) {
                return room(for: source.count).update(from: first, count: source.count)
            }
            for byte in source {
                switch byte {
                case UInt8(ascii: "&"): write("&amp;")
                case UInt8(ascii: "<"): write("&lt;")
                case UInt8(ascii: ">"): write("&gt;")
                case UInt8(ascii: "\""): write("&quot;")
                default: room(for: 1).pointee = byte
                }
            }
        }
    }

    @inline(__always) private mutating func write(_ html: StaticString) {
        room(for: html.utf8CodeUnitCount).update(from: html.utf8Start, count: html.utf8CodeUnitCount)
    }

    /// Where the next `size` bytes go.
    @inline(__always) private mutating func room(for size: Int) -> UnsafeMutablePointer<UInt8> {
        if count + size > capacity { grow(to: (count + size) * 2) }
        count += size
        return start + (count - size)
    }

    private mutating func grow(to size: Int) {
        let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: size)
        larger.update(from: start, count: count)
        start.deallocate()
        start = larger
        capacity = size
    }
}
