import HubCore
import TestSupport
import Testing

/// Typed on Monday 28 December 2026 at 23:45. Answers with the title, then all that was understood.
private func read(
    _ text: String, order: DateOrder = .dayFirst, zone: String? = nil, ignoring ignored: Set<QuickAdd.Part> = []
) throws -> String {
    var account = Account(name: try Title("Ana"))
    account.dateOrder = order
    var home = Project(id: .init(), ownerID: account.id, name: account.name, currency: .usDollar)
    home.timeZone = try zone.map { try ZoneName($0) }
    let line = try QuickAdd(
        text, home: home, projects: [], account: account, today: Day("2026-12-28"), now: 23 * 60 + 45,
        tags: [Title("Hardware shop")], ignoring: ignored)
    let parts = [
        line.title, line.day.map { String($0.text.dropFirst(5)) }, line.time?.text, line.isEvening ? "evening" : nil,
        line.isSomeday ? "someday" : nil, line.minutes.map { "\($0) min" }, line.recurrence.map { RepeatRule($0).text },
        line.weeklyQuota.map(String.init), line.priority?.rawValue, line.estimate?.text,
        line.repeatsAfterDone ? "after done" : nil,
    ]
    return (parts.compactMap { $0 } + line.tags.map { "@" + $0.text }).joined(separator: " | ")
}

/// Each line is what is typed, an arrow, and what is understood.
private func cases(_ table: String) -> [[String]] {
    table.split(separator: "\n").map { $0.split(separator: " → ").map(String.init) }
}

@Test(
    arguments: cases(
        """
        Dentist tomorrow at 5 → Dentist | 12-29 | 17:00
        Tomorrow 5pm Dentist → Dentist | 12-29 | 17:00
        Dentist tmrw 17.00 → Dentist | 12-29 | 17:00
        Call tomorrow at 2:30 → Call | 12-29 | 14:30
        Flight tomorrow 02:30 → Flight | 12-29 | 02:30
        Yoga wed 7pm → Yoga | 12-30 | 19:00
        Brunch sun 11am → Brunch | 01-03 | 11:00
        Market sat → Market | 01-02
        Market this weekend → Market | 01-02
        Market next weekend → Market | 01-09
        Run tomorrow morning → Run | 12-29 | 09:00
        Run tomorrow morning at 7 → Run | 12-29 | 07:00
        Iron this evening → Iron | 12-28 | evening
        Iron tonight → Iron | 12-28 | evening
        Dinner tonight at 8 → Dinner | 12-28 | 20:00
        Dinner tomorrow at 7 → Dinner at 7 | 12-29
        Movie night friday → Movie night | 01-01
        Invoice end of month → Invoice | 12-31
        Rent on the 1st → Rent | 01-01
        Fitting 17.02.2027 → Fitting | 02-17
        Party fri 8 jan → Party | 01-08
        Call the day after tomorrow → Call | 12-30
        Oven in 10 minutes → Oven | 12-28 | 23:55
        Oven in 30 minutes → Oven | 12-29 | 00:15
        Workshop friday 2-4pm → Workshop | 01-01 | 14:00 | 120 min
        Class 11-1pm → Class | 12-28 | 11:00 | 120 min
        Class 7-9pm sat → Class | 01-02 | 19:00 | 120 min
        Shift 22:00-06:00 → Shift | 12-28 | 22:00 | 480 min
        Sew cape for 2 hours → Sew cape | 120 min
        Sew cape 2h → Sew cape | 120 min
        Sand 1 hour 30 minutes tomorrow → Sand | 12-29 | 90 min
        Gym every mon, wed, fri → Gym | 12-28 | FREQ=WEEKLY;BYDAY=MO,WE,FR
        Rent every 1st → Rent | 01-01 | FREQ=MONTHLY
        Rent on the 1st of every month → Rent | 01-01 | FREQ=MONTHLY
        Book club every first monday → Book club | 01-04 | FREQ=MONTHLY;BYDAY=1MO
        Club every second tuesday of the month → Club | 01-12 | FREQ=MONTHLY;BYDAY=2TU
        Backup every last day of the month → Backup | 12-31 | FREQ=MONTHLY;BYMONTHDAY=-1
        Water plants every! 3 days → Water plants | 12-28 | FREQ=DAILY;INTERVAL=3 | after done
        Полить цветы каждые! 3 дня → Полить цветы | 12-28 | FREQ=DAILY;INTERVAL=3 | after done
        Post parcel p1 @errands → Post parcel | high | @errands
        Post parcel @errands tomorrow → Post parcel | 12-29 | @errands
        @hardware shop Buy glue → Buy glue | @Hardware shop
        Ask @anna about tiles → Ask @anna about tiles
        Write to ana@example.com → Write to ana@example.com
        Stretch every morning → Stretch | 12-28 | 09:00 | FREQ=DAILY
        Swim twice a week → Swim | 12-28 | FREQ=DAILY | 2
        Swim 2x a week → Swim | 12-28 | FREQ=DAILY | 2
        Post parcel p1 → Post parcel | high
        Learn lace someday → Learn lace | someday
        Buy paint ~20 tomorrow → Buy paint | 12-29 | 20.00
        Tomorrow make a playlist for Saturday → make a playlist for Saturday | 12-29
        Тренировка в пн в 19:00 → Тренировка | 12-28 | 19:00
        Отчёт до пятницы → Отчёт | 01-01
        Отчёт к пятнице → Отчёт | 01-01
        Отчёт до 15.01 → Отчёт | 01-15
        Врач 15.01 в 14.30 → Врач | 01-15 | 14:30
        Врач в 10.05 → Врач | 12-28 | 10:05
        Врач завтра в 17 → Врач | 12-29 | 17:00
        Завтра в 3 часа дня звонок → звонок | 12-29 | 15:00
        Такси завтра в 2 ночи → Такси | 12-29 | 02:00
        Уборка на выходных → Уборка | 01-02
        Глажка сегодня вечером → Глажка | 12-28 | evening
        Примерка через две недели → Примерка | 01-11
        Встреча с 14 до 16 в среду → Встреча | 12-30 | 14:00 | 120 min
        Шить 2 часа → Шить | 120 min
        Аренда каждое 10 число → Аренда | 01-10 | FREQ=MONTHLY
        Зарядка каждое утро → Зарядка | 12-28 | 09:00 | FREQ=DAILY
        Стрижка раз в 2 месяца → Стрижка | 12-28 | FREQ=MONTHLY;INTERVAL=2
        Күн сайын су ішу → су ішу | 12-28 | FREQ=DAILY
        Жұмаға дейін есеп жазу → есеп жазу | 01-01
        Ертең сағат 10-да дәрігерге бару → дәрігерге бару | 12-29 | 10:00
        Ертең кешкі 7-де кино → кино | 12-29 | 19:00
        Бүгін кешке кітап оқу → кітап оқу | 12-28 | evening
        """))
func `words of time are read at either end of a line`(row: [String]) throws { #expect(try read(row[0]) == row[1]) }

@Test(arguments: [
    "Buy paint ~2 tins", "Sit in the sun", "Read Friday Night Lights", "Friday Night Lights rewatch", "Cut 2-4 panels",
    "Dinner at 7", "Party tonight at 1", "Party thu 8 jan", "Meeting monday friday", "Monday to Friday plan",
    "Playlist for Saturday 5pm", "Buy glue 12.10", "Update to 1.2.3", "Buy rope 2m", "Count from 1 to 5", "Sun cream",
    "Weekly review", "Morning pages", "Plan the weekend", "Take a minute", "Wait until friday", "Отпуск 3 дня",
    "Сложить в 3 раза",
])
func `what could be something else, or contradicts itself, stays in the title`(text: String) throws {
    #expect(try read(text) == text)
}

@Test func `a bare hour is settled by dismissing one of its readings`() throws {
    #expect(try read("Dinner at 7", ignoring: [.beforeNoon]) == "Dinner | 12-28 | 19:00")
    #expect(try read("Run at 7", ignoring: [.afterNoon]) == "Run | 12-28 | 07:00")
}

@Test func `numeric dates follow the account's order`() throws {
    #expect(
        try [DateOrder.dayFirst, .monthFirst].map { try read("Flight on 3/4", order: $0) } == [
            "Flight | 04-03", "Flight | 03-04",
        ])
    #expect(try read("Fitting 17.02.2027", order: .monthFirst) == "Fitting 17.02.2027")
}

@Test func `a time from now is not guessed for a project in another zone`() throws {
    #expect(try read("Oven in 30 minutes", zone: "Asia/Almaty") == "Oven in 30 minutes")
}

@Test func `an evening needs a day, and does not follow to another`() throws {
    let today = try Day("2026-12-28")
    let project = Project(id: .init(), ownerID: .init(), name: try Title("Home"), currency: .usDollar)
    var todo = Todo(id: .init(), projectID: project.id, checklistID: .init(), title: try Title("Iron"))
    let edits: [[String: JSON]] = [
        ["evening": true], ["title": "Press"], ["dueDay": "2026-12-30"], ["evening": true], ["someday": true],
        ["evening": true],
    ]
    let states = try edits.map { fields in
        try todo.apply(TodoEdit(Fields(fields)), in: project, today: today, zone: ZoneName.utc.zone)
        return
            "\(todo.dueDay.map { $0 - today } ?? -1)\(todo.isEvening ? " evening" : "")\(todo.isSomeday ? " someday" : "")"
    }
    #expect(states == ["0 evening", "0 evening", "2", "2 evening", "-1 someday", "0 evening"])
}
