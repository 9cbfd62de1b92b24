import HubCore
import HubHTML
import TestSupport
import Testing

@testable import HubPhrases
@testable import HubWording

@Test(arguments: [HubWording.phraseBook, HubPhrases.phraseBook], LanguageCode.allCases)
func `every phrase is translated, with its arguments and its plural forms`(book: PhraseBook, language: LanguageCode)
    throws
{
    let (english, translated) = try (#require(book.patterns[.en]), #require(book.patterns[language]))
    let arguments = { (pattern: [String]) in Set(stride(from: 1, to: pattern.count, by: 2).map { pattern[$0] }) }
    var expected: [String: Set<String>] = [:]
    for (key, pattern) in english {
        let name = key.prefix { $0 != "." }
        let keys = key.contains(".") ? Set((0...25).map { "\(name).\(language.pluralForm(of: $0))" }) : [key]
        for key in keys { expected[key] = arguments(pattern) }
    }
    #expect(Set(expected.keys).symmetricDifference(translated.keys) == [])
    #expect(translated.filter { expected[$0.key] != arguments($0.value) }.map(\.key) == [])
}

@Test(arguments: [
    (1, "one"), (21, "one"), (2, "few"), (104, "few"), (0, "many"), (5, "many"), (11, "many"), (112, "many"),
])
func `Russian has three plural forms`(count: Int, form: String) {
    #expect(LanguageCode.ru.pluralForm(of: count) == form)
}

@Test func `an argument that looks like a placeholder stays text`() {
    #expect(Phrase.categoryOver(name: "{amount}", amount: "£5").text(in: .english) == "{amount} is £5 over its limit.")
}

@Test(arguments: [
    (120_050, "GBP", Language.english, "£1,200.50"), (100_000_700, "USD", .english, "$1,000,007"),
    (12_800, "JPY", .english, "¥12,800"),
    (120_000, "CHF", .english, "CHF\u{A0}1,200"), (1_500, "KWD", .russian, "1,500\u{A0}KWD"),
    (-5_990, "EUR", .russian, "−59,90\u{A0}€"), (120_000, "KZT", .kazakh, "1\u{A0}200\u{A0}₸"),
])
func `money is written for the reader`(units: Int, code: String, language: Language, text: String) throws {
    #expect(Money(units, try Currency(code)).text(in: language) == text)
}

@Test(arguments: Language.allCases)
func `an amount in a form is read back the same`(language: Language) throws {
    var random = Seeded(10)
    for _ in 0..<1_000 {
        let money = Money(random.number(-9_999_999...9_999_999) >> random.number(0...20), random.pick(Currency.all))
        let input = AmountInput(
            money.forEditing.text(in: language), notation: .typed(decimalMark: language.decimalMark))
        #expect(try input.money(in: money.currency) == money)
    }
}

@Test func `days are written for the reader, with the year unless it is this one`() throws {
    let today = try Day("2027-03-08")
    #expect(
        Language.allCases.map { (today + 63).worded(seenOn: today).text(in: $0) } == ["10 May", "10 мая", "10 мамыр"])
    let texts = [-100, -1, 0, 4, 299, 400].map { (today + $0).worded(seenOn: today).text(in: .english) }
    #expect(texts == ["28 November 2026", "Yesterday", "Today", "Friday", "1 January 2028", "11 April 2028"])
}

@Test(arguments: [
    (Language.english, ["Saturday 26 December 2026", "26 Dec 2026", "December 2026"]),
    (.russian, ["Суббота, 26 декабря 2026\u{202F}г.", "26 дек. 2026\u{202F}г.", "Декабрь 2026\u{202F}г."]),
    (.kazakh, ["2026\u{202F}ж. 26 желтоқсан, сенбі", "2026\u{202F}ж. 26 жел.", "2026\u{202F}ж. желтоқсан"]),
])
func `each language puts a date's parts in its own order`(language: Language, texts: [String]) throws {
    let day = try Day("2026-12-26")
    let styles: [WrittenDay.Style] = [.withWeekday, .shortDate, .month]
    #expect(styles.map { WrittenDay(day, withYear: $0).text(in: language) } == texts)
}

@Test func `no two currencies have one unmistakable sign`() {
    #expect(Set(Currency.all.map { Money(0, $0).unmistakable.text(in: .english) }).count == Currency.all.count)
}

@Test func `text is escaped by its bytes`() {
    let text = "\"\u{301}<\u{338}&>"
    let html = String(decoding: p(Attribute("title", text)) { text }.render(language: "en"), as: UTF8.self)
    #expect(html == "<p title=\"&quot;\u{301}&lt;\u{338}&amp;&gt;\">&quot;\u{301}&lt;\u{338}&amp;&gt;</p>")
}
