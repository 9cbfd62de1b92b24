import CICal
import HubCore
import TestSupport
import Testing

private func series(_ rule: String, from start: String) throws -> Series {
    Series(try #require(try RepeatRule(rule).recurrence), from: try Day(start))
}

@Test(arguments: [
    ("FREQ=MONTHLY", "2027-01-30", "01-30 02-28 03-30 04-30"),
    ("FREQ=MONTHLY", "2027-01-31", "01-31 02-28 03-31 04-30"),
    ("FREQ=MONTHLY;BYMONTHDAY=31", "2027-01-31", "01-31 03-31 05-31 07-31"),
    ("FREQ=MONTHLY;BYMONTHDAY=-1", "2027-01-05", "01-31 02-28 03-31 04-30"),
    ("FREQ=MONTHLY;BYDAY=2TU", "2027-03-09", "03-09 04-13 05-11 06-08"),
    ("FREQ=YEARLY", "2028-02-29", "02-29 02-28 02-28 02-28"),
    ("rrule:freq=daily;until=20270303T000000Z", "2027-03-01", "03-01 03-02 03-03"),
    ("FREQ=WEEKLY;BYDAY=MO,TH;COUNT=3", "2027-03-02", "03-04 03-08 03-11"),
    ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "2027-01-01", ""),
])
func `a rule counts from its first day, and its end is inclusive`(rule: String, start: String, days: String) throws {
    let found = try series(rule, from: start).days(in: Day("2027-01-01")...Day("2032-01-01")).prefix(4)
    #expect(found.map { $0.text.dropFirst(5) }.joined(separator: " ") == days)
}

@Test(arguments: [
    ("FREQ=DAILY;INTERVAL=0", "INTERVAL"), ("COUNT=3", "FREQ"), ("FREQ=WEEKLY;BYDAY=XX", "BYDAY"),
    ("FREQ=DAILY;UNTIL=20270230", "UNTIL"), ("FREQ=DAILY;COUNT=2;UNTIL=20270301", "COUNT"),
])
func `a broken rule is refused by its part`(rule: String, part: String) {
    #expect(throws: Refusal(.badRule(part: part))) { try RepeatRule(rule) }
}

@Test(arguments: [
    "FREQ=HOURLY", "FREQ=YEARLY;BYWEEKNO=20", "FREQ=DAILY;BYHOUR=9,17", "RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=5L",
    "FREQ=WEEKLY;BYDAY=2MO",
])
func `a rule that we cannot expand is kept, and not misread`(text: String) throws {
    let rule = try RepeatRule(text)
    #expect(rule.text == text && rule.recurrence == nil)
}

private func daysByLibical(_ rule: String, from start: Day, count: Int) throws -> [Day] {
    let iterator = icalrecur_iterator_new(
        icalrecurrencetype_from_string(rule), icaltime_from_string(start.text.filter { $0 != "-" }))
    defer { icalrecur_iterator_free(iterator) }
    return try (0..<count).map { _ in icalrecur_iterator_next(iterator) }.filter { icaltime_is_null_time($0) == 0 }
        .map { try Day(year: Int($0.year), month: Int($0.month), day: Int($0.day)) }
}

@Test func `the expander agrees with libical`() throws {
    var random = Seeded(11)
    let patterns = [
        "DAILY", "DAILY;BYDAY=MO,WE,SA", "WEEKLY", "WEEKLY;BYDAY=TU,SU", "WEEKLY;BYDAY=MO,TU,WE,TH,FR", "MONTHLY",
        "MONTHLY;BYMONTHDAY=-1",
        "MONTHLY;BYMONTHDAY=1,15,31", "MONTHLY;BYDAY=2TU", "MONTHLY;BYDAY=-1FR",
        "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
        "MONTHLY;BYDAY=FR;BYMONTHDAY=13", "YEARLY", "YEARLY;BYMONTH=3,11", "YEARLY;BYMONTH=11;BYDAY=4TH",
        "YEARLY;BYDAY=20MO",
    ]
    for _ in 0..<1_500 {
        // Days after the 28th are left out: there our month-end rule differs on purpose.
        let start = try Day(year: random.number(2020...2030), month: random.number(1...12), day: random.number(1...28))
        let end = random.pick([
            "", ";COUNT=\(random.number(1...9))",
            ";UNTIL=\((start + random.number(0...900)).text.filter { $0 != "-" })",
        ])
        let text = "FREQ=\(random.pick(patterns));INTERVAL=\(random.pick([1, 1, 2, 3, 5]))\(end)"
        let expected = try daysByLibical(text, from: start, count: 12)
        let ours = try series(text, from: start.text)
        let last = expected.count == 12 ? expected[11] : start + 40_000
        #expect(ours.days(in: start + -40...last) == expected, "\(text) from \(start.text)")
        #expect(try RepeatRule(RepeatRule(ours.rule).text).recurrence == ours.rule)
        let probe = start + random.number(0...min(last - start, 500))
        #expect(
            ours.last(through: probe) == expected.last { $0 <= probe }
                && ours.first(from: probe) == expected.first { $0 >= probe })
    }
}

private func streak(_ rule: String, quota: Int? = nil, done: [Int], skipped: [Int] = [], on today: Int) throws -> Streak
{
    let march = { (day: Int) in Month(year: 2027, month: 3).firstDay + (day - 1) }
    let marks = Dictionary(
        uniqueKeysWithValues: done.map { (march($0), History.Mark.done) } + skipped.map { (march($0), .skipped) })
    var todo = Todo(id: .init(), projectID: .init(), checklistID: .init(), title: .untitled)
    (todo.rule, todo.dueDay, todo.habit) = try (RepeatRule(rule), Day("2027-03-01"), Habit(weeklyQuota: quota))
    return try Streak(
        of: todo, history: History(marks: marks), today: march(today),
        firstWeekday: .monday
    ).orMissing()
}

@Test func `a streak counts scheduled days, and neither a skip nor today breaks it`() throws {
    #expect(try streak("FREQ=WEEKLY;BYDAY=MO,TH", done: [1, 8], skipped: [4], on: 11).current == 2)
    #expect(try streak("FREQ=WEEKLY;BYDAY=MO,TH", done: [1, 8], skipped: [4], on: 12).current == 0)
    let month = try streak("FREQ=DAILY;UNTIL=20270330", done: Array(1...8) + Array(11...30), skipped: [9], on: 31)
    #expect([month.done, month.skipped, month.missed, month.kept.percent, month.best] == [28, 1, 1, 96, 20])
}

@Test(arguments: [(14, 2), (21, 2), (22, 0)])
func `a quota's streak counts calendar weeks`(today: Int, weeks: Int) throws {
    #expect(try streak("FREQ=DAILY", quota: 2, done: [1, 2, 13, 14], on: today).current == weeks)
}
