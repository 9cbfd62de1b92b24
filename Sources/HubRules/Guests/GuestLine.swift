/// A guest as people list one: "Anna +1", "The Smiths ×4", "Cousins (3)", "Choir, 12", or a name and a count in two cells.
package struct GuestLine: Sendable {
    private static let counts = 1...99
    private static let companions = 1...9
    private static let marks = [",", "\t", "×", " x", " х"]

    package private(set) var name: String
    package private(set) var count = 1

    package init(_ typed: String) {
        name = typed.trimmed { $0.isWhitespace }
        let isBracketed = name.hasSuffix(")")
        let text = name.dropLast(isBracketed ? 1 : 0)
        let digits = String(text.reversed().prefix { ("0"..."9").contains($0) }.reversed())
        guard let number = Int(digits), Self.counts.contains(number) else { return }
        let start = text.dropLast(digits.count).trimmed { $0 == " " }
        let isPlus = !isBracketed && start.hasSuffix("+") && Self.companions.contains(number)
        guard let mark = isPlus ? "+" : (isBracketed ? ["("] : Self.marks).first(where: { start.hasSuffix($0) }) else {
            return
        }
        let rest = start.dropLast(mark.count).trimmed { $0.isWhitespace }
        guard !rest.isEmpty else { return }
        // The companions have no other name.
        name = isPlus ? name : rest
        count = isPlus ? number + 1 : number
    }
}
