import HubHTML
import HubPhrases
import HubRules

extension Standing {
    /// A ring that adds one with each tap, or else opens the sheet for an amount.
    package func counter(title: String) -> Markup {
        let action: Phrase = goal.isTappedIn ? .addOne(title: title) : .logAmount(title: title)
        let opensSheet: [Attribute] = [
            .type("button"), Attribute(Mark.edit, literal: "amount"), .word(Flag.keyboard.rawValue, in: Mark.is),
        ]
        let look: StaticString = !goal.isLimit ? "counter" : isMet ? "counter limit" : "counter limit passed"
        return button(
            .class(look), .figure(.counter, value: .plain(title)), .ariaLabel(L(Phrase(joining: [action, phrase]))),
            .group(goal.isTappedIn ? [] : opensSheet)
        ) {
            Ring(percent: percent, text: goal.isTappedIn ? "\(shownAmount.count)/\(goal.amount.count)" : "+")
        }
    }

    package var inWords: Markup { span(.class(goal.isLimit && !isMet ? "bad" : nil), .figure(.dayCount)) { L(phrase) } }

    /// A day that was ticked has its whole amount.
    private var shownAmount: Portion { isMet && !goal.isLimit ? max(amount, goal.amount) : amount }

    private var percent: Int {
        shownAmount == .zero ? 0 : Int(min(100, shownAmount.units * 100 / max(1, goal.amount.units)))
    }
}

extension Schedule {
    package func pauseNote(today: CivilDay) -> Markup {
        span(.figure(.pause)) {
            if let pause = pause(on: today) { L(.pausedUntilDay(day: WrittenDay(pause.upperBound, seenOn: today))) }
        }
    }
}

extension DoneCount {
    /// Of the days that a weekly quota asks for.
    package var weekRing: Markup { Ring(count: self, .figure(.week)).body }

    /// Of today's habits, which have these ids.
    package func ofHabits(_ ids: [String]) -> Markup {
        span(.class("aside"), .figure(.habitsDone, value: .plain(ids.joined(separator: " ")))) {
            L(.countOf(done: done, total: total))
        }
    }
}

extension StreakCount {
    package func line(isSkipped: Bool) -> Markup {
        span(.class("meta"), .figure(.streak)) { L(isSkipped ? .skipped : length(current)) }
    }

    package var card: Markup {
        let all: [(Phrase, Phrase)] = [
            (.streak, length(current)), (.bestStreak, Phrase(best)),
            (.kept, Phrase(kept.percent.map { "\($0)%" } ?? "–")),
        ]
        return div(.class("card padded stack"), .figure(.streakCard)) {
            dl(.class("big-figures")) {
                for (name, value) in all {
                    div {
                        dt { L(name) }
                        dd { L(value) }
                    }
                }
            }
            p(.class("hint")) { L(totals) }
        }
    }

    private var totals: Phrase {
        isInWeeks
            ? .habitTotalsInWeeks(done: done, skipped: skipped, missed: missed)
            : .habitTotals(done: done, skipped: skipped, missed: missed)
    }
}
