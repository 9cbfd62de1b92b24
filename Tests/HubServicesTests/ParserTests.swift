import Parsers
import TestSupport
import Testing

/// The short, seeded form of `bin/fuzz`.
struct ParserTests {
    @Test(arguments: Parser.allCases)
    func `no parser traps or breaks its property on spoiled examples`(parser: Parser) {
        var dice = Seeded(9)
        let pieces = [
            "9223372036854775807", "-9223372036854775808", "99999", "0", "-", "\"", ",", "\n", "\0", "\u{301}", "|",
        ].map { Array($0.utf8) }
        for example in parser.examples {
            for round in 0..<60 {
                var bytes = Array(example.utf8)
                for _ in 0..<min(round, dice.number(1...3)) {
                    let start = dice.number(0...bytes.count)
                    bytes.replaceSubrange(
                        start..<min(bytes.count, start + dice.number(0...3)),
                        with: dice.pick(pieces + [[], [UInt8(dice.number(0...255))]]))
                }
                #expect(throws: Never.self, "\(String(decoding: bytes, as: UTF8.self).debugDescription)") {
                    try parser.read(bytes)
                }
            }
        }
    }
}
