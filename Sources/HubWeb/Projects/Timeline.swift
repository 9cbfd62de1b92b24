import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// A plan's open todos against the days, and then its milestones from its start to its target, with today among them.
struct Timeline: Component {
    private struct Stop {
        let day: Day?
        let title: Text
        var todo: Ledger.Todo?
        var isToday = false
    }

    let project: Project
    let ledger: Ledger
    let today: Day

    var body: Markup {
        let milestones = ledger.todos.filter { $0.isMilestone && !$0.isDropped }.map {
            Stop(day: ($0.dueDay ?? $0.doneOn).map(Day.init(civil:)), title: .plain($0.title), todo: $0)
        }
        let start = project.startDay.map { [Stop(day: $0, title: L(.startDate))] } ?? []
        let target = project.targetDay.map { [Stop(day: $0, title: L(.targetDate))] } ?? []
        let stops = (start + [Stop(day: today, title: L(.today), isToday: true)] + milestones + target).sorted {
            ($0.day?.number ?? .max) < ($1.day?.number ?? .max)
        }
        div(.behaviour("timeline")) { WorkTimeline(ledger, today: today.civil) }
        TodoTools()
        if !milestones.isEmpty {
            SectionHeader(L(.milestones))
            ol(.class("card timeline narrow"), .serversFigure) {
                for stop in stops { row(stop) }
            }
        }
    }

    private func row(_ stop: Stop) -> Markup {
        let isOverdue = stop.todo?.isDone == false && stop.day.map { $0 < today } == true
        let state: Phrase? = stop.todo?.isDone == true ? .markDone : isOverdue ? .overdue : nil
        let address = stop.todo.map { Address.record(RecordKey(Todo.ID(stored: $0.id)), in: project.id) }
        return li(
            .class(
                stop.isToday
                    ? "row now"
                    : stop.todo == nil ? "row" : stop.todo?.isDone == true ? "row stone reached" : "row stone")
        ) {
            (address == nil ? span : a)(.class("row-main"), .href(address)) {
                span(.class("row-title")) { stop.title }
                span(.class(isOverdue ? "meta overdue" : "meta")) {
                    L(Dotted(stop.day.map { WrittenDay($0, .withShortWeekday, seenOn: today) }, state))
                }
            }
        }
    }
}
