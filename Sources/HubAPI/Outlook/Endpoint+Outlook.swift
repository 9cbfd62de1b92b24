import HubCore
import HubFront
import HubRules
import HubStore

/// The API's own, since the rules know nothing of JSON.
private enum Verdict: String, Choice, JSONValue {
    case onTrack, tight, behind, unknown

    init(_ verdict: Outlook.Verdict) { self = Self(rawValue: verdict.rawValue) ?? .unknown }
}

private let outlook = Representation<Outlook>(
    "Outlook",
    [
        Property("verdict") { Verdict($0.verdict) },
        Property("finishDay") { $0.finishDay.map(Day.init(civil:)) },
        Property("daysLeft") { $0.daysLeft },
        Property("minutesLeft") { $0.minutesLeft },
        Property("minutesAvailable") { $0.minutesAvailable }.noting("Null without a target and hours a week."),
        Property("minutesShort") { $0.minutesShort },
        Property("withoutMinutes") { $0.untimed.inOrder.map { Todo.ID(stored: $0.id) } }.noting(
            "The open todos that `minutesLeft` leaves out."),
        Property("free") { $0.totals.free.map(Money.init) },
        Property("late") { $0.late.map { Todo.ID(stored: $0.id) } },
        Property("wordsShort") { $0.words?.short }.noting("Of the word goal, at the pace of the last two weeks."),
    ])

private let dayOutput = Representation<WeekReview.Output>(
    "ReviewedDay",
    [
        Property("day") { $0.day }, Property("mood") { $0.mood }, Property("todos") { $0.todos },
        Property("words") { $0.words }, Property("pieces") { $0.pieces }, Property("focusMinutes") { $0.focusMinutes },
    ])

private let spending = Representation<Money>(
    "Spending", [Property("amount") { $0 }, Property("currency") { $0.currency }])

private let course = Representation<WeekReview.Course>(
    "ReviewedProject",
    [
        Property("projectID") { $0.project.id }, Property("before") { $0.before.map(Verdict.init) },
        Property("verdict") { Verdict($0.after) },
    ])

private let review = Representation<WeekReview>(
    "Review",
    [
        Property("firstDay") { $0.week.lowerBound }, dayOutput.list(named: "days") { $0.days },
        spending.list(named: "spent") { $0.spent }, course.list(named: "projects") { $0.courses },
        Property("slipped") { $0.slipped.map(\.detail.todo.id) },
    ])

extension Endpoint {
    static let outlooks = [
        Endpoint(
            "GET", "/projects/:project/outlook", "See whether it will be finished in time, and within its budget",
            input: .query([Parameter(name: "on", schema: .day)]), output: outlook.schema
        ) { call, workspace in
            outlook.json(
                try workspace.outlooks.outlook(of: workspace.find(call.id("project")), on: call.fields.optional("on"))
                    .outlook)
        },
        Endpoint(
            "GET", "/review", "Look back on a week",
            input: .query([Parameter(name: "week", schema: Schema.day.noting("Any of its days."))]),
            output: review.schema
        ) { call, workspace in
            review.json(
                try workspace.reviews.week(of: call.fields.optional("week") ?? workspace.today, limit: Limit.itemCount))
        },
    ]
}
