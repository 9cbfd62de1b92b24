import HubCore
import HubRules
import TestSupport
import Testing

@Test(arguments: [
    ("One <!-- not\n\nthis --> two", "One two"), ("One\n%% aside %%\nTwo", "One\nTwo"),
    ("One\n\n<!-- a -->\n\nTwo", "One\n\nTwo"), ("100%% sure <!-- never closed", "100%% sure <!-- never closed"),
    ("---\npov: Mara\n---\nOne", "One"), ("---\nShe left.\n---\nOne", "---\nShe left.\n---\nOne"),
    ("[[Mara]] /* stays */", "[[Mara]] /* stays */"),
])
func `comments and front matter are private, and leave no gap`(text: String, visible: String) {
    #expect(TextForm.prose.publicPart(of: text) == visible)
}

@Test func `a script's notes, boneyard, sections and title page are private too`() {
    let script = "Title: Play\nAuthor: Ana\n\n# Act one\n= She leaves\nShe goes.[[Does she?]]/* He stays. */\n==="
    #expect(TextForm.screenplay.publicPart(of: script) == "\nShe goes.\n===")
}

@Test(arguments: [
    ("[[Mara Lind|she]] left", 2, 1), ("Salt[^note] road\n\n[^note]: Old", 3, 2),
    ("a\n\n\n  b\n* * *\n<!-- c -->", 2, 2),
])
func `links count as what they show, and only lines with words count`(text: String, words: Int, lines: Int) {
    #expect(TextLength(of: text, as: .verse) == TextLength(words: words, lines: lines))
}

@Test(arguments: [
    ("Mara", "Mara’s Marathon, _Mara_, MARA, Tamara", "Nina’s Marathon, _Nina_, NINA, Tamara"),
    ("мара", "Мара, Тамара и мара", "Nina, Тамара и Nina"), ("didn't", "She didn’t", "She Nina"),
    ("mara", "[Mara](https://a.example/mara) [[Mara]][^mara]", "[Nina](https://a.example/mara) [[Nina]][^mara]"),
    ("u", "<u>u</u> 🎂 u", "<u>Nina</u> 🎂 Nina"), ("e", "e e\u{301}", "Nina e\u{301}"),
])
func `whole words are replaced in their own case, and markup is left alone`(find: String, text: String, result: String)
{
    #expect(Finder(find, replacement: "Nina", matchesCase: false, wholeWords: true).replacing(in: text).text == result)
}

@Test func `each line of a script is known by its place and its letters`() {
    let script = """
        FADE IN:

        инт. кухня - день

        МАРА (ЗК)
        (тихо)
        ДА!

        BANG!

        @McCoy
        Hello.

        CUT TO:

        > THE END <
        """
    let kinds = Screenplay.lines(of: script).map(\.kind).filter { $0 != .blank }
    #expect(
        kinds == [
            .action, .heading, .character, .parenthetical, .dialogue, .action, .character, .dialogue, .transition,
            .centered,
        ])
}

@Test(arguments: 0..<20)
func `a script's pages lose no word, and end in no heading and no name`(seed: Int) {
    var random = Seeded(seed)
    let paragraphs = (0..<80).map { _ in
        let words = Array(repeating: "salt", count: random.pick([1, 9, 40, 700])).joined(separator: " ")
        return random.pick(["INT. ROOM - DAY\n\nsalt", "MARA\n\(words)", words])
    }
    let script = paragraphs.joined(separator: "\n\n")
    let pages = ScreenplayPages(script, more: "(MORE)", continued: "(CONT)").pages
    let texts = pages.map { $0.map { String($0.letters.map(\.character)) } }
    #expect(texts.joined().joined(separator: " ").ranges(of: "salt").count == script.ranges(of: "salt").count)
    #expect(pages.allSatisfy { $0.count <= 54 && $0.allSatisfy { $0.indent + $0.letters.count <= 60 } })
    #expect(texts.allSatisfy { !["MARA", "INT. ROOM - DAY", ""].contains($0.last) })
    #expect(texts.dropLast().map { $0.last == "(MORE)" } == texts.dropFirst().map { $0.first == "MARA (CONT)" })
}
