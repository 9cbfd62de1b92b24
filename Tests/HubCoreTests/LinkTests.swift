import HubCore
import TestSupport
import Testing

@Test(arguments: [
    ("https://m.youtube.com/watch?feature=share&v=abcdefghijk", "youtube abcdefghijk"),
    ("youtu.be/abcdefghijk?si=x", "youtube abcdefghijk"),
    ("Look! https://youtube.com/shorts/abc-efghi_k.", "youtube abc-efghi_k"),
    ("https://www.youtube.com/live/abcdefghijk", "youtube abcdefghijk"),
    ("https://www.youtube-nocookie.com/embed/abcdefghijk", "youtube abcdefghijk"),
    ("see youtube.com/v/abcdefghijk too", "youtube abcdefghijk"),
    ("https://www.tiktok.com/@a.b/video/7123?_t=1", "tiktok 7123"),
    ("https://www.tiktok.com/@a/photo/7123", "tiktok 7123"),
    ("https://instagram.com/ana/reel/Cx_1/?igsh=a", "instagram Cx_1"),
    ("https://www.instagram.com/tv/Cx_1", "instagram Cx_1"),
    ("https://de.pinterest.com/pin/blue-vase--99/", "pinterest 99"),
    ("https://pinterest.co.uk/pin/99/sent/?invite_code=a", "pinterest 99"),
    ("https://vimeo.com/42/abc123", "vimeo 42"), ("https://vimeo.com/channels/staff/42", "vimeo 42"),
    ("https://vimeo.com/groups/clay/videos/42", "vimeo 42"), ("https://player.vimeo.com/video/42?h=abc", "vimeo 42"),
])
func `a post is recognised in every shape of link`(text: String, identity: String) throws {
    #expect(try WebLink(text).identity == identity)
}

@Test(arguments: [
    "https://youtube.com/@ana", "https://youtube.com.example.com/watch?v=abcdefghijk", "https://youtu.be/abc%22defghij",
    "https://pin.it/a",
    "https://www.instagram.com/share/reel/abc", "https://vimeo.com/ana", "https://example.com/pin/99",
])
func `other pages are no post`(text: String) throws {
    #expect(try PlatformLink(WebLink(text)) == nil)
}

@Test(arguments: [
    ("https://a.com/x?utm_source=a&id=1%202&fbclid=b#top", "https://a.com/x?id=1%202#top"),
    ("https://a.com/?si=1", "https://a.com/?si=1"),
    ("https://youtu.be/abcdefghijk?si=1&t=1m5s", "https://youtu.be/abcdefghijk?t=1m5s"),
    ("https://a.com/?UTM_x=1", "https://a.com/"),
])
func `tracking is dropped, and the rest kept`(text: String, clean: String) throws {
    #expect(try WebLink(text).withoutTracking.text == clean)
}

@Test func `a player starts where its link does, and keeps Vimeo's hash`() throws {
    let players = try ["https://youtu.be/abcdefghijk?t=1m5s", "https://vimeo.com/42/abc"].map {
        try PlatformLink(WebLink($0))?.player
    }
    #expect(
        players == [
            "https://www.youtube-nocookie.com/embed/abcdefghijk?start=65", "https://player.vimeo.com/video/42?h=abc",
        ])
}

@Test(arguments: [
    ("Well-known? She didn't—couldn't—say. 42", 6),
    ("# One\n\n- [x] **two** _three_\n1. <u>four</u> [five](https://a.com/b c)", 5),
    ("* * *\n---\n> one -- two...three", 3), ("Жил-был кот, и snake_case", 4), ("水彩 paint", 3),
    ("![a picture](x.png)\n```swift\n```", 0),
])
func `words are counted without their markup`(text: String, count: Int) {
    #expect(Prose.wordCount(text) == count)
}

@Test func `a comparison holds just the old words and the new`() {
    var random = Seeded(9)
    for _ in 0..<1_000 {
        let texts = (0..<2).map { _ in "x" + random.text(of: ["a", "b", " ", "я"], upTo: 8) }
        let pieces = TextComparison(from: texts[0], to: texts[1]).passages.joined()
        let sides = [TextComparison.Change.added, .removed].map { other in
            pieces.filter { $0.change != other }.map(\.text).joined()
        }
        #expect(sides == (texts[0] == texts[1] ? ["", ""] : texts.map { $0 + "\n" }))
    }
}
