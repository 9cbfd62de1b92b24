import HubCore
import HubRules
import TestSupport
import Testing

private let start = CivilDay("2027-01-04") ?? .first

@Test(arguments: 1...40)
func `with days moved and paused, every way of asking for a repeat's days agrees with a plain list`(seed: Int) throws {
    var random = Seeded(seed)
    let rule = random.pick(["FREQ=DAILY", "FREQ=DAILY;INTERVAL=3", "FREQ=WEEKLY;BYDAY=MO,FR", "FREQ=DAILY;COUNT=9"])
    let pattern = try #require(RepeatRule(rule).recurrence).pattern
    let range = start + -10...start + 120
    var schedule = Schedule(pattern, from: start)
    var expected = Set(schedule.days(in: range))
    for _ in 0..<6 {
        let day = random.pick(expected.sorted().filter { $0 < start + 40 })
        let new = start + random.number(-5...39)
        schedule = Schedule(pattern, from: start, exceptions: schedule.exceptions(moving: day, to: new, isEvening: nil))
        expected.remove(day)
        expected.insert(new)
    }
    var exceptions = schedule.exceptions
    let paused = start + random.number(0...30)
    exceptions.pause(through: paused + 6, today: paused)
    expected.subtract(paused...paused + 6)
    schedule = Schedule(pattern, from: start, exceptions: try #require(RepeatExceptions(exceptions.text)))

    #expect(schedule.days(in: range) == expected.sorted())
    for day in start + -10...start + 60 {
        #expect(schedule.first(from: day) == expected.filter { $0 >= day }.min())
        #expect(schedule.last(through: day) == expected.filter { $0 <= day }.max())
    }
}

@Test(arguments: [
    ("2027-01-04", 0, "2027-01-09", "2027-01-11"), ("2027-01-09", 0, "2027-01-16", "2027-01-11"),
    ("2027-01-10", 0, "2027-01-16", "2027-01-11"), ("2027-01-09", 6, "2027-01-16", "2027-01-11"),
])
func `the weekend is the next Saturday, and next week its Monday`(
    today: String, firstWeekday: Int, weekend: String, nextWeek: String
) throws {
    let today = try #require(CivilDay(today))
    let days = [When.Name.weekend, .nextWeek].map { When($0, today: today, firstWeekday: firstWeekday).day?.text }
    #expect(days == [weekend, nextWeek])
}
