import HubCore
import TestSupport
import Testing

@Test(arguments: [
    ["a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"], ["a\nb", "A\nb", "a\nB", "A\nB"],
    ["a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"],
    ["a\nb\nc", "a\ntheirs\nc", "a\nmine\nc", "a\ntheirs\nmine\nc"], ["a\nb\nc", "a\nc", "a\nmine\nc", "a\nmine\nc"],
    ["a", "a\nsame", "first\na\nsame", "first\na\nsame"], ["", "a\nb", "a\nc", "a\nb\nc"],
])
func `two edits of one text are merged, and a clash keeps both`(texts: [String]) {
    #expect(TextMerge.merge(base: texts[0], theirs: texts[1], mine: texts[2]) == texts[3])
}

@Test func `a merge keeps what either side wrote, and brings back nothing that one deleted`() {
    var random = Seeded(4)
    for _ in 0..<3_000 {
        let base = (0..<random.number(1...8)).map { "base \($0)" }
        let sides = ["theirs", "mine"].map { side in
            base.enumerated().flatMap { index, line in
                random.pick([[line], [line], [line], [], ["\(side) \(index)"], [line, "\(side) \(index)"]])
            }
        }
        let text = { (lines: [String]) in lines.joined(separator: "\n") }
        let merged = TextMerge.merge(base: text(base), theirs: text(sides[0]), mine: text(sides[1])).split(
            separator: "\n"
        ).map(String.init)
        let wanted = Set(sides.joined()).subtracting(base).union(Set(sides[0]).intersection(sides[1]))
        #expect(merged.sorted() == wanted.sorted())
        for side in sides { #expect(merged.filter(side.contains) == side.filter(merged.contains)) }
    }
}

@Test func `a splice turns the new text back into the old`() {
    var random = Seeded(5)
    for _ in 0..<5_000 {
        let texts = (0..<2).map { _ in random.text(of: ["a", "é", "è", "ѐ", "ж", "😀", "😁", "\n"], upTo: 6) }
        #expect(TextSplice(from: texts[0], to: texts[1]).reverted(in: texts[1]) == texts[0])
    }
}

@Test(arguments: [
    ("Papier MÂCHÉ", "papier mache"), ("ma\u{302}che\u{301}", "mache"), ("Ёлка, ЙОГА", "елка иога"),
    ("и\u{306}ога", "иога"),
    ("ҚАЗАҚ Әні", "казак ани"), ("Maße Łódź", "masse lodz"), ("ΟΔΌΣ οδός", "οδοσ οδοσ"), ("İzmir ırmak", "izmir irmak"),
    ("买水彩2個", "买 水 彩 2 個"), ("ＡＢＣ", "abc"), ("كَتَبَ", "كتب"), ("c++ \"a\"-b*", "c a b"),
])
func `search folds case and accents in any script`(text: String, folded: String) {
    #expect(SearchWord.indexText(text) == folded)
}

@Test func `matches are marked in the text as it was written`() {
    let marked = SearchQuery("MACH grune").marking("Grüne Papier ma\u{302}che\u{301}")
    #expect(marked.filter(\.isMatch).map(\.text) == ["Grüne", "ma\u{302}ch"])
    let long = String(repeating: "filler ", count: 50)
    let excerpt = SearchQuery("needle").excerpt(from: "\(long)needle \(long)").map(\.text).joined()
    #expect(excerpt.hasPrefix("…filler") && excerpt.contains("needle") && excerpt.hasSuffix("…"))
}

@Test func `marking never changes the text`() {
    var random = Seeded(6)
    let pieces = ["a", "É", "\u{301}", " ", "-", "水", "ß", "👩‍🎨", "\u{200D}", "½", "\r\n", "한", "\u{600}", "🇰🇿", "ｶﾞ"]
    for _ in 0..<3_000 {
        let (query, text) = (SearchQuery(random.text(of: pieces, upTo: 3)), random.text(of: pieces, upTo: 12))
        #expect(query.marking(text).flatMap(\.text.utf8) == Array(text.utf8))
        #expect(query.excerpt(from: text).isEmpty != query.marking(text).contains(where: \.isMatch))
    }
}

@Test func `a paragraph that one side changed and the other deleted stays a paragraph`() {
    #expect(TextMerge.merge(base: "A\n\nB\n\nC", theirs: "A\n\nC", mine: "A\n\nB x\n\nC") == "A\n\nB x\n\nC")
    #expect(TextMerge.outcome(base: "A\nB", theirs: "A\nB y", mine: "A\nB x").hasKeptBoth)
    #expect(!TextMerge.outcome(base: "A\n\nB", theirs: "A y\n\nB", mine: "A\n\nB x").hasKeptBoth)
}
