import HubCore
import TestSupport
import Testing

/// Typed on Monday 8 March 2027. Answers with the title, then all that was understood.
private func read(_ text: String, ignoring ignored: Set<QuickAdd.Part> = []) throws -> String {
    let account = Account(name: try Title("Ana"))
    let projects = try ["Inbox", "Wedding", "Forest knight"].map {
        Project(id: .init(), ownerID: account.id, name: try Title($0), currency: try Currency("EUR"))
    }
    let line = QuickAdd(
        text, home: projects[0], projects: projects, account: account, today: try Day("2027-03-08"), ignoring: ignored)
    let parts = [
        line.title, line.day?.text, line.time?.text, line.recurrence.map { RepeatRule($0).text },
        line.weeklyQuota.map(String.init),
        line.priority?.rawValue, line.project?.name.text, line.estimate?.text, line.link?.text,
    ]
    return parts.compactMap { $0 }.joined(separator: " | ")
}

@Test(arguments: [
    (
        "Order fabric next friday 3pm !high #Wedding ~€120",
        "Order fabric | 2027-03-19 | 15:00 | high | Wedding | 120.00"
    ),
    ("Cardio every day 6:30 for 30 days", "Cardio | 2027-03-08 | 06:30 | FREQ=DAILY;UNTIL=20270406"),
    ("Lunch tomorrow at noon", "Lunch | 2027-03-09 | 12:00"), ("Watch High Noon", "Watch High Noon"),

    ("Bins every other tuesday", "Bins | 2027-03-09 | FREQ=WEEKLY;INTERVAL=2;BYDAY=TU"),
    ("Call at 12 am on Friday", "Call | 2027-03-12 | 00:00"),
    ("Tomorrow call the florist", "call the florist | 2027-03-09"),
    ("Bins every Monday, Thursday and Saturday", "Bins | 2027-03-08 | FREQ=WEEKLY;BYDAY=MO,TH,SA"),
    ("Exercise 3 times a week", "Exercise | 2027-03-08 | FREQ=DAILY | 3"),
    ("Rent monthly 6 times", "Rent | 2027-03-08 | FREQ=MONTHLY;COUNT=6"),
    ("Passports by 1st March", "Passports | 2028-03-01"),
    ("Fitting in 2 weeks #forest knight", "Fitting | 2027-03-22 | Forest knight"),
    ("Water every other day until May 10", "Water | 2027-03-08 | FREQ=DAILY;INTERVAL=2;UNTIL=20270510"),
    ("Заказать ткань в пятницу 15:00 !высокий", "Заказать ткань | 2027-03-12 | 15:00 | high"),
    ("Зарядка каждый день в 7 утра в течение 10 дней", "Зарядка | 2027-03-08 | 07:00 | FREQ=DAILY;UNTIL=20270317"),
    ("Бассейн по вторникам и четвергам", "Бассейн | 2027-03-08 | FREQ=WEEKLY;BYDAY=TU,TH"),
    ("Позвонить через неделю", "Позвонить | 2027-03-15"),
    ("Матаға тапсырыс беру жұмада 15:00 !жоғары", "Матаға тапсырыс беру | 2027-03-12 | 15:00 | high"),
    ("Pay rent monthly from 31 Mar", "Pay rent | 2027-03-31 | FREQ=MONTHLY"),
    ("Pay rent every month starting 31 Mar", "Pay rent | 2027-03-31 | FREQ=MONTHLY"),
    ("Аренда каждый месяц с 31 марта", "Аренда | 2027-03-31 | FREQ=MONTHLY"),
    ("Answer the letter from Monday", "Answer the letter from Monday"),
    ("Жүгіру күн сайын 30 күн бойы", "Жүгіру | 2027-03-08 | FREQ=DAILY;UNTIL=20270406"),
    ("Қоңырау шалу 3 күннен кейін", "Қоңырау шалу | 2027-03-11"),
    ("Blue vase https://example.com/today #Wedding", "Blue vase | Wedding | https://example.com/today"),
])
func `a typed line is understood`(text: String, understood: String) throws {
    #expect(try read(text) == understood)
}

@Test(arguments: [
    "Paint the 3rd panel", "Buy 3/4 inch plywood", "Transpose chorus to F# minor", "Tomorrow", "Playlist for Saturday",
    "Shop on Black Friday",
    "Rest for 10 days", "Mix 1:10 with water", "Fix issue #12", "Cut ~5cm", "Price it ~120kg",
    "Bins every second tuesday", "Meet at 7", "Pills every day 8am and 8pm", "Wow !",
    "Sand it 3 times", "Call on 31 February",
])
func `when unsure, the title stays whole`(text: String) throws {
    #expect(try read(text) == text)
}

@Test func `what is dismissed goes back into the title`() throws {
    #expect(
        try read("Meet Robinson friday 3pm !high", ignoring: [.day, .priority])
            == "Meet Robinson friday !high | 2027-03-08 | 15:00")
}

@Test func `any line keeps a title made of its own words, in order`() throws {
    var random = Seeded(12)
    let words = [
        "buy", "every", "day", "3", "0", "999", "years", "in", "for", "friday", "next", "6:30", "!!", "#Wedding", "~5",
        "until", "may", "в", "сайын", "times", "at", "7", "2-4pm", "17.02", "evening", "hours", "the", "1st", "of",
        "to",
    ]
    for _ in 0..<1_500 {
        let typed = (0...random.number(0...7)).map { _ in random.pick(words) }
        let title = try read(typed.joined(separator: " ")).split(separator: " ").prefix { $0 != "|" }
        var rest = typed[...]
        #expect(
            !title.isEmpty
                && title.allSatisfy { word in rest.firstIndex(of: String(word)).map { rest = rest[($0 + 1)...] } != nil
                }, "\(typed)")
    }
}

@Test(
    arguments: [("Our wedding", "💍"), ("Ремонт кухни", "🔨"), ("Той", "💍"), ("Catalogue", nil)] as [(String, String?)])
func `an emoji is suggested from a name`(name: String, emoji: String?) {
    #expect(Emoji(suggestedFor: name)?.text == emoji)
}

@Test(arguments: [
    ("Sofa ~£1 200", "1200.00 GBP"), ("Sofa 5 march ~15 000 ₸", "15000.00 KZT"), ("Sofa ~€120", "120.00 EUR"),
])
func `a price may have spaces and any currency`(text: String, price: String) throws {
    let account = Account(name: try Title("Ana"))
    let home = Project(id: .init(), ownerID: account.id, name: account.name, currency: .usDollar)
    let line = QuickAdd(text, home: home, projects: [], account: account, today: try Day("2027-03-01"))
    #expect(line.title == "Sofa" && line.estimate.map { "\($0.text) \($0.currency.code)" } == price)
}
