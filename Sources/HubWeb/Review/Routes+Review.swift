import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubRules
import HubStore
import HubWording

extension Routes {
    mutating func addReview() {
        page(Address.review) { call, workspace in
            let review = try workspace.reviews.week(of: call.fields.optional("week"), limit: call.listLimit())
            return Screen(title: L(.weeklyReview), tab: .more) { ReviewView(review: review, today: workspace.today) }
        }
    }
}

private struct ReviewView: Component {
    let review: WeekReview
    let today: Day

    var body: Markup {
        let week = review.week
        let dates = Phrase(
            joining: [week.lowerBound, week.upperBound].map { Phrase(WrittenDay($0, seenOn: today)) }, with: " – ")
        PageHeader(title: L(.weeklyReview), eyebrow: L(dates), back: (Address.more, L(.more))) {
            step(to: week.lowerBound + -7, .back, .previousWeek)
            if week.upperBound < today { step(to: week.upperBound + 1, .forward, .followingWeek) }
        }
        div(.class("columns review")) {
            div {
                totals
                courses
                slipped
            }
            div {
                days
                done
            }
        }
        TodoTools()
    }

    private func step(to day: Day, _ icon: Icon, _ name: Phrase) -> Markup {
        a(
            .class("icon-button"), .href("\(Address.review)?week=\(day.clamped.text)"), .ariaLabel(L(name)),
            .flag(.inPlace)
        ) { icon }
    }

    private var totals: Markup {
        let sum = { (value: (WeekReview.Output) -> Int) in review.days.map(value).reduce(0, +) }
        return dl(.class("card rows facts"), .serversFigure) {
            Fact(name: L(.tasksDone)) { L(Figure(sum(\.todos))) }
            if sum(\.words) != 0 { Fact(name: L(.wordsWritten)) { L(Figure(sum(\.words))) } }
            if sum(\.pieces) > 0 { Fact(name: L(.piecesPosted)) { L(Figure(sum(\.pieces))) } }
            if sum(\.focusMinutes) > 0 { Fact(name: L(.focus)) { L(.length(minutes: sum(\.focusMinutes))) } }
            if !review.spent.isEmpty { Fact(name: L(.moneySpent)) { L(Dotted(all: review.spent)) } }
        }
    }

    @MarkupBuilder private var courses: Markup {
        if !review.courses.isEmpty {
            SectionHeader(L(.projects))
            ul(.class("card rows courses"), .serversFigure) {
                for course in review.courses { row(course) }
            }
        }
    }

    private func row(_ course: WeekReview.Course) -> Markup {
        li(.class("row"), .tint(course.project.color)) {
            ProjectBadge(project: course.project)
            a(.class("row-main"), .href(Address.project(course.project))) {
                span(.class("row-title")) { course.project.name.text }
                span(.class(course.after == .behind ? "meta bad" : "meta")) {
                    FromTo(
                        from: course.before == course.after ? nil : course.before.map { L($0.phrase) },
                        to: L(course.after.phrase(because: course.reason)))
                }
            }
        }
    }

    private var slipped: Markup {
        section(.class("unless-empty slipped")) {
            SectionHeader(L(.reviewSlipped))
            RecordList(kind: .todo, scope: "none", group: Stretch.overdue.rawValue) {
                for placed in review.slipped {
                    TodoRow(
                        detail: placed.detail, today: today, project: placed.project,
                        replansTo: max(today, review.week.upperBound + 1))
                }
            }
        }
    }

    @MarkupBuilder private var days: Markup {
        SectionHeader(L(.reviewByDay))
        ul(.class("card rows review-days"), .serversFigure) {
            for output in review.days {
                li(.class("row")) {
                    span(.class("row-main")) {
                        span { L(WrittenDay(output.day, .weekday, seenOn: today)) }
                        span(.class("meta")) { L(Phrase(joining: facts(of: output))) }
                    }
                    if let mood = output.mood { span(.class("aside")) { L(Dotted(mood.emoji, mood.phrase)) } }
                }
            }
        }
    }

    private func facts(of output: WeekReview.Output) -> [Phrase?] {
        [
            .completedCount(count: output.todos), output.words == 0 ? nil : .words(output.words),
            output.pieces == 0 ? nil : .namedAmount(name: Phrase.piecesPosted, amount: output.pieces),
            output.focusMinutes == 0
                ? nil : .namedAmount(name: Phrase.focus, amount: Phrase.length(minutes: output.focusMinutes)),
        ]
    }

    private var done: Markup {
        section(.class("unless-empty")) {
            SectionHeader(L(.logbook)) { LinkButton(L(.seeAll), to: Address.logbook, style: "text-button soft") }
            PlacedTodoList(todos: review.done, today: today, style: "card rows logged")
        }
    }
}
