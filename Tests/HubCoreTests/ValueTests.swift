import Foundation
import HubCore
import TestSupport
import Testing

@Test(arguments: [
    "2027-02-30", "2027-02-29", "2100-02-29", "2027-13-01", "2027-4-1", "27-04-01", "2027-04-01T00:00", "٢٠٢٧-04-01",
    "0001-01-01", "",
])
func `a day is parsed strictly`(text: String) {
    #expect(throws: Refusal(.notADay)) { try Day(text) }
}

@Test func `days agree with Foundation's calendar`() throws {
    var random = Seeded(3)
    for _ in 0..<3_000 {
        let day = Day(number: random.number(-100_000...2_900_000))
        #expect(day.text == String(Date(timeIntervalSince1970: Double(day.number) * 86_400).ISO8601Format().prefix(10)))
        #expect(try Day(day.text) == day)
    }
}

@Test(arguments: [("Pacific/Auckland", "2027-03-09"), ("UTC", "2027-03-08"), ("Pacific/Pago_Pago", "2027-03-08")])
func `today is the day in the account's time zone`(zone: String, day: String) throws {
    #expect(Day(TestClock().now, in: try ZoneName(zone).zone).text == day)
}

@Test(arguments: ["", "  ", "\n\t", "\u{200B}", "\u{A0}\u{FEFF}"])
func `a title with nothing to see is blank`(text: String) {
    #expect(throws: Refusal(.blank)) { try Title(text) }
}

@Test func `a title is one trimmed line of at most 500 characters`() throws {
    #expect(try Title("  Salt\nRoad ").text == "Salt Road")
    for control in ["\u{0}", "\u{7F}", "\u{80}", "\u{9F}"] { #expect(try Title("£\(control)5").text == "£ 5") }
    #expect(try Title(String(repeating: "👩‍👩‍👧", count: 500)).numbered(2).text.count == 500)
    #expect(throws: Refusal(.overLimit(.title))) { try Title(String(repeating: "a", count: 501)) }
}

@Test func `a pasted list loses its bullets but not its figures`() throws {
    let titles = try Title.lines(in: "- Flour\r\n\r\n  • Eggs\n2. Milk\n- [ ] Salt\n3.5 m of wool\n-5 °C test\n").map(
        \.text)
    #expect(titles == ["Flour", "Eggs", "Milk", "Salt", "3.5 m of wool", "-5 °C test"])
}

@Test(arguments: [
    ("💍", true), ("👩‍🎨", true), ("🇰🇿", true), ("❤️", true), ("1️⃣", true), ("1", false), ("a", false), ("💍💍", false),
])
func `an emoji is a single one`(text: String, isAccepted: Bool) {
    #expect(((try? Emoji(text)) != nil) == isAccepted)
}

@Test(arguments: [
    ("https://example.com/a?b=1#c", "https://example.com/a?b=1#c"), ("example.com/vases", "https://example.com/vases"),
    ("Look at this (https://example.com/a)!", "https://example.com/a"),
    ("See https://example.com/Vase_(art).", "https://example.com/Vase_(art)"),
    ("https://example.com/ваза", "https://example.com/%D0%B2%D0%B0%D0%B7%D0%B0"),
])
func `a link is found in what was pasted`(text: String, address: String) throws {
    #expect(try WebLink(text).text == address)
}

@Test(arguments: [
    "javascript:alert(1)", "file:///etc/hosts", "data:text/html,a.b", "blue vases", "https://", "3.50",
    "me@example.com",
])
func `only the web is linked`(text: String) {
    #expect(throws: Refusal(.notALink)) { try WebLink(text) }
}

@Test(arguments: [
    ("youtu.be/a", IdeaSource.youtube), ("m.youtube.com", .youtube), ("vm.tiktok.com/a", .tiktok),
    ("www.instagram.com/p/a", .instagram),
    ("pinterest.co.uk/pin/1", .pinterest), ("pin.it/a", .pinterest), ("notyoutube.com", .web),
    ("pinterest.example.com", .web),
])
func `a link's source is its site`(text: String, source: IdeaSource) throws {
    #expect(try WebLink(text).source == source)
}

@Test(arguments: [(1, 6, 16), (2, 3, 66), (199, 200, 99), (0, 0, nil)] as [(Int, Int, Int?)])
func `progress is rounded down`(done: Int, total: Int, percent: Int?) {
    #expect(Tally(done: done, total: total).percent == percent)
}

@Test func `JSON may nest 64 deep, and brackets in strings do not count`() throws {
    let nested = { (depth: Int) in
        Array((String(repeating: "[", count: depth) + String(repeating: "]", count: depth)).utf8)
    }
    #expect(try JSON(parsing: nested(64)).encoded() == nested(64))
    #expect(throws: Refusal(.overLimit(.nesting))) { try JSON(parsing: nested(65)) }
    let brackets = String(repeating: "[", count: 100)
    #expect(try JSON(parsing: Array("\"\\\"\(brackets)\"".utf8)) == .string("\"\(brackets)"))
}

@Test func `new ids are random UUIDs in lower case`() {
    let ids = Set((0..<200).map { _ in Todo.ID().text })
    let shape = /[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}/
    #expect(ids.count { $0.wholeMatch(of: shape) != nil } == 200)
}
