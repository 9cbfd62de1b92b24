import HubHTML
import HubPhrases
import HubRules

/// How far a checklist has got.
package struct ListFigures {
    private let count: DoneCount
    private let openCost: Amount?

    package init(count: DoneCount, openCost: Amount?) {
        self.count = count
        self.openCost = openCost
    }

    package var heading: Markup {
        span(.class("aside unless-editing"), .figure(.listCount)) {
            if count.total > 0 {
                let cost: Phrase? = openCost.flatMap { $0.units > 0 ? .aboutAmount(amount: $0) : nil }
                L(Phrase(joining: [.countOf(done: count.done, total: count.total), cost]))
            }
        }
    }

    package var meter: Markup {
        Meter(value: count.done, total: count.total, .figure(.listMeter), .hidden(count.total == 0)).body
    }

    package static func droppedHeading(count: Int) -> Markup {
        summary(.figure(.listDropped)) { L(.droppedCount(number: count)) }
    }

    package var doneHeading: Markup { summary(.figure(.listDone)) { L(.completedCount(count: count.done)) } }
}
